"use client";

import { type SubmitEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { AMOUNT_INPUT, typedAmount } from "@/components/purchases/item-fields";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { dayIn } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { NewPurchase, Purchase } from "@/lib/features/purchases/contract";

const TENDERS = [
  { value: "cash", label: "Cash" },
  { value: "card", label: "Card" },
] as const;

const HINTS = {
  cash: "It comes off your latest withdrawals, so it counts once.",
  card: "It is matched to its charge when that arrives.",
};

export function AddPurchase({ currency, onAdded }: { currency: string; onAdded: () => void }) {
  const [tender, setTender] = useState<keyof typeof HINTS>("cash");
  // Sent again after a lost reply, it is still one purchase. `randomUUID` would need HTTPS.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const add = useAction((body: NewPurchase) => api<Purchase>("/api/purchases", { body }), {
    success: (added) => `Added ${formatMoney(moneyOf({ ...added, amount: added.amount ?? "0" }))}`,
    undo: ({ id }) => api(`/api/purchases/${id}`, { method: "DELETE" }),
    onSuccess: onAdded,
    inlineError: true,
  });

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name)).trim();
    void add.run({
      key,
      amount: typedAmount(text("amount")),
      words: text("words"),
      currency: text("currency"),
      date: text("date"),
      paidInCash: tender === "cash",
    });
  }

  return (
    <form onSubmit={submit} className="space-y-4">
      {add.error && <Notice tone="danger">{add.error}</Notice>}
      <Field label="Amount">
        <Input name="amount" required autoFocus autoComplete="off" placeholder="0.00" {...AMOUNT_INPUT} />
      </Field>
      <Field label="What, and where">
        <Input name="words" required maxLength={120} autoComplete="off" placeholder="Flowers at the market" />
      </Field>
      <div className="space-y-1.5">
        <Segmented
          label="Paid with"
          options={TENDERS}
          value={tender}
          onChange={setTender}
          className="w-full"
        />
        <p className="text-[0.8125rem] text-subtle">{HINTS[tender]}</p>
      </div>
      <div className="grid grid-cols-[1fr_6rem] gap-4">
        <Field label="Date">
          <Input
            name="date"
            type="date"
            required
            defaultValue={dayIn(Intl.DateTimeFormat().resolvedOptions().timeZone)}
          />
        </Field>
        <Field label="Currency">
          <Input
            name="currency"
            defaultValue={currency}
            required
            pattern="[A-Za-z]{3}"
            title="A code such as USD"
            className="uppercase"
          />
        </Field>
      </div>
      <Button type="submit" variant="primary" size="lg" className="w-full" pending={add.pending}>
        Add purchase
      </Button>
    </form>
  );
}
