import { Amount } from "@/components/ui/amount";
import { CardRow } from "@/components/ui/card";
import { Orb } from "@/components/ui/orb";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import { CATEGORY_LABELS } from "@/lib/catalog/categories";
import type { MemoryView, Pile } from "@/lib/features/memories/contract";
import { MemoryBadges } from "./memory-badges";
import { PileButtons } from "./pile-buttons";

export const rowId = (memoryId: string) => `memory-${memoryId}`;

interface MemoryRowProps {
  memory: MemoryView;
  isCurrent: boolean;
  onFocus: () => void;
  onOpen: () => void;
  onSort: (pile: Pile | null) => void;
}

export function MemoryRow({ memory, isCurrent, onFocus, onOpen, onSort }: MemoryRowProps) {
  const money = moneyOf(memory);
  return (
    <CardRow
      data-current={isCurrent || undefined}
      className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-y-0.5 py-2.5 transition-colors hover:bg-sunken/50 data-current:bg-sunken/70 max-sm:gap-x-2.5 max-sm:px-3 sm:grid-cols-[auto_minmax(0,1fr)_auto_minmax(6rem,auto)]"
    >
      <Orb pile={memory.pile} amount={money} className="row-span-2" />
      <div className="col-start-2 col-end-4 row-start-1 flex min-w-0 items-baseline justify-between gap-3 sm:contents">
        <button
          id={rowId(memory.id)}
          type="button"
          onFocus={onFocus}
          onClick={onOpen}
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
        <span className="truncate">
          {memory.foundByMeaning && `${formatDay(memory.date)} · `}
          {CATEGORY_LABELS[memory.category]}
          {memory.account && ` · ${memory.account.name}`}
        </span>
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
