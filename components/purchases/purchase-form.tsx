"use client";

import { type SubmitEvent, useState } from "react";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import type { Edits, Purchase } from "@/lib/features/purchases/contract";
import { CASH } from "@/lib/readers/receipt/reading";
import { AMOUNT_INPUT, ItemFields, toDraft, toItem, typedAmount } from "./item-fields";

const KINDS = [
  { value: "purchase", label: "Purchase" },
  { value: "refund", label: "Refund" },
] as const;

const TENDERS = [
  { value: "other", label: "Card or other" },
  { value: "cash", label: "Cash" },
] as const;

interface PurchaseFormProps {
  id: string;
  purchase: Purchase;
  error: string | null;
  onSave: (changes: Edits) => void;
}

export function PurchaseForm({ id, purchase, error, onSave }: PurchaseFormProps) {
  const [kind, setKind] = useState(purchase.kind);
  const wasCash = purchase.paidWith === CASH;
  const [paidInCash, setPaidInCash] = useState(wasCash);
  const [drafts, setDrafts] = useState(() => purchase.items.map(toDraft));

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string) => String(form.get(name)).trim();
    const typed: Edits = {
      kind,
      paidInCash,
      merchant: text("merchant"),
      amount: typedAmount(text("amount")),
      currency: text("currency").toUpperCase(),
      date: text("date"),
      orderId: text("orderId") || null,
      description: text("description"),
      items: drafts.map(toItem),
    };
    // Only what changed is sent, so that a later reading can still improve the rest.
    const before = new Map(Object.entries({ ...purchase, paidInCash: wasCash }));
    const changed = Object.entries(typed).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(before.get(field)),
    );
    onSave({ ...Object.fromEntries(changed), confirmed: true });
  }

  return (
    <form id={id} onSubmit={submit} className="space-y-4">
      {error && <Notice tone="danger">{error}</Notice>}
      <div className="flex flex-wrap gap-2">
        <Segmented label="Kind" options={KINDS} value={kind} onChange={setKind} />
        <Segmented
          label="Paid with"
          options={TENDERS}
          value={paidInCash ? "cash" : "other"}
          onChange={(tender) => setPaidInCash(tender === "cash")}
        />
      </div>
      <Field label="Merchant">
        <Input name="merchant" defaultValue={purchase.merchant} required maxLength={120} autoFocus />
      </Field>
      <div className="grid grid-cols-2 gap-4">
        <Field label="Total">
          <Input name="amount" defaultValue={purchase.amount ?? ""} required {...AMOUNT_INPUT} />
        </Field>
        <Field label="Currency">
          <Input
            name="currency"
            defaultValue={purchase.currency}
            required
            pattern="[A-Za-z]{3}"
            title="A code such as USD"
            className="uppercase"
          />
        </Field>
        <Field label="Date">
          <Input name="date" type="date" defaultValue={purchase.date} required />
        </Field>
        <Field label="Order number">
          <Input name="orderId" defaultValue={purchase.orderId ?? ""} maxLength={60} />
        </Field>
      </div>
      <Field label="Description">
        <Input name="description" defaultValue={purchase.description} required maxLength={200} />
      </Field>
      <ItemFields drafts={drafts} onChange={setDrafts} />
    </form>
  );
}
