"use client";

import { useQueryState } from "nuqs";
import { memoriesQuery } from "@/components/memories/search-params";
import { UncountedRows } from "@/components/memories/uncounted-sheet";
import { Sheet } from "@/components/ui/sheet";
import { type Scope, spendingParsers } from "./location";
import { periodName } from "./period-name";

export function IncomeSheet({ scope, version }: { scope: Scope; version: number }) {
  const [isOpen, setOpen] = useQueryState("income", spendingParsers.income);
  return (
    <Sheet
      open={isOpen === true}
      onOpenChange={() => setOpen(null)}
      title={`Money in, ${periodName(scope)}`}
      description="Refunds and moves between your own accounts are left out. Count a row to make it a refund."
    >
      <UncountedRows path={`/api/income${memoriesQuery(scope)}&limit=50`} version={version} />
    </Sheet>
  );
}
