import type { SearchParams } from "nuqs/server";
import { LimitSheet } from "@/components/dashboard/limit-sheet";
import { MonthGlance, MonthPanels } from "@/components/dashboard/month-glance";
import { AddButton } from "@/components/import/add-button";
import { currentStage } from "@/components/memories/current-stage";
import { FilterBar } from "@/components/memories/filter-bar";
import { FormingProgress } from "@/components/memories/forming-progress";
import { MemoryList } from "@/components/memories/memory-list";
import { loadFilters, memoriesQuery } from "@/components/memories/search-params";
import { UncountedSheet } from "@/components/memories/uncounted-sheet";
import { NextStepLine } from "@/components/onboarding/next-step";
import { StartAtTop } from "@/components/onboarding/start-at-top";
import { Welcome } from "@/components/onboarding/welcome";
import { MEMORIES_PAGES } from "@/components/shell/destinations";
import { cn } from "@/components/ui/cn";
import { LinkTabs } from "@/components/ui/link-tabs";
import { PageHeader } from "@/components/ui/page-header";
import { SkeletonList } from "@/components/ui/skeleton";
import { dayIn } from "@/lib/base/dates";
import { listAccountNames } from "@/lib/features/bank";
import { listMailboxes } from "@/lib/features/mail";
import {
  formingProgress,
  listMemories,
  listTags,
  listUncounted,
  memoriesVersion,
  sumMemories,
} from "@/lib/features/memories";
import { monthAtAGlance, nextStepOf } from "@/lib/features/overview";
import { findSample, isAccountEmpty } from "@/lib/features/sample";
import { memoriesOfLimit } from "@/lib/features/spending";
import { hasModel } from "@/lib/platform/ai/engine";
import { requireUser } from "@/lib/platform/auth/session";
import type { User } from "@/lib/platform/db/generated/client";

export const metadata = { title: "Memories" };

const FIRST_PAGE = 60;

async function NoMemories({ user, hasMailbox }: { user: User; hasMailbox: boolean }) {
  const sample = await findSample(user.id);
  if (sample?.status === "loading") return <SkeletonList rows={6} />;
  return (
    <Welcome hasMailbox={hasMailbox} currency={user.currency} offersSample={await isAccountEmpty(user.id)} />
  );
}

export default async function MemoriesPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const user = await requireUser();
  const params = await searchParams;
  const filters = loadFilters(params);
  const query = memoriesQuery(filters);
  const [version, first, sums, progress, glance, nextStep, accounts, tags, mailboxes] = await Promise.all([
    memoriesVersion(user.id),
    listMemories({ userId: user.id, limit: FIRST_PAGE, ...filters }),
    query ? sumMemories(user.id, { ...filters, currency: undefined }) : null,
    formingProgress(user.id),
    monthAtAGlance(user, filters),
    nextStepOf(user),
    listAccountNames(user.id),
    listTags(user.id),
    listMailboxes(user.id),
  ]);
  const summary = sums?.filter(({ currency }) => currency === (filters.currency ?? currency)) ?? null;
  const openLimit = glance?.limits[Number(params.budget)];
  const today = dayIn(user.timeZone);
  const stage = currentStage(progress, mailboxes);
  const isEmpty = !query && first.items.length === 0;
  const hasRows = !isEmpty || (await listUncounted({ userId: user.id, limit: 1 })).items.length > 0;

  return (
    <>
      <PageHeader
        title="Memories"
        description="Each bank charge and its receipt, in plain words, counted once."
        actions={
          <>
            {hasRows && <UncountedSheet version={version} />}
            {!isEmpty && <AddButton />}
          </>
        }
      />
      <LinkTabs label="Memories" pages={MEMORIES_PAGES} className="-mt-4 mb-5" />
      <StartAtTop isEmpty={isEmpty} />
      <div
        className={cn("grid grid-cols-1 items-start gap-5", glance && "xl:grid-cols-[minmax(0,1fr)_16.5rem]")}
      >
        <div className="space-y-4">
          <FormingProgress progress={progress} stage={stage} />
          {glance && nextStep && !stage && <NextStepLine step={nextStep} />}
          {glance && <MonthGlance glance={glance} />}
          {isEmpty ? (
            <NoMemories user={user} hasMailbox={mailboxes.length > 0} />
          ) : (
            // A short result must not shorten the page, or the search field slides away while it is typed in.
            <div id="list" className={cn("space-y-4", query && "min-h-dvh")}>
              <FilterBar
                today={today}
                summary={summary}
                accounts={accounts}
                tags={tags}
                hidesCurrencies={summary?.length !== sums?.length}
                canAsk={hasModel()}
                merchantName={first.items[0]?.merchant}
              />
              <MemoryList first={first} query={query} version={version} today={today} tags={tags} />
            </div>
          )}
        </div>
        {glance && <MonthPanels glance={glance} />}
      </div>
      {openLimit && <LimitSheet limit={await memoriesOfLimit(user.id, openLimit)} />}
    </>
  );
}
