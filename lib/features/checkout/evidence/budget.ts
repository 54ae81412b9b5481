import { daysBetween } from "@/lib/base/dates";
import { isAccessory } from "@/lib/catalog/products/terms";
import { limitsFor } from "@/lib/catalog/rules/limit-scope";
import type { LimitStatus } from "@/lib/catalog/rules/types";
import { closenessOf } from "./closeness";
import type { Facts, Line, Purchase } from "./facts";
import type { Caveats, Finding, Signal } from "./finding";
import { isAbove, PRICE, sizeOf } from "./price-scale";
import { thingsOf } from "./things";
import { sumOf } from "./wording";

const STALE_AFTER_DAYS = 7;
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
    return isAbove(cost, left) && sizeOf(cost) > PRICE.small ? "overLimit" : "otherCurrency";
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

function caveatsOf(
  { otherCurrencies }: LimitStatus,
  { latestBankDay, hasUnimportedCard, purchase }: Facts,
): Caveats {
  const isStale = latestBankDay && daysBetween(latestBankDay, purchase.day) > STALE_AFTER_DAYS;
  return { staleSince: isStale ? latestBankDay : null, hasUnimportedCard, otherCurrencies };
}

/** One finding for each limit that the cart touches. `passed` lines add to the sum, but only `weighed` ones raise it. */
export function findLimits(weighed: Line[], passed: Line[], facts: Facts): Finding[] {
  const { lines } = facts.purchase;
  const statusesByLine = new Map(lines.map((line) => [line, statusesFor(line, facts)]));
  const touched = new Set([...weighed, ...lines].flatMap((line) => statusesByLine.get(line) ?? []));
  return [...touched].map((status) => {
    const counts = (line: Line) => statusesByLine.get(line)?.includes(status);
    const atStake = weighed.some(counts) ? [...weighed, ...passed].filter(counts) : [];
    const counted = atStake.length > 0 ? atStake : lines.filter(counts);
    return {
      type: "limit",
      signal: signalOf(status, atStake, facts.purchase),
      status,
      cost: sumOf(counted, facts.purchase.total.currency),
      isEstimate: counted.some((line) => line.isEstimate),
      isPartOfCart: counted.length < lines.length,
      caveats: caveatsOf(status, facts),
    };
  });
}
