"use client";

import { Plus, X } from "lucide-react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import type { PurchaseItem } from "@/lib/catalog/item";

export const AMOUNT_INPUT = {
  inputMode: "decimal",
  pattern: String.raw`\d{1,12}(\.\d{1,3}|,\d{1,2})?`,
  title: "An amount such as 129.99, with no thousands separator",
} as const;

/** Many phones offer only a comma as the decimal mark. */
export const typedAmount = (text: string): string => text.replace(",", ".");

/** An item while it is being typed. */
interface Draft extends Omit<PurchaseItem, "price" | "quantity"> {
  key: number;
  /** None for one that is being added. */
  id?: string;
  price: string;
  quantity: string;
}

export function toDraft(item: PurchaseItem, key: number): Draft {
  return { ...item, key, price: item.price ?? "", quantity: String(item.quantity) };
}

export function toItem({ key: _key, ...draft }: Draft): PurchaseItem & { id?: string } {
  return { ...draft, price: typedAmount(draft.price) || null, quantity: Number(draft.quantity) };
}

const BLANK = { name: "", price: null, quantity: 1, size: null, color: null, variant: null, notes: null };

export function ItemFields({ drafts, onChange }: { drafts: Draft[]; onChange: (drafts: Draft[]) => void }) {
  const change = (key: number, fields: Partial<Draft>) =>
    onChange(drafts.map((draft) => (draft.key === key ? { ...draft, ...fields } : draft)));

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium">Items</legend>
      {drafts.map(({ key, name, quantity, price }, index) => (
        <div key={key} className="grid grid-cols-[1fr_3rem_5.25rem_auto] items-center gap-2">
          <Input
            aria-label={`Item ${index + 1}`}
            placeholder="Name"
            required
            value={name}
            onChange={({ target }) => change(key, { name: target.value })}
          />
          <Input
            aria-label={`Quantity of item ${index + 1}`}
            inputMode="decimal"
            pattern="\d+(\.\d+)?"
            required
            value={quantity}
            onChange={({ target }) => change(key, { quantity: target.value })}
          />
          <Input
            aria-label={`Price of one of item ${index + 1}`}
            placeholder="Each"
            {...AMOUNT_INPUT}
            value={price}
            onChange={({ target }) => change(key, { price: target.value })}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Remove item ${index + 1}`}
            onClick={() => onChange(drafts.filter((draft) => draft.key !== key))}
          >
            <X />
          </Button>
        </div>
      ))}
      <Button size="sm" onClick={() => onChange([...drafts, toDraft(BLANK, (drafts.at(-1)?.key ?? 0) + 1)])}>
        <Plus />
        Add an item
      </Button>
    </fieldset>
  );
}
