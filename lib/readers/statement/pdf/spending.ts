import { sumOf } from "@/lib/base/collections";
import { isShopping, type Spending, wordedDirection } from "../table/spending-sign";
import type { Reconciled } from "./reconcile";

/** What one piece of evidence weighs: a hint such as a shop's name, a word such as "Refund", or a card's debt. */
const [HINT, WORD, DEBT] = [1, 2, 4];

/** Which sign is spending, where the rows add up either way. Both, if their words do not tell. */
export function spendingOptions({ rows, signings, claims }: Reconciled, isCard: boolean): Spending[] {
  const [asWritten, mirror] = signings;
  if (!asWritten || !mirror) return [asWritten?.spending ?? "negative"];
  // Each piece of evidence counts up if negative amounts are spending, and down if positive ones are.
  const isNegative = asWritten.values.map((value) => (value < 0 ? 1 : -1));
  const votes = rows.map(({ row }, at) => {
    const wording = { text: row.texts.join(" "), labels: [] };
    const direction = wordedDirection(wording);
    const weight = direction ? (direction === "out" ? WORD : -WORD) : isShopping(wording) ? HINT : 0;
    return weight * (isNegative[at] ?? 0);
  });
  const balances = [...claims.openings, ...claims.closings];
  const owes =
    isCard && balances.some(({ mills, sign, direction }) => mills > 0 && sign !== "-" && !direction);
  const habit = owes ? (asWritten.ledger === "asset" ? -DEBT : DEBT) : isCard ? 0 : HINT;
  const weight = sumOf(votes) + Math.sign(sumOf(isNegative)) * HINT + habit;
  if (Math.abs(weight) < WORD + (isCard ? HINT : 0)) return ["negative", "positive"];
  return [weight > 0 ? "negative" : "positive"];
}
