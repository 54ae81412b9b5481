import { EyeOff, Trash2 } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import useSWR from "swr";
import { MemoryDebts } from "@/components/alerts/debts";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { ItemList } from "@/components/purchases/item-list";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Orb } from "@/components/ui/orb";
import { Sheet } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import { formatDay } from "@/lib/base/dates";
import { moneyOf } from "@/lib/base/money";
import type { MemoryDetail, MemoryView, Pile } from "@/lib/features/memories/contract";
import { AlwaysPile } from "./always";
import { CategoryFields } from "./category-fields";
import { MemoryBadges } from "./memory-badges";
import { CorrectionFields, NoteFields } from "./memory-fields";
import { MemorySources } from "./memory-sources";
import { PileButtons } from "./pile-buttons";
import { memoryPath, rule } from "./requests";
import { memoriesPath } from "./search-params";

interface MemorySheetProps {
  id: string;
  /** What the list knows of it, shown until the details come. */
  listed: MemoryView | undefined;
  version: number;
  tags: string[];
  returnFocusTo: string | undefined;
  withPile: (memory: MemoryView) => MemoryView;
  onSort: (memory: MemoryView, pile: Pile | null) => void;
  onClose: () => Promise<unknown>;
}

function Removal({ memory, onClose }: { memory: MemoryView; onClose: MemorySheetProps["onClose"] }) {
  const remove = useAction((ruling: "deleted" | "not_spending") => rule(memory.id, ruling), {
    success: (_, ruling) => (ruling === "deleted" ? "Memory deleted" : "No longer counted as spending"),
    undo: ({ undo }) => rule(memory.id, undo),
  });
  // Closed first, or the sheet would ask for a memory that is gone.
  const closeAndRemove = (ruling: "deleted" | "not_spending") => onClose().then(() => remove.run(ruling));
  return (
    <>
      <Button variant="ghost" className="mr-auto" onClick={() => closeAndRemove("deleted")}>
        <Trash2 />
        Delete
      </Button>
      {memory.transactionId && (
        <Button variant="ghost" onClick={() => closeAndRemove("not_spending")}>
          <EyeOff />
          Not spending
        </Button>
      )}
    </>
  );
}

function Headline({ memory }: { memory: MemoryView }) {
  const money = moneyOf(memory);
  return (
    <div className="flex flex-wrap items-center gap-3">
      <Orb pile={memory.pile} amount={money} />
      <Amount money={money} className="figure text-4xl" />
      <MemoryBadges memory={memory} />
    </div>
  );
}

export function MemorySheet({
  id,
  listed,
  version,
  tags,
  returnFocusTo,
  withPile,
  onSort,
  onClose,
}: MemorySheetProps) {
  const { data, error } = useSWR<MemoryDetail, Error>(
    [memoryPath(id), version],
    ([path]: [string]) => api<MemoryDetail>(path),
    {
      keepPreviousData: true,
      shouldRetryOnError: false,
    },
  );
  const detail = !error && data && (data.id === id || (!listed && data.purchaseId === id)) ? data : undefined;
  const memory = listed ?? (detail && withPile(detail));
  const [sorted, setSorted] = useState<string | null>(null);

  return (
    <Sheet
      open
      onOpenChange={onClose}
      returnFocusTo={returnFocusTo}
      title={memory?.description ?? "Memory"}
      description={
        memory && (
          <>
            <Link href={memoriesPath({ merchant: memory.merchant })} className="link">
              {memory.merchant}
            </Link>
            {` · ${formatDay(memory.date, { dateStyle: "full" })}`}
          </>
        )
      }
      footer={memory && <Removal memory={memory} onClose={onClose} />}
    >
      <div className="space-y-6">
        {memory && <Headline memory={memory} />}
        {memory && (
          <PileButtons
            large
            name={memory.description}
            pile={memory.pile}
            onSort={(pile) => {
              setSorted(memory.id);
              onSort(memory, pile);
            }}
          />
        )}
        {memory && sorted === memory.id && <AlwaysPile memory={memory} onDone={() => setSorted(null)} />}
        {error && <Notice tone="warning">{error.message}</Notice>}
        {!error && !detail && <Skeleton className="h-48" />}
        {detail && (
          <div key={detail.id} className="space-y-6">
            {detail.receipt && detail.purchaseId && (
              <ItemList
                purchaseId={detail.purchaseId}
                items={detail.receipt.items}
                currency={detail.receipt.currency}
              />
            )}
            <CategoryFields memory={detail} />
            <NoteFields memory={detail} tags={tags} />
            {detail.receipt?.story && (
              <section className="space-y-2">
                <h3 className="eyebrow">From the mail</h3>
                <p className="leading-relaxed wrap-anywhere text-muted">{detail.receipt.story}</p>
              </section>
            )}
            {Number(detail.amount) > 0 && <MemoryDebts memory={detail} version={version} />}
            <MemorySources memory={detail} />
            <CorrectionFields memory={detail} />
          </div>
        )}
      </div>
    </Sheet>
  );
}
