"use client";

import { CircleCheck, EyeOff } from "lucide-react";
import { parseAsBoolean, useQueryState } from "nuqs";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Sheet } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import type { Uncounted } from "@/lib/features/memories/contract";
import { KnownPeople } from "./people";
import { RecordLine } from "./record-line";
import { rule } from "./requests";
import { usePaged } from "./use-paged";

const REASONS: Record<Uncounted["reason"], string> = {
  income: "Money in",
  transfer: "A transfer",
  card_payment: "A card payment",
  household: "To you or your household",
  repeat: "Also in another account",
  not_spending: "You said it is not spending",
  standing: "Left out by a standing choice",
  deleted: "You deleted it",
};

function UncountedRow({ row }: { row: Uncounted }) {
  const count = useAction(() => rule(row.id, "spending"), {
    success: row.amount?.startsWith("-") ? "Now counted as a refund" : "Now counted as spending",
    undo: ({ undo }) => rule(row.id, undo),
  });
  const verb = row.reason === "deleted" ? "Bring back" : "Count";
  return (
    <li className="flex items-center gap-3 py-2.5">
      <RecordLine record={row} notes={[REASONS[row.reason]]} />
      <Button
        size="sm"
        aria-label={`${verb} ${row.text}`}
        pending={count.pending}
        onClick={() => count.run()}
      >
        {verb}
      </Button>
    </li>
  );
}

export function UncountedRows({ path, version }: { path: string; version: number }) {
  const { items, error, isLoading, hasMore, loadMore } = usePaged<Uncounted>(path, version);
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (items.length === 0) {
    return isLoading ? (
      <Skeleton className="h-48" />
    ) : (
      <EmptyState heading="h3" icon={<CircleCheck />} title="Nothing is left out" />
    );
  }
  return (
    <>
      <ul className="divide-y">
        {items.map((row) => (
          <UncountedRow key={row.id} row={row} />
        ))}
      </ul>
      {hasMore && (
        <Button className="mt-3 w-full" pending={isLoading} onClick={() => loadMore()}>
          Show earlier
        </Button>
      )}
    </>
  );
}

export function UncountedSheet({ version }: { version: number }) {
  const [isOpen, setOpen] = useQueryState("uncounted", parseAsBoolean.withDefault(false));
  return (
    <Sheet
      open={isOpen}
      onOpenChange={setOpen}
      trigger={
        <Button>
          <EyeOff />
          <span className="max-sm:sr-only">Not counted</span>
        </Button>
      }
      title="Not counted"
      description="Pay, transfers and card payments are not spending. Count any that Keepsake got wrong, or bring back what you deleted."
    >
      <KnownPeople version={version} />
      <UncountedRows path="/api/memories/uncounted?limit=50" version={version} />
    </Sheet>
  );
}
