import { daysBetween, formatDay } from "@/lib/dates";
import { limitsFor } from "@/lib/notes/limit-scope";
import type { LimitStatus } from "@/lib/notes/types";
import { isAccessory } from "@/lib/products/terms";
import { closenessOf } from "./closeness";
import type { Facts, Finding, Line, Purchase, Signal } from "./facts";
import { PRICE, sizeOf } from "./price-scale";
import { thingsOf } from "./things";
import { costOf, during, money, sumOf } from "./wording";

const STALE_AFTER_DAYS = 7;
/** A price in another currency is never converted, but this much above what is left, no rate would save it. */
const BEYOND_ANY_RATE = 1.3;
const MOST_OF_WHAT_IS_LEFT = 0.75;

/** The limits that a line counts toward, narrowest first. */
export function statusesFor(line: Line, { purchase, budget }: Facts): LimitStatus[] {
  const limits = budget.map((status) => status.limit);
  const choices = thingsOf(line, purchase).map((thing) => limitsFor(thing, limits));
  const closest = choices.find(([narrowest]) => narrowest?.scope === "topic") ?? choices[0] ?? [];
  return closest.flatMap((limit) => budget.filter((status) => status.limit === limit));
}

function signalOf({ limit, left }: LimitStatus, lines: Line[], purchase: Purchase): Signal {
  const cost = sumOf(lines, purchase.total.currency);
  if (cost.minor === 0) return "context";
  if (cost.currency !== left.currency)
    return sizeOf(cost) > Math.max(sizeOf(left) * BEYOND_ANY_RATE, PRICE.small)
      ? "overLimit"
      : "otherCurrency";
  if (cost.minor <= left.minor) {
    return cost.minor > left.minor * MOST_OF_WHAT_IS_LEFT ? "mostOfLimit" : "withinLimit";
  }
  // Small change does not break a whole month's budget, though it does break a limit on that very thing.
  const isNamed = lines.some((line) => closenessOf(limit.topic, line, purchase) === "named");
  const isAccessories = lines.every(({ product }) => product && isAccessory(product));
  const smallChange = isAccessories && limit.scope !== "topic" ? PRICE.small : PRICE.trivial;
  if (!isNamed && sizeOf(cost) < smallChange) return "mostOfLimit";
  return cost.minor - left.minor > limit.amount.minor / 2 ? "farOverLimit" : "overLimit";
}

/** Why the true figure may be lower than the one given. */
function caveatOf({ otherCurrencies }: LimitStatus, facts: Facts): string {
  const { latestBankDay, purchase } = facts;
  const isStale = latestBankDay && daysBetween(latestBankDay, purchase.day) > STALE_AFTER_DAYS;
  const caveats = [
    isStale && `bank data may be stale: it ends on ${formatDay(latestBankDay)}`,
    facts.hasUnimportedCard && "payments go to a card that was never imported",
    otherCurrencies.length > 0 && `not counting ${otherCurrencies.map(money).join(" and ")}`,
  ].filter(Boolean);
  return caveats.length > 0 ? ` (${caveats.join("; ")})` : "";
}

function standingOf({ limit, left }: LimitStatus): string {
  const name = `${money(limit.amount)} ${limit.label} limit in ${limit.note}`;
  return left.minor < 0
    ? `Your ${name} is already ${money({ ...left, minor: -left.minor })} over ${during(limit.period)}`
    : `Your ${name} has ${money(left)} left ${during(limit.period)}`;
}

function effectOf({ left }: LimitStatus, lines: Line[], { purchase }: Facts): string {
  const { currency } = purchase.total;
  if (currency !== left.currency) return `, and this is priced in ${currency}`;
  const subject = lines.length < purchase.lines.length ? "the items that count toward it cost" : "this costs";
  const excess = sumOf(lines, currency).minor - left.minor;
  const isOver = excess > 0 && left.minor > 0 && !lines.some((line) => line.isEstimate);
  return `, and ${subject} ${costOf(lines, currency)}${isOver ? `, which is ${money({ minor: excess, currency })} more` : ""}`;
}

/** One finding for each limit that the cart touches. Only the `weighed` lines can count against it. */
export function findLimits(weighed: Line[], facts: Facts): Finding[] {
  const { lines } = facts.purchase;
  const statusesByLine = new Map(lines.map((line) => [line, statusesFor(line, facts)]));
  const touched = new Set([...weighed, ...lines].flatMap((line) => statusesByLine.get(line) ?? []));
  return [...touched].map((status) => {
    const counts = (line: Line) => statusesByLine.get(line)?.includes(status);
    const atStake = weighed.filter(counts);
    const effect = effectOf(status, atStake.length > 0 ? atStake : lines.filter(counts), facts);
    return {
      kind: "budget",
      signal: signalOf(status, atStake, facts.purchase),
      text: `${standingOf(status)}${effect}${caveatOf(status, facts)}.`,
    };
  });
}
