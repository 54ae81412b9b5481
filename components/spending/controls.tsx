"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useQueryStates } from "nuqs";
import { useTransition } from "react";
import { AccountFilter } from "@/components/memories/account-filter";
import { PeriodFilter } from "@/components/memories/period-filter";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import type { Day } from "@/lib/base/dates";
import { GROUPINGS, type Grouping } from "@/lib/features/memories/contract";
import { shifted } from "@/lib/features/spending/contract";
import { type Scope, spendingParsers } from "./location";

const GROUPING_LABELS: Record<Grouping, string> = {
  category: "Category",
  merchant: "Merchant",
  month: "Month",
  account: "Account",
  tag: "Tag",
  pile: "Pile",
};

function useLocation() {
  const [isLoading, startTransition] = useTransition();
  const [location, setLocation] = useQueryStates(spendingParsers, { startTransition, history: "push" });
  return { location, setLocation, isLoading };
}

interface ControlsProps {
  scope: Scope;
  today: Day;
  /** The days that have memories. */
  known: { from: Day; to: Day };
  accounts: { id: string; name: string }[];
}

export function Controls({ scope, today, known, accounts }: ControlsProps) {
  const { location, setLocation, isLoading } = useLocation();
  const period = { from: location.from ?? scope.from, to: location.to ?? scope.to };
  return (
    <div aria-busy={isLoading} className="flex flex-wrap items-center gap-2">
      <Button
        size="icon"
        aria-label="Earlier"
        disabled={scope.from <= known.from}
        onClick={() => setLocation(shifted(scope, -1))}
      >
        <ChevronLeft />
      </Button>
      <Button
        size="icon"
        aria-label="Later"
        disabled={scope.to >= today}
        onClick={() => setLocation(shifted(scope, 1))}
      >
        <ChevronRight />
      </Button>
      <PeriodFilter
        today={today}
        period={period}
        anyTime={{ from: known.from, to: today }}
        onChange={setLocation}
      />
      <AccountFilter
        accounts={accounts}
        value={location.account}
        onChange={(account) => setLocation({ account })}
      />
    </div>
  );
}

export function GroupingChoice() {
  const { location, setLocation } = useLocation();
  return (
    <Segmented
      label="Divide by"
      options={GROUPINGS.map((value) => ({ value, label: GROUPING_LABELS[value] }))}
      value={location.by ?? "category"}
      onChange={(by) => setLocation({ by })}
      className="max-sm:w-full max-sm:*:px-1.5"
    />
  );
}
