import { groupBy } from "@/lib/base/collections";
import { addDays, type Day } from "@/lib/base/dates";
import { DAYS_TO_POST } from "./posting";
import type { BankRow, Period } from "./statement";

/** The days that a file claims for one statement of one account. */
export interface Claim {
  account?: string | null;
  from?: Day | null;
  until?: Day | null;
}

/** Null when a claim is incomplete, or days are missing between two of them. */
function joined(claims: Claim[]): Period | null {
  let period: Period | null = null;
  for (const { from, until } of claims.toSorted((a, b) => (a.from ?? "").localeCompare(b.from ?? ""))) {
    if (!from || !until || from > until || (period && from > addDays(period.until, 1))) return null;
    const earlier: Period = period ?? { from, until };
    period = { from: earlier.from, until: [until, earlier.until].sort()[1] ?? until };
  }
  return period;
}

/** The period that holds for every account in the file. Some banks write nonsense, so the rows must bear it out. */
export function statedPeriod(claims: Claim[], rows: BankRow[]): Period | undefined {
  const [period, ...others] = [...groupBy(claims, ({ account }) => account).values()].map(joined);
  if (!period || others.some((other) => other?.from !== period.from || other.until !== period.until)) return;
  const [earliest, latest] = [addDays(period.from, -DAYS_TO_POST), addDays(period.until, DAYS_TO_POST)];
  const isWithin = (day: Day | null) => day !== null && day >= earliest && day <= latest;
  return rows.every(({ date, otherDate }) => isWithin(date) || isWithin(otherDate)) ? period : undefined;
}
