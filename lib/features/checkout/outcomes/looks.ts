import type { Money } from "@/lib/base/money";
import type { Decision, DecisionLine } from "@/lib/platform/db/generated/client";
import { distanceOf, type Label, labelOf, likenessOf } from "./likeness";

/** Bought later than this, it is a new decision and the old skip stands. */
export const WATCH_DAYS = 90;

export const WITH_DECISION = {
  decision: { select: { website: true, amountMinor: true, currency: true, date: true, createdAt: true } },
} as const;

type StoredLine = DecisionLine & { decision: Pick<Decision, keyof typeof WITH_DECISION.decision.select> };

/** A line that the shopper looked at, ready to be compared. */
export type Look = StoredLine & { amount: Money; label: Label };

export function toLook(line: StoredLine): Look {
  const amount = { minor: Number(line.amountMinor), currency: line.decision.currency };
  const price = { ...amount, minor: Math.round(amount.minor / line.quantity) };
  return { ...line, amount, label: labelOf(line.name, price) };
}

/** A known product is the same thing in any shop. An order with no lines has only its shop and its total. */
function isSameThing(a: Look, b: Look): boolean {
  const isSameShop = a.decision.website === b.decision.website;
  if (!a.isNamed || !b.isNamed)
    return isSameShop && a.amount.currency === b.amount.currency && a.amount.minor === b.amount.minor;
  const mayBeOneShop = isSameShop || !a.decision.website || !b.decision.website;
  return (mayBeOneShop || Boolean(a.label.kind ?? b.label.kind)) && likenessOf(a.label, b.label) === "same";
}

/**
 * The `thingKey` that each line shares with an earlier look, if any. The closest pairs are made first, and no key
 * is given twice, since two lines of one cart are two things however alike their names.
 */
export function findThingKeys(lines: Look[], earlier: Look[], taken: string[]): Map<Look, string> {
  const pairs = lines.flatMap((line) =>
    earlier
      .filter((other) => isSameThing(line, other))
      .map((other) => ({ line, key: other.thingKey, distance: distanceOf(line.label, other.label) })),
  );
  const [keys, used] = [new Map<Look, string>(), new Set(taken)];
  for (const { line, key } of pairs.sort((a, b) => a.distance - b.distance)) {
    if (!key || keys.has(line) || used.has(key)) continue;
    keys.set(line, key);
    used.add(key);
  }
  return keys;
}
