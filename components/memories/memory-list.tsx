"use client";

import { SearchX } from "lucide-react";
import Link from "next/link";
import { useQueryState } from "nuqs";
import { useState } from "react";
import { backToWithout } from "@/components/hooks/back-to-without";
import { Amount } from "@/components/ui/amount";
import { Button } from "@/components/ui/button";
import { CARD_CLASSES, Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import type { Day } from "@/lib/base/dates";
import { type MemoryChanges, type MemoryView, NONE } from "@/lib/features/memories/contract";
import type { Page } from "@/lib/platform/http/pages";
import { type Group, groupByDay } from "./day-groups";
import { ListTools } from "./list-tools";
import { MemoryRow, rowId } from "./memory-row";
import { MemorySheet } from "./memory-sheet";
import { loadFilters, openMemoryParser } from "./search-params";
import { SelectionBar } from "./selection-bar";
import { useListKeys } from "./use-list-keys";
import { usePaged } from "./use-paged";
import { useSelection } from "./use-selection";
import { useSorting } from "./use-sorting";

const LATER_PAGES = 100;

interface MemoryListProps {
  first: Page<MemoryView>;
  /** The filters that `first` was read with. */
  query: string;
  version: number;
  today: Day;
  tags: string[];
}

function NothingMatches() {
  return (
    <Card>
      <EmptyState icon={<SearchX />} title="Nothing matches" description="Try other words, or fewer filters.">
        <Button asChild>
          <Link href="/memories">Show all memories</Link>
        </Button>
      </EmptyState>
    </Card>
  );
}

function DayHeading({ group: { title, totals } }: { group: Group }) {
  return (
    <div className="flex items-baseline justify-between gap-4 border-b bg-canvas/60 px-4 py-1.5 text-[0.8125rem] max-sm:px-3 sm:px-5">
      <h2 className="shrink-0 font-medium text-muted">{title}</h2>
      <p className="flex flex-wrap justify-end gap-x-3 text-subtle">
        {totals.map((total) => (
          <Amount key={total.currency} money={total} plain />
        ))}
      </p>
    </div>
  );
}

/** Other filters start the list afresh, but what was sorted can still be undone. */
export function MemoryList(props: MemoryListProps) {
  return <FilteredList key={props.query} {...props} sorting={useSorting()} />;
}

function FilteredList({
  first,
  query,
  version,
  today,
  tags,
  sorting,
}: MemoryListProps & { sorting: ReturnType<typeof useSorting> }) {
  const path = `/api/memories${query ? `${query}&` : "?"}limit=${LATER_PAGES}`;
  const { items, error, isLoading, hasMore, loadMore } = usePaged(path, version, first);
  const { pileOf, sort, changeMany, undo } = sorting;
  const [openId, setOpenId] = useQueryState("memory", openMemoryParser);
  const [focusedId, setFocusedId] = useState<string | null>(null);
  const withPile = <Memory extends MemoryView>(memory: Memory) => ({ ...memory, pile: pileOf(memory) });
  const memories = items.map(withPile);
  const current = memories.find(({ id }) => id === (openId ?? focusedId));
  const selection = useSelection(memories, query);
  const selected = new Set(selection.ids);
  const changeSelected = (changes: MemoryChanges) => changeMany([...selected], changes);
  const { category, tag } = loadFilters(Object.fromEntries(new URLSearchParams(query)));
  const showsAccount = new Set(memories.flatMap(({ account }) => account?.id ?? [])).size > 1;

  function goTo({ id }: MemoryView) {
    setFocusedId(id);
    if (openId) setOpenId(id);
    else document.getElementById(rowId(id))?.focus();
    if (hasMore && id === memories.at(-1)?.id) loadMore();
  }
  useListKeys({
    memories,
    current,
    isSheetOpen: openId !== null && current !== undefined,
    goTo,
    sort,
    undo,
    select: ({ id }) => selection.toggle(id),
    sortSelected: selected.size > 0 && !openId ? (pile) => changeSelected({ pile }) : null,
  });

  return (
    <div className="space-y-3">
      {memories.length === 0 && <NothingMatches />}
      <div className={cn(CARD_CLASSES, "divide-y overflow-hidden empty:hidden")}>
        {memories.length > 0 && (
          <ListTools query={query} isSelecting={selection.ids !== null} onSelect={selection.start} />
        )}
        {groupByDay(memories, { today, hasMore, category }).map((group) => (
          <div key={group.title}>
            <DayHeading group={group} />
            <ul className="divide-y">
              {group.memories.map((memory) => (
                <MemoryRow
                  key={memory.id}
                  memory={memory}
                  category={category}
                  showsAccount={showsAccount}
                  isCurrent={memory.id === current?.id}
                  isSelected={selection.ids && selected.has(memory.id)}
                  onFocus={() => setFocusedId(memory.id)}
                  onPress={({ shiftKey }) =>
                    selection.ids
                      ? selection.toggle(memory.id, shiftKey)
                      : setOpenId(memory.id, { history: "push" })
                  }
                  onSort={(pile) => sort(memory, pile)}
                />
              ))}
            </ul>
          </div>
        ))}
      </div>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {hasMore && (
        <div className="text-center">
          <Button pending={isLoading} onClick={() => loadMore()}>
            Show earlier memories
          </Button>
        </div>
      )}
      {selection.ids && (
        <SelectionBar
          selection={selection}
          tags={tags}
          filteredTag={tag && tag !== NONE ? tag : null}
          onChange={changeSelected}
        />
      )}
      {openId && (
        <MemorySheet
          id={openId}
          listed={current}
          version={version}
          tags={tags}
          returnFocusTo={focusedId === openId ? rowId(openId) : undefined}
          withPile={withPile}
          onSort={sort}
          onClose={() => backToWithout("memory") ?? setOpenId(null)}
        />
      )}
    </div>
  );
}
