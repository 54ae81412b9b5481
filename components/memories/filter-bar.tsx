"use client";

import { Search, X } from "lucide-react";
import { debounce, useQueryStates } from "nuqs";
import { useRef, useTransition } from "react";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Kbd } from "@/components/ui/kbd";
import { Orb } from "@/components/ui/orb";
import { Segmented } from "@/components/ui/segmented";
import { Select } from "@/components/ui/select";
import { countOf } from "@/lib/base/counts";
import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { categorySchema } from "@/lib/catalog/categories";
import { PILE_LABELS, pileSchema } from "@/lib/features/memories/contract";
import { CategoryOptions } from "./category-options";
import { PeriodFilter } from "./period-filter";
import { filterParsers } from "./search-params";

const TYPING_PAUSE_MS = 300;

const PILE_OPTIONS = [
  { value: "all", label: "All" },
  ...pileSchema.options.map((pile) => ({
    value: pile,
    label: (
      <>
        <Orb pile={pile} size={9} />
        {PILE_LABELS[pile]}
      </>
    ),
  })),
  { value: "unsorted", label: "Unsorted" },
] as const;

interface Summary {
  count: number;
  totals: Money[];
}

function Totals({ summary: { count, totals } }: { summary: Summary }) {
  return (
    <p className="flex flex-wrap gap-x-2 text-muted">
      {countOf(count, "memory", "memories")}
      {totals.map((total) => (
        <Amount key={total.currency} money={total} className="font-medium text-ink" plain />
      ))}
    </p>
  );
}

function KeyHints() {
  return (
    <p className="flex items-center gap-1.5 text-[0.8125rem] text-subtle max-md:hidden pointer-coarse:hidden">
      <Kbd>J</Kbd>
      <Kbd>K</Kbd> to move, <Kbd>1</Kbd>
      <Kbd>2</Kbd>
      <Kbd>3</Kbd> to sort, <Kbd>Z</Kbd> to undo
    </p>
  );
}

interface FilterBarProps {
  today: Day;
  /** Null when nothing is filtered. */
  summary: Summary | null;
  accounts: { id: string; name: string }[];
}

export function FilterBar({ today, summary, accounts }: FilterBarProps) {
  const [isLoading, startTransition] = useTransition();
  const [filters, setFilters] = useQueryStates(filterParsers, { startTransition });
  const search = useRef<HTMLInputElement>(null);
  useShortcut("/", () => search.current?.focus(), { label: "Search memories" });

  return (
    <search aria-label="Memories" aria-busy={isLoading} className="block space-y-3">
      <div className="flex flex-wrap gap-2">
        <Input
          ref={search}
          type="search"
          icon={<Search className={isLoading ? "animate-pulse" : undefined} />}
          aria-label="Search memories"
          placeholder="Search by word or meaning: “that drill”"
          maxLength={200}
          value={filters.q ?? ""}
          onChange={({ target }) =>
            setFilters({ q: target.value || null }, { limitUrlUpdates: debounce(TYPING_PAUSE_MS) })
          }
          className="sm:w-auto sm:flex-1 sm:basis-56"
        />
        <Select
          aria-label="Category"
          value={filters.category ?? ""}
          onChange={({ target }) =>
            setFilters({ category: categorySchema.safeParse(target.value).data ?? null })
          }
          className="flex-1 sm:w-44 sm:flex-none"
        >
          <option value="">Any category</option>
          <CategoryOptions />
        </Select>
        {(accounts.length > 1 || filters.account) && (
          <Select
            aria-label="Account"
            value={filters.account ?? ""}
            onChange={({ target }) => setFilters({ account: target.value || null })}
            className="flex-1 sm:w-40 sm:flex-none"
          >
            <option value="">Any account</option>
            {accounts.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <PeriodFilter today={today} period={{ from: filters.from, to: filters.to }} onChange={setFilters} />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <Segmented
          label="Pile"
          options={PILE_OPTIONS}
          value={filters.pile ?? "all"}
          onChange={(pile) => setFilters({ pile: pile === "all" ? null : pile })}
          className="max-sm:w-full"
        />
        {summary ? (
          <div className="flex min-w-0 flex-wrap items-center gap-x-3 gap-y-1">
            {filters.merchant && (
              <Button
                size="sm"
                className="max-w-56"
                aria-label={`Stop filtering by ${filters.merchant}`}
                onClick={() => setFilters({ merchant: null })}
              >
                <span className="truncate">{filters.merchant}</span>
                <X />
              </Button>
            )}
            {summary.count > 0 && <Totals summary={summary} />}
            <Button size="sm" variant="ghost" onClick={() => setFilters(null)}>
              Clear filters
            </Button>
          </div>
        ) : (
          <KeyHints />
        )}
      </div>
    </search>
  );
}
