import { Plus, X } from "lucide-react";
import { useState } from "react";
import { CategorySelect } from "@/components/categories/category-select";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Input } from "@/components/ui/input";
import { sumOf } from "@/lib/base/collections";
import { typedDecimal } from "@/lib/base/figures";
import { moneyOf, toDecimal, toMinor } from "@/lib/base/money";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { MemoryDetail } from "@/lib/features/memories/contract";
import { useChange } from "./use-change";

interface Piece {
  category: CategoryKey | null;
  typed: string;
}

const BLANK: Piece = { category: null, typed: "" };

/** The first category keeps whatever the others leave, so the parts always add up. */
export function SplitDialog({ memory, onClose }: { memory: MemoryDetail; onClose: () => void }) {
  const { currency, shares } = memory;
  const whole = moneyOf(memory).minor;
  const others = shares
    .slice(1)
    .map(({ category, amount }) => ({ category, typed: amount.replace("-", "") }));
  const [main, setMain] = useState(shares[0]?.category ?? memory.category);
  const [pieces, setPieces] = useState<Piece[]>(others.length > 0 ? others : [BLANK]);
  const change = useChange(memory.id);
  const sizes = pieces.map(({ typed }) => toMinor(typedDecimal(typed) ?? "0", currency));
  const rest = Math.abs(whole) - sumOf(sizes);
  const isWhole = rest > 0 && sizes.every((size) => size > 0) && pieces.every(({ category }) => category);
  const edit = (index: number, said: Partial<Piece>) =>
    setPieces(pieces.map((piece, at) => (at === index ? { ...piece, ...said } : piece)));

  function save() {
    if (pieces.length === 0)
      return change.run(memory.isSplit ? { split: null } : { category: main }, "No longer split");
    const parts = [
      { category: main, size: rest },
      ...pieces.map(({ category }, index) => ({ category: category ?? main, size: sizes[index] ?? 0 })),
    ];
    const split = parts.map(({ category, size }) => ({
      category,
      amount: toDecimal(size * Math.sign(whole), currency),
    }));
    return change.run({ split }, "Split saved");
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title="Split by amount"
      variant="primary"
      confirmLabel="Save"
      disabled={!isWhole}
      onConfirm={save}
    >
      <div className="grid grid-cols-[minmax(0,1fr)_6.5rem_auto] items-center gap-2">
        <CategorySelect
          aria-label="Category of the rest"
          value={main}
          onChange={(category) => setMain(category ?? main)}
        />
        <output className="col-span-2 pl-3">
          <Amount money={{ minor: rest, currency }} plain className={rest <= 0 ? "text-danger" : undefined} />
        </output>
        {pieces.map(({ category, typed }, index) => (
          <div key={index} className="contents">
            <CategorySelect
              aria-label={`Category of part ${index + 2}`}
              none="Choose"
              value={category}
              onChange={(chosen) => edit(index, { category: chosen })}
            />
            <Input
              aria-label={`Amount of part ${index + 2}`}
              inputMode="decimal"
              maxLength={14}
              value={typed}
              onChange={({ target }) => edit(index, { typed: target.value })}
            />
            <Button
              size="icon"
              variant="ghost"
              aria-label={`Remove part ${index + 2}`}
              onClick={() => setPieces(pieces.filter((_, at) => at !== index))}
            >
              <X />
            </Button>
          </div>
        ))}
      </div>
      <Button size="sm" variant="ghost" className="mt-2" onClick={() => setPieces([...pieces, BLANK])}>
        <Plus />
        Another part
      </Button>
    </ConfirmDialog>
  );
}
