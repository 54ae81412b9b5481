import type { DoubtfulMatch, PairChoice } from "@/lib/features/memories/contract";

/** The pairs that are safe to link at once: one receipt, one charge that no other may own, and the same sum. */
export function plainPairs(matches: DoubtfulMatch[]): PairChoice["pairs"] {
  const claimed = matches.flatMap(({ charges }) => charges.map(({ transactionId }) => transactionId));
  return matches.flatMap(({ purchaseId, amount, currency, charges: [charge, ...others] }) => {
    if (!charge || others.length > 0 || charge.amount !== amount || charge.currency !== currency) return [];
    const { transactionId } = charge;
    return claimed.indexOf(transactionId) === claimed.lastIndexOf(transactionId)
      ? { purchaseId, transactionId }
      : [];
  });
}
