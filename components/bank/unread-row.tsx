"use client";

import { type SubmitEvent, useId, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { AMOUNT_INPUT, typedAmount } from "@/components/purchases/item-fields";
import { ActionRow } from "@/components/ui/action-row";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { formatCount } from "@/lib/base/counts";
import type { BankNeeds } from "@/lib/features/bank";

type Row = BankNeeds["unreadRows"][number];

const pathOf = ({ id }: Row) => `/api/bank/unread-rows/${id}`;

function AsWritten({ text }: { text: string }) {
  return (
    text && <p className="rounded-lg bg-sunken px-3 py-2 font-mono text-xs text-ink wrap-anywhere">{text}</p>
  );
}

function TypeRowDialog({ row, onClose }: { row: Row; onClose: () => void }) {
  const formId = useId();
  const save = useAction((body: object) => api(pathOf(row), { method: "PUT", body }), {
    success: `Added to ${row.account}`,
    onSuccess: onClose,
    inlineError: true,
  });

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const { sign, amount, ...fields } = Object.fromEntries(new FormData(event.currentTarget));
    save.run({ ...fields, amount: `${sign}${typedAmount(String(amount))}` });
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Type this row in"
      description="It joins its import, and counts once if a later file has it too."
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={formId} variant="primary" pending={save.pending}>
            Add transaction
          </Button>
        </>
      }
    >
      <AsWritten text={row.text} />
      <form id={formId} onSubmit={submit} className="mt-4 grid grid-cols-2 gap-4">
        <Field label="Date" className="col-span-2">
          <Input name="date" type="date" min="1970-01-01" max="2069-12-31" required />
        </Field>
        <Field label={row.currency ? `Amount in ${row.currency}` : "Amount"}>
          <Input name="amount" required autoComplete="off" className="tabular-nums" {...AMOUNT_INPUT} />
        </Field>
        <Field label="Direction">
          <Select name="sign">
            <option value="-">Money out</option>
            <option value="">Money in</option>
          </Select>
        </Field>
        <Field label="Description" error={save.error} className="col-span-2">
          <Input name="description" required maxLength={200} autoComplete="off" />
        </Field>
      </form>
    </Dialog>
  );
}

/** `offersAll` is for the first of a file's rows. */
export function UnreadRow({ row, offersAll }: { row: Row; offersAll: boolean }) {
  const [isTyping, setTyping] = useState(false);
  const send = (dismissed: boolean, wholeFile: boolean) =>
    api(pathOf(row), { method: "PATCH", body: { dismissed, wholeFile } });
  const dismiss = useAction((wholeFile: boolean) => send(true, wholeFile), {
    success: "Dismissed",
    undo: (_, wholeFile) => send(false, wholeFile),
  });
  return (
    <ActionRow
      title={`Row ${row.line} of ${row.fileName}`}
      hint={
        <>
          <p className="mb-1.5">
            {row.account} · {row.reason}
          </p>
          <AsWritten text={row.text} />
        </>
      }
    >
      {offersAll && row.inFile > 1 && (
        <Button size="sm" variant="ghost" disabled={dismiss.pending} onClick={() => dismiss.run(true)}>
          Dismiss all {formatCount(row.inFile)}
        </Button>
      )}
      <Button size="sm" disabled={dismiss.pending} onClick={() => dismiss.run(false)}>
        Dismiss
      </Button>
      <Button size="sm" variant="primary" onClick={() => setTyping(true)}>
        Type it in
      </Button>
      {isTyping && <TypeRowDialog row={row} onClose={() => setTyping(false)} />}
    </ActionRow>
  );
}
