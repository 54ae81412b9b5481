"use client";

import { Search, SlidersHorizontal, X } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { debounce, useQueryStates } from "nuqs";
import { useRef, useState, useTransition } from "react";
import { askPath, searchPath } from "@/components/ask/location";
import { CategorySelect } from "@/components/categories/category-select";
import { useCategories } from "@/components/categories/context";
import { TYPING_PAUSE_MS } from "@/components/hooks/use-paused";
import { useShortcut } from "@/components/hooks/use-shortcut";
import { periodName } from "@/components/spending/period-name";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Input } from "@/components/ui/input";
import { Orb } from "@/components/ui/orb";
import { Segmented } from "@/components/ui/segmented";
import { Select } from "@/components/ui/select";
import { sumOf } from "@/lib/base/collections";
import { countOf } from "@/lib/base/counts";
import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { NONE, PILE_LABELS, pileSchema } from "@/lib/features/memories/contract";
import { AccountFilter } from "./account-filter";
import { PeriodFilter } from "./period-filter";
import { filterParsers } from "./search-params";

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

/** One for each currency. */
type Summary = (Money & { count: number })[];

function Totals({ summary }: { summary: Summary }) {
  return (
    <p className="flex flex-wrap gap-x-2 text-muted">
      {countOf(sumOf(summary.map(({ count }) => count)), "memory", "memories")}
      {summary.map((total) => (
        <Amount key={total.currency} money={total} className="font-medium text-ink" plain />
      ))}
    </p>
  );
}

function Chip({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <Button size="sm" className="max-w-56" aria-label={`Stop filtering by ${label}`} onClick={onRemove}>
      <span className="truncate">{label}</span>
      <X />
    </Button>
  );
}

interface FilterBarProps {
  today: Day;
  /** Null when nothing is filtered. */
  summary: Summary | null;
  accounts: { id: string; name: string }[];
  tags: string[];
  /** The filter may hold a merchant's id. */
  merchantName?: string;
  /** The filter by currency leaves something out. Most people have one currency, and need not be told of it. */
  hidesCurrencies: boolean;
  /** There is a model to ask. */
  canAsk: boolean;
}

export function FilterBar({
  today,
  summary,
  accounts,
  tags,
  merchantName,
  hidesCurrencies,
  canAsk,
}: FilterBarProps) {
  const [isLoading, startTransition] = useTransition();
  const [filters, setFilters] = useQueryStates(filterParsers, { startTransition });
  const [isUnfolded, setUnfolded] = useState(false);
  const search = useRef<HTMLInputElement>(null);
  useShortcut("/", () => search.current?.focus(), { label: "Search memories" });
  const { nameOf } = useCategories();
  const { merchant, category, tag, min, max } = filters;
  const router = useRouter();

  async function leaveFor(pathOf: (q: string) => string, event: { preventDefault(): void }) {
    event.preventDefault();
    const { q } = filters;
    if (!q) return;
    // Or the typing's own update, which waits for a pause, would come after and undo this.
    await setFilters({ q }, { shallow: true });
    startTransition(() => router.push(pathOf(q)));
  }

  return (
    <search aria-label="Memories" aria-busy={isLoading} className="block space-y-2">
      <form onSubmit={(event) => leaveFor((q) => searchPath(q, filters), event)} className="flex gap-2">
        <Input
          ref={search}
          type="search"
          icon={<Search className={isLoading ? "animate-pulse" : undefined} />}
          aria-label="Search memories"
          placeholder="Try “coffee last month”"
          maxLength={200}
          value={filters.q ?? ""}
          onChange={({ target }) =>
            setFilters({ q: target.value || null }, { limitUrlUpdates: debounce(TYPING_PAUSE_MS) })
          }
        />
        <Button aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          <SlidersHorizontal />
          <span className={canAsk && filters.q ? "max-sm:sr-only" : undefined}>Filters</span>
        </Button>
        {canAsk && filters.q && (
          <Button variant="primary" asChild>
            <Link href={askPath(filters.q)} prefetch={false} onNavigate={(event) => leaveFor(askPath, event)}>
              Ask
            </Link>
          </Button>
        )}
      </form>
      <div className={cn("flex flex-wrap gap-2", !isUnfolded && "hidden")}>
        <CategorySelect
          aria-label="Category"
          none="Any category"
          value={category}
          onChange={(chosen) => setFilters({ category: chosen })}
          className="flex-1 basis-32 sm:w-40 sm:flex-none sm:basis-auto"
        />
        <AccountFilter
          accounts={accounts}
          value={filters.account}
          onChange={(account) => setFilters({ account })}
        />
        {(tags.length > 0 || tag) && (
          <Select
            aria-label="Tag"
            value={tag ?? ""}
            onChange={({ target }) => setFilters({ tag: target.value || null })}
            className="flex-1 basis-32 sm:w-32 sm:flex-none sm:basis-auto"
          >
            <option value="">Any tag</option>
            {tags.map((name) => (
              <option key={name}>{name}</option>
            ))}
            <option value={NONE}>No tag</option>
          </Select>
        )}
        <PeriodFilter today={today} period={{ from: filters.from, to: filters.to }} onChange={setFilters} />
        <Segmented
          label="Pile"
          options={PILE_OPTIONS}
          value={filters.pile ?? "all"}
          onChange={(pile) => setFilters({ pile: pile === "all" ? null : pile })}
          className="max-sm:w-full"
        />
      </div>
      {summary && (
        <div className="flex min-w-0 flex-wrap items-center gap-2">
          {(filters.from || filters.to) && (
            <Chip
              label={periodName({ from: filters.from ?? undefined, to: filters.to ?? undefined })}
              onRemove={() => setFilters({ from: null, to: null })}
            />
          )}
          {merchant && (
            <Chip label={merchantName ?? merchant} onRemove={() => setFilters({ merchant: null })} />
          )}
          {category && <Chip label={nameOf(category)} onRemove={() => setFilters({ category: null })} />}
          {filters.account && (
            <Chip
              label={accounts.find(({ id }) => id === filters.account)?.name ?? "No bank row"}
              onRemove={() => setFilters({ account: null })}
            />
          )}
          {tag && (
            <Chip label={tag === NONE ? "No tag" : `#${tag}`} onRemove={() => setFilters({ tag: null })} />
          )}
          {filters.pile && (
            <Chip
              label={filters.pile === "unsorted" ? "Unsorted" : PILE_LABELS[filters.pile]}
              onRemove={() => setFilters({ pile: null })}
            />
          )}
          {filters.currency && hidesCurrencies && (
            <Chip label={`In ${filters.currency}`} onRemove={() => setFilters({ currency: null })} />
          )}
          {min && <Chip label={`From ${min}`} onRemove={() => setFilters({ min: null })} />}
          {max && <Chip label={`Up to ${max}`} onRemove={() => setFilters({ max: null })} />}
          <Button size="sm" variant="ghost" className="mr-auto" onClick={() => setFilters(null)}>
            Clear filters
          </Button>
          {summary.length > 0 && <Totals summary={summary} />}
        </div>
      )}
    </search>
  );
}
