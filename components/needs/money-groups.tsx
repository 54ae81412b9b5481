import { AlertRow } from "@/components/alerts/alert-row";
import { DoubtfulMatchRow } from "@/components/memories/doubtful-match-row";
import { PeopleQuestionRow } from "@/components/memories/people";
import { UnsureReceiptRow } from "@/components/purchases/unsure-receipt-row";
import { sumOf } from "@/lib/base/collections";
import { countOf } from "@/lib/base/counts";
import { moneyOf, roughDollars, sumByCurrency } from "@/lib/base/money";
import { OLD_AFTER_DAYS } from "@/lib/features/alerts/contract";
import type { Needs } from "@/lib/features/overview";
import { hasModel } from "@/lib/platform/ai/engine";
import { CountAll, DeleteAll, DismissAll, LinkAll } from "./answer-all";
import type { NeedsGroup } from "./group";
import { plainPairs } from "./plain-pairs";

/** With this many unsure receipts, a model is worth setting up. */
const WORTH_A_MODEL = 10;

const idsOf = (records: { id: string }[]) => records.map(({ id }) => id);

const oldAlertsGroup = (alerts: Needs["oldAlerts"]): NeedsGroup => ({
  title: "Older alerts",
  description: `These fell due more than ${OLD_AFTER_DAYS} days ago. A shop may still pay if you ask.`,
  rows: alerts.map((alert) => <AlertRow key={alert.id} alert={alert} />),
  stake: sumByCurrency(
    alerts.flatMap(({ amount, currency }) => (amount && currency ? moneyOf({ amount, currency }) : [])),
  ),
  bundle: {
    count: alerts.length,
    summary: countOf(alerts.length, "alert"),
    answers: <DismissAll ids={idsOf(alerts)} />,
  },
});

const peopleGroup = (people: Needs["people"]): NeedsGroup => ({
  title: "Is this you, or your household?",
  description: "Money that you move to yourselves is not spending. Until you say, it counts.",
  rows: people.length > 0 ? [<PeopleQuestionRow key="people" people={people} />] : [],
  stake: sumByCurrency(people.flatMap(({ sent }) => sent.map(moneyOf))),
  bundle: { count: people.length, summary: countOf(people.length, "name") },
});

const matchesGroup = ({ listed, count, sums }: Needs["matches"]): NeedsGroup => ({
  title: "The same purchase?",
  description: "Until you say, the charge counts and the receipt waits.",
  rows: listed.map((match) => <DoubtfulMatchRow key={match.purchaseId} match={match} />),
  stake: sums,
  bundle: {
    count,
    summary: countOf(count, "possible match", "possible matches"),
    unlisted: count - listed.length,
    answers: <LinkAll pairs={plainPairs(listed)} />,
  },
});

const receiptsGroup = ({ listed, count, sums }: Needs["receipts"]): NeedsGroup => ({
  title: "Did you buy this?",
  description: "These receipts count once you, or a matching charge, confirm them.",
  rows: listed.map((purchase) => <UnsureReceiptRow key={purchase.id} purchase={purchase} />),
  offer:
    count >= WORTH_A_MODEL && !hasModel()
      ? { href: "/settings/model", text: "Add a model for harder receipts" }
      : undefined,
  stake: sums,
  bundle: {
    count,
    summary: countOf(count, "unsure receipt"),
    unlisted: count - listed.length,
    answers: (
      <>
        <DeleteAll ids={idsOf(listed.filter(({ amount }) => amount === null))} />
        <CountAll ids={idsOf(listed.filter(({ amount }) => amount !== null))} />
      </>
    ),
  },
});

const dollarsOf = ({ stake = [] }: NeedsGroup) => sumOf(stake.map((sum) => roughDollars(sum) ?? 0));

/** The questions that are about a sum of money and have no deadline, the most money first. */
export const moneyGroups = ({ oldAlerts, people, matches, receipts }: Needs): NeedsGroup[] =>
  [oldAlertsGroup(oldAlerts), peopleGroup(people), matchesGroup(matches), receiptsGroup(receipts)].sort(
    (a, b) => dollarsOf(b) - dollarsOf(a),
  );
