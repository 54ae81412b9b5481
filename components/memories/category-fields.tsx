import { Split } from "lucide-react";
import { useState } from "react";
import { CategorySelect } from "@/components/categories/category-select";
import { useCategories } from "@/components/categories/context";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { moneyOf } from "@/lib/base/money";
import type { MemoryDetail } from "@/lib/features/memories/contract";
import { AlwaysCategory } from "./always";
import { SplitDialog } from "./split-dialog";
import { useChange } from "./use-change";

function Parts({ memory: { id, parts, currency } }: { memory: MemoryDetail }) {
  const { nameOf } = useCategories();
  const change = useChange(id);
  return (
    <ul className="space-y-2">
      {parts.map(({ key, name, category, amount }, index) => (
        <li key={key ?? index} className="flex items-center gap-3">
          <span className="min-w-0 flex-1 truncate">{name ?? nameOf(category)}</span>
          {key && (
            <CategorySelect
              aria-label={`Category of ${name}`}
              value={category}
              onChange={(chosen) =>
                change.run({ items: [{ key, category: chosen }] }, "The item's category is saved")
              }
              className="w-36"
            />
          )}
          <Amount money={moneyOf({ amount, currency })} className="min-w-16 text-right" />
        </li>
      ))}
    </ul>
  );
}

export function CategoryFields({ memory }: { memory: MemoryDetail }) {
  const change = useChange(memory.id);
  const [chosen, setChosen] = useState<string | null>(null);
  const [isSplitting, setSplitting] = useState(false);
  const isMixed = memory.shares.length > 1;

  return (
    <div className="space-y-3">
      <Field label="Category">
        <div className="flex gap-2">
          <CategorySelect
            none={isMixed ? `${memory.shares.length} categories` : undefined}
            value={isMixed ? null : memory.category}
            onChange={async (category) =>
              category && (await change.run({ category }, "Category saved")) && setChosen(category)
            }
            className="flex-1"
          />
          <Button disabled={Number(memory.amount) === 0} onClick={() => setSplitting(true)}>
            <Split />
            Split
          </Button>
        </div>
      </Field>
      {chosen === memory.category && !isMixed && (
        <AlwaysCategory memory={memory} onDone={() => setChosen(null)} />
      )}
      {memory.parts.length > 1 && (
        <Disclosure
          open={isMixed}
          summary={memory.isSplit ? "As you split it" : "By item, with tax and shipping shared"}
        >
          <Parts memory={memory} />
        </Disclosure>
      )}
      {isSplitting && <SplitDialog memory={memory} onClose={() => setSplitting(false)} />}
    </div>
  );
}
