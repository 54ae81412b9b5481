// One purchase may be typed in, photographed and mailed.
import { groupBy } from "@/lib/base/collections";
import { isUnusual } from "./amount-fit";
import { assign } from "./assign";
import { between, inOrder } from "./dated";
import { likenessTo } from "./evidence";
import type { Receipt } from "./types";
import { BETWEEN_COPIES } from "./windows";

function isCopyOf(better: Receipt, copy: Receipt): boolean {
  const isSameSum = better.totalMinor === copy.totalMinor && better.currency === copy.currency;
  if (!isSameSum || !copy.totalMinor || better.isRefund !== copy.isRefund) return false;
  if (better.status === "cancelled" || better.payLater) return false;
  // A coffee paid in cash and one paid by card are two coffees.
  if (better.isCash !== copy.isCash && better.isTenderKnown && copy.isTenderKnown) return false;
  if (likenessTo(copy.merchant, better) !== "different") return true;
  // A logo is easily misread, and a few typed words may name no shop.
  return better.day === copy.day && isUnusual(copy) && !(better.merchant.brand && copy.merchant.brand);
}

function join(better: Receipt, copy: Receipt): Receipt {
  return {
    ...(copy.items.length > 0 && better.items.length === 0 ? { ...better, items: copy.items } : better),
    duplicateIds: [...better.duplicateIds, copy.id, ...copy.duplicateIds],
    aliases: [...better.aliases, copy.merchant],
    status: copy.status === "active" ? "active" : better.status,
    isCash: better.isCash || copy.isCash,
    isTenderKnown: better.isTenderKnown || copy.isTenderKnown,
  };
}

function joinTo(known: Receipt[], copies: Receipt[]): Receipt[] {
  if (copies.length === 0) return known;
  const pairs = assign(
    copies.flatMap((copy) =>
      between(known, copy.day - BETWEEN_COPIES, copy.day + BETWEEN_COPIES)
        .filter((better) => isCopyOf(better, copy))
        .map((better) => ({ left: better, right: copy, score: -Math.abs(better.day - copy.day) })),
    ),
  );
  const joined = new Set(pairs.flatMap(({ left, right }) => [left, right]));
  const single = [...known, ...copies].filter((receipt) => !joined.has(receipt));
  return [...single, ...pairs.map(({ left, right }) => join(left, right))].sort(inOrder);
}

/** Makes one receipt of a mail, its paper and its entry by hand, sorted by day. Two of one origin stay two. */
export function joinCopies(receipts: Receipt[]): Receipt[] {
  const byOrigin = groupBy(receipts.toSorted(inOrder), ({ origin }) => (origin === "export" ? null : origin));
  return ([null, "paper", "hand"] as const).map((origin) => byOrigin.get(origin) ?? []).reduce(joinTo);
}
