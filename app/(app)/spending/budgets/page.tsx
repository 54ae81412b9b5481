import { Plus } from "lucide-react";
import Link from "next/link";
import type { SearchParams } from "nuqs/server";
import { LimitCard } from "@/components/budgets/limit-card";
import { loadLocation } from "@/components/budgets/location";
import { MonthSwitcher } from "@/components/budgets/month-switcher";
import { formatRounded } from "@/components/dashboard/labels";
import { OpenRuleButton } from "@/components/notes/open-rule-button";
import { RuleSheets } from "@/components/notes/rule-sheets";
import { Card, CardList } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { countOf } from "@/lib/base/counts";
import { dayIn, earlierOf, laterOf, monthOf } from "@/lib/base/dates";
import { rememberedDays } from "@/lib/features/memories";
import { listRules } from "@/lib/features/notes";
import { listBudgets, suggestLimitsFor } from "@/lib/features/spending";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Budgets" };

export default async function BudgetsPage({ searchParams }: { searchParams: Promise<SearchParams> }) {
  const { id: userId, currency, timeZone } = await requireUser();
  const today = dayIn(timeZone);
  const first = (await rememberedDays(userId, today))?.from ?? today;
  const { month } = loadLocation(await searchParams);
  const day = earlierOf(monthOf(laterOf(month ?? today, first)).to, today);
  const [budgets, rules, suggestions] = await Promise.all([
    listBudgets({ userId, day, today, first }),
    listRules(userId),
    suggestLimitsFor({ userId, currency, day: today }),
  ]);
  const waiting = rules.filter(({ kind, status }) => kind === "limit" && status === "suggested").length;
  const addButton = (
    <OpenRuleButton form={{ add: "limit" }} variant="primary">
      <Plus />
      Add a limit
    </OpenRuleButton>
  );

  return (
    <div className="space-y-5">
      {waiting > 0 && (
        <Notice>
          Your notes suggest {countOf(waiting, "more limit")}.{" "}
          <Link href="/notes?note=Budget.md" className="link">
            Accept or ignore {waiting === 1 ? "it" : "them"}
          </Link>
          .
        </Notice>
      )}
      {budgets.length === 0 ? (
        <Card>
          <EmptyState
            title="No limits yet"
            description="Set one for a category, a shop or a kind of thing, and see here how the month is going."
          >
            {addButton}
          </EmptyState>
        </Card>
      ) : (
        <>
          <div className="flex flex-wrap items-center justify-between gap-3">
            <MonthSwitcher day={day} first={first} today={today} />
            {addButton}
          </div>
          <CardList aria-label="Limits">
            {budgets.map((budget) => (
              <LimitCard key={budget.status.limit.ruleId} budget={budget} day={day} today={today} />
            ))}
          </CardList>
        </>
      )}
      {suggestions.length > 0 && (
        <Section title="Without a limit" description="What a month usually comes to." className="pt-3">
          <div className="flex flex-wrap gap-2">
            {suggestions.map(({ label, usual }) => (
              <OpenRuleButton key={label} form={{ add: "limit", name: label }}>
                <Plus />
                {label} <span className="font-normal text-muted tabular-nums">{formatRounded(usual)}</span>
              </OpenRuleButton>
            ))}
          </div>
        </Section>
      )}
      <RuleSheets rules={rules} currency={currency} isLimitOnly />
    </div>
  );
}
