import Link from "next/link";
import type { SearchParams } from "nuqs/server";
import { Controls, GroupingChoice } from "@/components/spending/controls";
import { FlowChart } from "@/components/spending/flow-chart";
import { GapsNotice } from "@/components/spending/gaps-notice";
import { Groups } from "@/components/spending/groups";
import { IncomeSheet } from "@/components/spending/income-sheet";
import { loadLocation } from "@/components/spending/location";
import { Summary } from "@/components/spending/summary";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { dayIn, monthOf } from "@/lib/base/dates";
import { listAccountNames } from "@/lib/features/bank";
import { memoriesVersion, rememberedDays, trendMonths } from "@/lib/features/memories";
import { cashFlow, incomeIn, spendingReport } from "@/lib/features/spending";
import { periodBefore } from "@/lib/features/spending/contract";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Spending" };

function NothingYet() {
  return (
    <Card>
      <EmptyState
        title="Nothing is spent yet"
        description="Add a bank file or a receipt, and this page shows where the money went."
      >
        <Button variant="primary" asChild>
          <Link href="/memories">Get started</Link>
        </Button>
      </EmptyState>
    </Card>
  );
}

export default async function SpendingPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const user = await requireUser();
  const today = dayIn(user.timeZone);
  const known = await rememberedDays(user.id, today);
  if (!known) return <NothingYet />;

  const location = loadLocation(await searchParams);
  const month = monthOf(location.to ?? known.to);
  const [from = month.from, to = month.to] = [location.from ?? month.from, location.to ?? month.to].sort();
  const by = location.by ?? "category";
  const asked = { from, to, account: location.account ?? undefined };
  const report = await spendingReport(user, { ...asked, currency: location.currency ?? undefined, by });
  const { currency } = report;
  const isConverted = user.convertsCurrencies && !location.currency;
  const scope = { ...asked, currency: isConverted ? undefined : currency };
  const earlier = { ...scope, ...periodBefore(scope, today) };
  // A month alone would make a poor chart, so it is shown among its year.
  const year = trendMonths(monthOf(to), known.to);
  const charted =
    from < monthOf(to).from ? scope : { ...scope, from: year[0]?.from ?? from, to: year.at(-1)?.to ?? to };
  const [earlierReport, cameIn, months, accounts, version] = await Promise.all([
    spendingReport(user, { ...earlier, by }),
    incomeIn(user, scope),
    cashFlow(user, charted),
    listAccountNames(user.id),
    memoriesVersion(user.id),
  ]);
  const before = { scope: earlier, report: earlierReport };

  return (
    <div className="@container space-y-5">
      <Controls scope={asked} today={today} known={known} accounts={accounts} />
      <GapsNotice gaps={report.gaps} />
      <Card className="grid grid-cols-1 gap-x-10 gap-y-4 @2xl:grid-cols-2">
        <Summary scope={scope} report={report} before={before} cameIn={cameIn} />
        <FlowChart
          months={months}
          scope={{ ...asked, currency: location.currency ?? undefined }}
          currency={currency}
        />
      </Card>
      {report.approximate && (
        <p className="text-[0.8125rem] text-subtle">
          Other currencies are converted at the European Central Bank's rate for their day, so these sums are
          approximate.
        </p>
      )}
      <GroupingChoice />
      <Groups by={by} scope={scope} report={report} before={before} />
      <IncomeSheet scope={scope} version={version} />
    </div>
  );
}
