// Until the user says whether two accounts are one, a row that both have counts once.
import { groupBy } from "@/lib/base/collections";
import { compareMerchants } from "@/lib/catalog/merchants";
import { assign } from "./assign";
import { between } from "./dated";
import type { Charge, Coverage } from "./types";
import { BETWEEN_EXPORTS, isCoveredOn } from "./windows";

export const mayShareAccount = (a: Charge, b: Charge): boolean =>
  a.accountId === b.accountId || a.mayBeIn.includes(b.accountId) || b.mayBeIn.includes(a.accountId);

function mayBeOneRow(a: Charge, b: Charge, coverage: Coverage[]): boolean {
  if (a.minor !== b.minor || a.currency !== b.currency) return false;
  if (a.descriptor !== b.descriptor && compareMerchants(a.merchant, b.merchant) !== "same") return false;
  const isCoveredBy = (own: Charge, { day }: Charge) => isCoveredOn(day, own, coverage);
  // Two kinds of export may date a row differently. Outside the days that they share, it is another coffee.
  return a.day === b.day || (a.layout !== b.layout && (isCoveredBy(a, b) || isCoveredBy(b, a)));
}

/** A hold gives way to its charge. Otherwise the newer account's row does, since the user may have edited the other. */
function repeatOf(a: Charge, b: Charge): Charge {
  if (a.isPending !== b.isPending) return a.isPending ? a : b;
  return a.accountId > b.accountId ? a : b;
}

/** The rows that repeat one of an account which theirs may be. `charges` are sorted by day. */
export function repeatsInDoubt(charges: Charge[], coverage: Coverage[]): Set<Charge> {
  const edges = charges
    .filter(({ mayBeIn }) => mayBeIn.length > 0)
    .flatMap((left) =>
      between(charges, left.day - BETWEEN_EXPORTS, left.day + BETWEEN_EXPORTS)
        .filter((right) => left.mayBeIn.includes(right.accountId) && mayBeOneRow(left, right, coverage))
        .map((right) => ({ left, right, score: -Math.abs(right.day - left.day) })),
    );
  const byAccounts = groupBy(edges, ({ left, right }) => `${left.accountId} ${right.accountId}`);
  const pairs = [...byAccounts.values()].flatMap((own) => assign(own));
  return new Set(pairs.map(({ left, right }) => repeatOf(left, right)));
}
