// The built-in verdict on past purchases, with today's rules. It only reads, and neither embeds nor asks a model.

import { setImmediate } from "node:timers/promises";
import { addDays, type Day, dayIn } from "@/lib/base/dates";
import { moneyOf, sumByCurrency, toDecimal } from "@/lib/base/money";
import { periodOf } from "@/lib/catalog/rules/period";
import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Source, Understanding } from "@/lib/catalog/rules/types";
import { type Expense, listPastSince, listSpending } from "@/lib/features/memories";
import { getUnderstanding } from "@/lib/features/notes";
import { asFixedCost } from "@/lib/features/spending";
import { getUser } from "@/lib/platform/users";
import type { Replay } from "../contract";
import type { Facts } from "../evidence/facts";
import { type Finding, sourceOf } from "../evidence/finding";
import { findingsOf } from "../evidence/findings";
import { kindsToLookUp } from "../evidence/load-past";
import { weightOf } from "../evidence/weights";
import { scoreOf, wordsFor } from "../verdict/policy";
import { actionFor, THRESHOLDS } from "../verdict/verdict";
import { pastBefore, runningBudget, timeless } from "./history";
import { purchaseOf } from "./purchase-of";

const REPLAY_DAYS = 90;
const PURCHASES_PER_TURN = 25;

const NOT_LOOKED_UP = {
  latestBankDay: null,
  hasUnimportedCard: false,
  snippets: [],
  membership: null,
  retrievalFailed: false,
};

/** The purchases since `from`, oldest first, each with what was known when it was made. */
async function loadCases(userId: string, spending: Expense[], from: Day) {
  const purchases = spending
    .filter(({ date, amount }) => date >= from && amount.minor > 0)
    .map((expense) => ({ id: expense.id, purchase: purchaseOf(expense) }));
  const lasting = purchases.flatMap(({ purchase }) =>
    purchase.lines.filter(({ product }) => product?.durable),
  );
  const memories = await listPastSince(userId, from, kindsToLookUp(lasting));
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  const refunded = new Set(memories.map(({ refundOfId }) => refundOfId));
  const pastOf = pastBefore(memories);
  return new Map(
    purchases.flatMap(({ id, purchase }) => {
      const memory = byId.get(id);
      if (!memory) return [];
      const later = { isReturned: refunded.has(id), isCut: memory.pile === "cut" };
      return [[id, { purchase, past: pastOf(memory, purchase), later }] as const];
    }),
  );
}

interface Past {
  from: Day;
  spending: Expense[];
  cases: Awaited<ReturnType<typeof loadCases>>;
}

async function findPauses(notes: Understanding, { from, spending, cases }: Past) {
  const budgetBefore = runningBudget(notes, from);
  const pauses = [];
  for (const [index, expense] of spending.entries()) {
    // This is itself a request, so it lets others in but waits for none.
    if (index % PURCHASES_PER_TURN === 0) await setImmediate();
    const [budget, known] = [budgetBefore(expense), cases.get(expense.id)];
    if (!known) continue;
    const facts: Facts = { ...NOT_LOOKED_UP, notes, budget, purchase: known.purchase, past: known.past };
    const findings = findingsOf(facts);
    const score = scoreOf(findings, 0);
    if (actionFor(score) !== "NONE") pauses.push({ expense, facts, findings, score, later: known.later });
  }
  return pauses;
}

/** A rule is credited with a pause that it would have caused by itself. */
function countByRule(rules: Source[], pauses: { findings: Finding[] }[]): Replay["rules"] {
  const causes = pauses.map(
    ({ findings }) =>
      new Set(
        findings
          .filter((finding) => weightOf(finding) >= THRESHOLDS.MIRROR)
          .map((finding) => sourceOf(finding)?.ruleId),
      ),
  );
  const ids = new Set(rules.flatMap(({ ruleId }) => ruleId ?? []));
  return [...ids].map((ruleId) => ({ ruleId, paused: causes.filter((cause) => cause.has(ruleId)).length }));
}

/** The rules that can call for a pause here. A count of 0 would say something false of one that needs the hour. */
const sourcesOf = ({ limits, rules, goals, triggers, belongings, income }: Understanding): Source[] => [
  ...limits,
  ...rules.filter(({ stance, hours }) => stance !== "allow" && !hours),
  ...goals.filter(({ aim }) => aim === "cut-back"),
  ...triggers.filter(({ topic, hours }) => !isGeneral(topic) && !hours),
  ...belongings,
  ...income,
];

export async function replay(userId: string): Promise<Replay> {
  const to = dayIn((await getUser(userId)).timeZone);
  const from = addDays(to, -REPLAY_DAYS);
  const active = timeless(await getUnderstanding(userId));
  const all = timeless(await getUnderstanding(userId, { withSuggested: true }));
  // A limit's period may have begun before the first purchase that is replayed.
  const [first = from] = all.limits.map(({ period }) => periodOf(period, from).from).sort();
  const spending = (await listSpending({ userId, from: first, to })).map((expense) =>
    asFixedCost(expense, active.fixedCosts),
  );
  const past = { from, spending, cases: await loadCases(userId, spending, from) };

  const pauses = await findPauses(active, past);
  const suggested = sourcesOf(all).filter(({ isSuggested }) => isSuggested);
  const pausesIfAccepted = suggested.length > 0 ? await findPauses(all, past) : [];
  const paused = pauses
    .toReversed()
    .map(({ expense: { id, description, date, amount }, facts, findings, score, later }) => ({
      memoryId: id,
      description,
      date,
      amount: toDecimal(amount.minor, amount.currency),
      currency: amount.currency,
      action: actionFor(score),
      ...wordsFor(findings, score, facts),
      ...later,
    }));
  return {
    from,
    to,
    checked: past.cases.size,
    paused,
    sums: sumByCurrency(paused.map(moneyOf)).map(({ minor, currency }) => ({
      amount: toDecimal(minor, currency),
      currency,
    })),
    returned: paused.filter(({ isReturned }) => isReturned).length,
    cut: paused.filter(({ isCut }) => isCut).length,
    regretted: paused.filter(({ isReturned, isCut }) => isReturned || isCut).length,
    rules: [...countByRule(sourcesOf(active), pauses), ...countByRule(suggested, pausesIfAccepted)],
  };
}
