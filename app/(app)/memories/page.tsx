import type { SearchParams } from "nuqs/server";
import { DropZone } from "@/components/import/drop-zone";
import { AddFiles } from "@/components/memories/add-files";
import { DoubtfulMatches } from "@/components/memories/doubtful-matches";
import { FilterBar } from "@/components/memories/filter-bar";
import { FormingProgress } from "@/components/memories/forming-progress";
import { MemoryList } from "@/components/memories/memory-list";
import { loadFilters, memoriesQuery } from "@/components/memories/search-params";
import { UncountedSheet } from "@/components/memories/uncounted-sheet";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { requireUser } from "@/lib/auth/session";
import { dayIn } from "@/lib/dates";
import { listMemories, totalOf } from "@/lib/memories/list";
import { formingProgress } from "@/lib/memories/progress";
import { listDoubtfulMatches } from "@/lib/memories/review/doubts";
import { memoriesVersion } from "@/lib/memories/spending";

export const metadata = { title: "Memories" };

const FIRST_PAGE = 60;

export default async function MemoriesPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const user = await requireUser();
  const filters = loadFilters(await searchParams);
  const query = memoriesQuery(filters);
  const [version, first, summary, doubts, progress] = await Promise.all([
    memoriesVersion(user.id),
    listMemories({ userId: user.id, limit: FIRST_PAGE, ...filters }),
    query ? totalOf(user.id, filters) : null,
    listDoubtfulMatches(user.id),
    formingProgress(user.id),
  ]);
  const today = dayIn(user.timeZone);
  const isEmpty = !query && first.items.length === 0;

  return (
    <>
      <PageHeader
        title="Memories"
        description="Everything you bought, in plain words, counted once."
        actions={
          <>
            <UncountedSheet version={version} />
            {!isEmpty && <AddFiles />}
          </>
        }
      />
      <div className="space-y-8">
        <FormingProgress progress={progress} />
        {!query && <DoubtfulMatches matches={doubts} />}
        {isEmpty ? (
          <Card>
            <EmptyState
              title="No memories yet"
              description="Drop in a bank export or a few receipts. Each purchase becomes a memory."
            />
            <DropZone />
          </Card>
        ) : (
          <div className="space-y-6">
            <FilterBar today={today} summary={summary} />
            <MemoryList key={query} first={first} query={query} version={version} today={today} />
          </div>
        )}
      </div>
    </>
  );
}
