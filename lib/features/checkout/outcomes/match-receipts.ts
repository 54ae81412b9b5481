import { groupBy } from "@/lib/base/collections";
import { type Day, daysBetween, fromDbDate } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { isShopOf } from "@/lib/catalog/products/sites";
import { distanceOf, type Label, likenessOf } from "./likeness";
import { type Look, WATCH_DAYS } from "./looks";

export interface Receipt {
  id: string;
  merchant: string;
  day: Day;
  /** The latest moment at which it can have been written. */
  writtenBy: Date;
  total: Money | null;
  items: { label: Label; quantity: number }[];
}

/** A mail server's clock may be a little behind ours. */
const CLOCK_SLACK_MS = 60_000;

function maySettle(receipt: Receipt, { decision, decidedOn, dismissedIds }: Look): boolean {
  const lookedOn = fromDbDate(decision.date);
  const isAfter =
    receipt.day > lookedOn ||
    (receipt.day === lookedOn && receipt.writtenBy.getTime() > decision.createdAt.getTime());
  const isInTime = daysBetween(fromDbDate(decidedOn ?? decision.date), receipt.day) <= WATCH_DAYS;
  return isAfter && isInTime && !dismissedIds.includes(receipt.id);
}

/** A mail was written when it says, and nothing was written after it arrived. */
export const writtenBy = (arrivedAt: Date, sentAt?: Date): Date =>
  new Date(Math.min(arrivedAt.getTime(), (sentAt ?? arrivedAt).getTime() + CLOCK_SLACK_MS));

/** With no names on one side, only the shop and the very total can say so. */
function hasSameTotal({ merchant, total, items }: Receipt, { isNamed, decision }: Look): boolean {
  return (
    (!isNamed || items.length === 0) &&
    total?.currency === decision.currency &&
    total.minor === Number(decision.amountMinor) &&
    isShopOf(merchant, decision.website)
  );
}

/** The looks that a receipt shows were bought. An item stands for as many things as its quantity, the closest first. */
export function looksHeldBy(receipt: Receipt, looks: Look[]): Look[] {
  const open = looks.filter((look) => maySettle(receipt, look));
  const held = new Set(open.filter((look) => hasSameTotal(receipt, look)));
  for (const { label, quantity } of receipt.items) {
    const closestFirst = open
      .filter((look) => look.isNamed && !held.has(look) && likenessOf(look.label, label) === "same")
      .sort((a, b) => distanceOf(a.label, label) - distanceOf(b.label, label));
    const things = [...groupBy(closestFirst, ({ thingKey }) => thingKey).values()];
    for (const look of things.slice(0, Math.ceil(quantity)).flat()) held.add(look);
  }
  return [...held];
}
