"use client";

import { useState } from "react";
import type { CurrencyChoice } from "@/components/account/currency-choices";
import { CurrencyOptions } from "@/components/account/currency-options";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { useBrowserCurrency } from "@/components/hooks/use-browser-currency";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { countOf } from "@/lib/base/counts";
import type { AccountSummary } from "@/lib/features/bank";
import { describeMove, describeUndo, type UndoResult } from "@/lib/features/bank/contract";
import { AccountOptions } from "./account-options";
import { changeAccount, mergeAccount, type NamedAccount } from "./requests";

interface DialogProps {
  account: AccountSummary;
  onClose: () => void;
}

export function RenameDialog({ account, onClose }: DialogProps) {
  const [name, setName] = useState(account.name);
  const rename = useAction(() => changeAccount(account.id, { name }), {
    success: "Account renamed",
    inlineError: true,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title="Rename this account"
      description="Its later files still find it."
      confirmLabel="Rename"
      variant="primary"
      disabled={name.trim() === ""}
      onConfirm={rename.run}
    >
      <Field label="Name" error={rename.error}>
        <Input value={name} maxLength={80} onChange={({ target }) => setName(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}

export function CurrencyDialog({
  account,
  currencies,
  onClose,
}: DialogProps & { currencies: CurrencyChoice[] }) {
  const [currency, setCurrency] = useState(account.currency ?? "");
  const proposed = useBrowserCurrency();
  const save = useAction(() => changeAccount(account.id, { currency }), {
    success: `${account.name} is in ${currency}`,
    inlineError: true,
  });
  const hint = proposed && proposed !== currency && (
    <button type="button" className="link" onClick={() => setCurrency(proposed)}>
      Use this browser's: {proposed}
    </button>
  );
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title="This account's currency"
      description="It holds for every row whose file names none. The figures stay as the bank wrote them."
      confirmLabel="Save"
      variant="primary"
      onConfirm={save.run}
    >
      <Field label="Currency" hint={hint} error={save.error}>
        <Select value={currency} onChange={({ target }) => setCurrency(target.value)}>
          <CurrencyOptions currencies={currencies} />
        </Select>
      </Field>
    </ConfirmDialog>
  );
}

export function MergeDialog({ account, others, onClose }: DialogProps & { others: NamedAccount[] }) {
  const [into, setInto] = useState(others.length === 1 ? (others[0]?.id ?? "") : "");
  const merge = useAction(() => mergeAccount(account.id, into), { success: describeMove, inlineError: true });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={<span className="wrap-anywhere">Merge {account.name}</span>}
      description="A transaction that is in both counts once, and your edits stay. To part them again, move the imports."
      confirmLabel="Merge"
      variant="primary"
      disabled={into === ""}
      onConfirm={merge.run}
    >
      <Field label="Into" error={merge.error}>
        <Select value={into} onChange={({ target }) => setInto(target.value)}>
          <option value="" disabled>
            Choose an account
          </option>
          <AccountOptions accounts={others} />
        </Select>
      </Field>
    </ConfirmDialog>
  );
}

export function DeleteDialog({ account, onClose }: DialogProps) {
  const remove = useAction(() => api<UndoResult>(`/api/bank/accounts/${account.id}`, { method: "DELETE" }), {
    success: describeUndo,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={<span className="wrap-anywhere">Delete {account.name}?</span>}
      description={`Its imports go, with ${countOf(account.transactionCount, "transaction")}. Receipts stay. Import its files again, and your edits come back.`}
      confirmLabel="Delete account"
      onConfirm={remove.run}
    />
  );
}
