import { sumOf } from "@/lib/base/collections";
import { addDays, type Day, daysBetween } from "@/lib/base/dates";
import type { Cadence } from "@/lib/catalog/terms";
import type { MerchantHistory } from "@/lib/features/memories";
import { cancellationOf, type statedPlans } from "./cancellations";
import { CADENCES, findPlans, isBill, nextAfter, type Plan } from "./find-plans";

export interface Choice {
  id: string;
  merchant: string;
  merchantId: string;
  minor: number;
  currency: string;
  cadence: Cadence;
  chargedOn: Day | null;
  cancelledOn: Day | null;
  isNotOne: boolean;
}

export interface Recurring extends Plan {
  id: string;
  merchant: string;
  merchantId: string;
  minor: number;
  currency: string;
  isBill: boolean;
  next: Day;
  choice: Choice | null;
  /** By the user or by mail. Null again once it is taken up anew. */
  cancelledOn: Day | null;
  isEndedByMail: boolean;
}

export interface Sources {
  histories: MerchantHistory[];
  /** The period that a receipt says it pays for, by purchase id. */
  stated: ReadonlyMap<string | null, { cadence: Cadence | null; chargedOn: Day | null }>;
  /** What mails say of plans, oldest first. */
  mails: ReturnType<typeof statedPlans>;
  choices: Choice[];
  /** The last day for which an account's rows are known. */
  latestOf: (accountId: string | null) => Day;
  today: Day;
}

/** What a charge may differ by and still be the cancelled plan's. */
const NEAR_PRICE = 0.3;

const RUNNING = { cancelledOn: null, isEndedByMail: false };

const PER_YEAR: Record<Cadence, number> = { week: 52, fortnight: 26, month: 12, quarter: 4, year: 1 };

/** A bill that varies is taken at its average. */
export function yearlyMinor({ cadence, minor, varies, payments }: Recurring): number {
  const latest = payments.slice(-PER_YEAR[cadence]);
  return Math.round(
    (varies ? sumOf(latest.map((payment) => payment.minor)) / latest.length : minor) * PER_YEAR[cadence],
  );
}

function cadenceUntil(day: Day, next: Day | null): Cadence | undefined {
  const cadences = ["month", "quarter", "year"] as const;
  return cadences.find(
    (each) => next && Math.abs(daysBetween(nextAfter(day, each), next)) <= CADENCES[each].slack,
  );
}

/** A receipt that says it repeats is enough, before there are charges to show it. */
function receiptPlans(
  { payments }: MerchantHistory,
  found: Plan[],
  { stated }: Sources,
  latest: Day,
): Plan[] {
  const plans: Plan[] = [];
  for (const payment of payments.toReversed()) {
    const said = stated.get(payment.purchaseId);
    const cadence = said && (cadenceUntil(payment.day, said.chargedOn) ?? said.cadence);
    if (!cadence || addDays(nextAfter(payment.day, cadence), CADENCES[cadence].grace) < latest) continue;
    const isKnown = [...found, ...plans].some((plan) =>
      plan.payments.some(
        ({ id, minor, day }) =>
          id === payment.id ||
          (plan.cadence === cadence &&
            (minor === payment.minor || cadenceUntil(payment.day, day) === cadence)),
      ),
    );
    if (!isKnown) plans.push({ cadence, payments: [payment], prices: [payment], varies: false });
  }
  return plans;
}

function recurringOf(history: MerchantHistory, sources: Sources): Recurring[] {
  const { merchant, merchantId, currency } = history;
  const latest = sources.latestOf(history.payments.at(-1)?.accountId ?? null);
  const found = findPlans(history, latest);
  return [...found, ...receiptPlans(history, found, sources, latest)].flatMap((plan) => {
    const last = plan.payments.at(-1);
    if (!last) return [];
    const next = nextAfter(last.day, plan.cadence);
    return {
      ...plan,
      id: last.id,
      merchant,
      merchantId,
      currency,
      minor: last.minor,
      isBill: isBill(history),
      next,
      choice: null,
      ...RUNNING,
    };
  });
}

const isAbout = (choice: Choice, plan: Recurring) =>
  choice.merchantId === plan.merchantId &&
  choice.currency === plan.currency &&
  choice.cadence === plan.cadence &&
  (plan.varies || plan.payments.some(({ minor }) => minor === choice.minor));

/** For one that was added, or was cancelled and has stopped. It has the merchant's payments near its price that no plan explains. */
function fromChoice(choice: Choice, found: Recurring[], { histories, today }: Sources): Recurring {
  const { id, merchant, merchantId, minor, currency, cadence, chargedOn, cancelledOn } = choice;
  const explained = new Set(found.flatMap(({ payments }) => payments.map((payment) => payment.id)));
  const history = histories.find((each) => each.merchantId === merchantId && each.currency === currency);
  const slack = history && ["subscriptions", "fitness"].includes(history.category) ? minor * NEAR_PRICE : 0;
  const payments = (history?.payments ?? []).filter(
    (payment) => !explained.has(payment.id) && Math.abs(payment.minor - minor) <= slack,
  );
  const first = chargedOn ?? payments.at(-1)?.day ?? cancelledOn ?? today;
  let periods = Math.max(0, Math.floor(daysBetween(first, today) / CADENCES[cadence].days) - 1);
  while (nextAfter(first, cadence, periods) < today) periods++;
  const next = nextAfter(first, cadence, periods);
  return {
    id,
    merchant,
    merchantId,
    minor,
    currency,
    cadence,
    payments,
    prices: [],
    varies: false,
    isBill: false,
    next,
    choice,
    ...RUNNING,
  };
}

/** One that the user did not add lasts, once it is taken up again, only as long as it charges. */
function hasLapsed({ choice, cancelledOn, payments, cadence }: Recurring, { latestOf }: Sources): boolean {
  const last = payments.at(-1);
  if (!last || cancelledOn || !choice?.cancelledOn || choice.chargedOn) return false;
  return addDays(nextAfter(last.day, cadence), CADENCES[cadence].grace) < latestOf(last.accountId);
}

/** All that recurs, with the user's word on each, by the day that it is next due. */
export function assembleRecurring(sources: Sources): Recurring[] {
  const free = new Set(sources.choices);
  const found = sources.histories
    .flatMap((history) => recurringOf(history, sources))
    .map((plan) => {
      const choice = [...free].find((each) => isAbout(each, plan));
      return choice && free.delete(choice) ? { ...plan, id: choice.id, choice } : plan;
    });
  const others = [...free].filter(({ chargedOn, cancelledOn }) => chargedOn || cancelledOn);
  return [...found, ...others.map((choice) => fromChoice(choice, found, sources))]
    .map((plan, _, all) => ({ ...plan, ...cancellationOf(plan, all, sources) }))
    .filter((plan) => !hasLapsed(plan, sources))
    .sort((a, b) => a.next.localeCompare(b.next) || a.merchant.localeCompare(b.merchant));
}

export const isCurrent = ({ choice, cancelledOn }: Recurring): boolean => !cancelledOn && !choice?.isNotOne;
