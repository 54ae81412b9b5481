import type { ReactNode } from "react";
import { Card, CardList, CardRow } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { formatMoney } from "@/lib/base/money";
import type { LimitStatus, Understanding } from "@/lib/catalog/rules/types";
import { describeGoal, describeRate, describeRule, describeTrigger } from "@/lib/features/notes/contract";
import { LimitRow } from "./limit-row";

const BALANCE_KINDS = { cash: "Cash", savings: "Savings", investment: "Invested", debt: "Owed" };

function Group({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <div className="space-y-2">
      <h3 className="eyebrow">{title}</h3>
      <CardList>{children}</CardList>
    </div>
  );
}

/** The user's words above what was made of them. A line may be written twice, and is shown once. */
function rowsOf(facts: [words: string, meaning: string][]): ReactNode[] {
  return [...new Map(facts.map((fact) => [fact.join(), fact]))].map(([key, [words, meaning]]) => (
    <CardRow key={key} className="block wrap-anywhere">
      <p>{words}</p>
      <p className="text-[0.8125rem] text-subtle tabular-nums">{meaning}</p>
    </CardRow>
  ));
}

export function Understood({
  understanding,
  statuses,
}: {
  understanding: Understanding;
  statuses: LimitStatus[];
}) {
  const { goals, rules, triggers, balances, income, belongings } = understanding;
  if (Object.values(understanding).every((facts) => facts.length === 0)) {
    return (
      <Card>
        <EmptyState
          title="Nothing yet"
          description="Write a limit, a goal or a rule and save it. It will show here."
        />
      </Card>
    );
  }
  return (
    <div className="space-y-6">
      <Group title="Limits">
        {statuses.map((status) => (
          <LimitRow key={`${status.limit.label} ${describeRate(status.limit)}`} status={status} />
        ))}
      </Group>
      <Group title="Goals">{rowsOf(goals.map((goal) => [goal.text, describeGoal(goal)]))}</Group>
      <Group title="Rules">{rowsOf(rules.map((rule) => [rule.text, describeRule(rule)]))}</Group>
      <Group title="Triggers">
        {rowsOf(triggers.map((trigger) => [trigger.text, describeTrigger(trigger)]))}
      </Group>
      <Group title="Already owned">
        {rowsOf(belongings.map(({ text, kinds }) => [text, kinds.join(", ")]))}
      </Group>
      <Group title="Income">{rowsOf(income.map((pay) => [pay.label, describeRate(pay)]))}</Group>
      <Group title="Balances">
        {rowsOf(
          balances.map(({ label, kind, amount }) => [
            label,
            `${BALANCE_KINDS[kind]} · ${formatMoney(amount)}`,
          ]),
        )}
      </Group>
    </div>
  );
}
