import { Check } from "lucide-react";
import type { MouseEvent } from "react";
import { useCategories } from "@/components/categories/context";
import { Amount } from "@/components/ui/amount";
import { CardRow } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { Orb } from "@/components/ui/orb";
import { formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { MemoryView, Pile } from "@/lib/features/memories/contract";
import { countedOf } from "./day-groups";
import { MemoryBadges } from "./memory-badges";
import { PileButtons } from "./pile-buttons";

export const rowId = (memoryId: string) => `memory-${memoryId}`;

interface MemoryRowProps {
  memory: MemoryView;
  /** The one that the list is filtered by. */
  category?: CategoryKey;
  showsAccount: boolean;
  isCurrent: boolean;
  /** Null unless the user is selecting. */
  isSelected: boolean | null;
  onFocus: () => void;
  onPress: (event: MouseEvent) => void;
  onSort: (pile: Pile | null) => void;
}

export function MemoryRow({
  memory,
  category,
  showsAccount,
  isCurrent,
  isSelected,
  onFocus,
  onPress,
  onSort,
}: MemoryRowProps) {
  const { nameOf } = useCategories();
  const [whole, money] = [moneyOf(memory), countedOf(memory, category)];
  const facts = [
    memory.foundByMeaning && formatDay(memory.date),
    money.minor === whole.minor
      ? memory.shares.map((share) => nameOf(share.category)).join(", ")
      : `Part of ${formatMoney(whole)}`,
    ...memory.tags.map((tag) => `#${tag}`),
    memory.note,
    showsAccount && memory.account?.name,
  ];
  return (
    <CardRow
      data-current={isCurrent || undefined}
      className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-y-0.5 py-2.5 transition-colors hover:bg-sunken/50 data-current:bg-sunken/70 max-sm:gap-x-2.5 max-sm:px-3 sm:grid-cols-[auto_minmax(0,1fr)_auto_minmax(6rem,auto)]"
    >
      {isSelected === null ? (
        <Orb pile={memory.pile} amount={money} className="row-span-2" />
      ) : (
        <span
          aria-hidden
          className={cn(
            "row-span-2 mx-2 grid size-5 place-items-center rounded-md border border-control",
            isSelected && "border-accent bg-accent text-surface",
          )}
        >
          {isSelected && <Check className="size-3.5" strokeWidth={3} />}
        </span>
      )}
      <div className="col-start-2 col-end-4 row-start-1 flex min-w-0 items-baseline justify-between gap-3 sm:contents">
        <button
          id={rowId(memory.id)}
          type="button"
          onFocus={onFocus}
          onClick={onPress}
          aria-pressed={isSelected ?? undefined}
          className="min-w-0 scroll-my-32 text-left wrap-anywhere font-medium outline-none after:absolute after:inset-0 after:rounded-xl after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2 sm:col-start-2 sm:row-start-1 sm:truncate"
        >
          {memory.description}
        </button>
        <Amount
          money={money}
          className="text-right font-medium sm:col-start-4 sm:row-span-2 sm:row-start-1"
        />
      </div>
      <p className="col-start-2 row-start-2 flex min-w-0 items-center gap-x-2 overflow-hidden text-[0.8125rem] text-subtle">
        <span className="truncate">{facts.filter(Boolean).join(" · ")}</span>
        <MemoryBadges memory={memory} inRow />
      </p>
      <PileButtons
        name={memory.description}
        pile={memory.pile}
        onSort={onSort}
        className="col-start-3 row-start-2 max-sm:-mr-2 sm:row-span-2 sm:row-start-1"
      />
    </CardRow>
  );
}
