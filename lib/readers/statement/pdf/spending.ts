import { sumOf } from "@/lib/base/collections";
import { isShopping, type Spending, wordedDirection } from "../table/spending-sign";
import { textOf } from "./cells";
import type { AccountKind } from "./facts";
import type { Reconciled } from "./reconcile";
import { type Ledger, worthOf } from "./signs";

// Each piece of evidence counts up if negative amounts are spending, and down if positive ones are.

/** A hint such as a shop's name, a word such as "Refund", or the kind of account. */
const [HINT, WORD, KIND] = [1, 2, 4];

/** A card's balance is mostly owed, and a deposit account's mostly held. */
function weightOfBalances({ rows, claims }: Reconciled, ledger: Ledger, kind: AccountKind): number {
  const hasEnds = claims.openings.length > 0 && claims.closings.length > 0;
  const running = rows.flatMap(({ balance }) => balance ?? []);
  const balances = hasEnds ? [...claims.openings, ...claims.closings] : running;
  const unmarked = balances.filter(({ mills, direction }) => mills > 0 && !direction);
  const usual = unmarked.find(({ sign }) => sign !== "-");
  const [telling] = usual ? [usual] : unmarked;
  if (!telling || kind === "unknown" || (kind === "deposit" && !usual)) return 0;
  const isHeld = worthOf(telling, ledger) > 0;
  // With a minus, a card's balance is a debt as some countries write it, or a credit as others do.
  return (isHeld === (kind === "deposit") ? 1 : -1) * (usual ? KIND : WORD);
}

/** Which sign is spending, where the rows add up either way. Both, if their words do not tell. */
export function spendingOptions(reconciled: Reconciled, kind: AccountKind): Spending[] {
  const [asWritten, mirror] = reconciled.signings;
  if (!asWritten || !mirror) return [asWritten?.spending ?? "negative"];
  const isNegative = asWritten.values.map((value) => (value < 0 ? 1 : -1));
  const votes = reconciled.rows.map(({ row }, at) => {
    const wording = { text: textOf(row.words), labels: [] };
    const direction = wordedDirection(wording);
    const weight = direction ? (direction === "out" ? WORD : -WORD) : isShopping(wording) ? HINT : 0;
    return weight * (isNegative[at] ?? 0);
  });
  // Most of a card's rows are spending. Elsewhere, mostly positive ones may be a saver's deposits.
  const lead = Math.max(kind === "card" ? -WORD : 0, Math.min(sumOf(isNegative), WORD));
  const weight = sumOf(votes) + lead + weightOfBalances(reconciled, asWritten.ledger, kind);
  if (Math.abs(weight) < WORD + (kind === "card" ? HINT : 0)) return ["negative", "positive"];
  return [weight > 0 ? "negative" : "positive"];
}
