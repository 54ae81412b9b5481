import { groupBy } from "@/lib/base/collections";
import { addDays, type Day, dayIn, daysBetween, fromDbDate } from "@/lib/base/dates";
import { db, type Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { getUser } from "@/lib/platform/users";
import { joinStretches, lengthOf, type Stretch, spanOf, widened } from "./overlap/stretches";
import { SCRIPT_LAYOUT } from "./row";

export interface Covered extends Stretch {
  accountId: string;
}

/** A file that states no period ends at its last row, so a long weekend between two files is no gap. */
const QUIET_DAYS = 4;

/** A shorter one between two files is more likely a week without a purchase. */
const SHORTEST_GAP_DAYS = 8;
/** A month's statement, and a few days to fetch it. */
const FRESH_DAYS = 35;

/** The imports that list all that happened on their days. A script sends what it likes. */
export const COMPLETE_IMPORTS = {
  OR: [{ layout: { not: SCRIPT_LAYOUT } }, { isPeriodStated: true }],
} satisfies Prisma.BankImportWhereInput;

interface Dated {
  firstDay: Date;
  lastDay: Date;
}

export const stretchOf = ({ firstDay, lastDay }: Dated): Stretch => ({
  from: fromDbDate(firstDay),
  until: fromDbDate(lastDay),
});

/** The stretches of days for which an account's rows are all known: in order, and with a gap between any two. */
export async function listCoverage(userId: string): Promise<Covered[]> {
  const imports = await db().bankImport.findMany({
    where: { account: { userId }, ...COMPLETE_IMPORTS },
    select: { accountId: true, firstDay: true, lastDay: true },
  });
  return [...groupBy(imports, ({ accountId }) => accountId)].flatMap(([accountId, own]) =>
    joinStretches(own.map(stretchOf), QUIET_DAYS).map((stretch) => ({ accountId, ...stretch })),
  );
}

interface AccountCoverage {
  accountId: string;
  firstDay: Day;
  /** Of its rows, or of what its files say that they cover. */
  latestDay: Day;
  /** Days between those two that no file covers. */
  gaps: Stretch[];
  /** From the latest day to the user's today. */
  daysBehind: number;
  isStale: boolean;
}

function gapsIn(covered: Stretch[]): Stretch[] {
  return covered
    .slice(1)
    .map((next, index) => ({
      from: addDays(covered[index]?.until ?? next.from, 1),
      until: addDays(next.from, -1),
    }))
    .filter((gap) => lengthOf(gap) >= SHORTEST_GAP_DAYS);
}

/** How complete and how fresh each account is. One with no rows and no files is left out. */
export async function listAccountCoverage(userId: string): Promise<AccountCoverage[]> {
  const [user, covered, rows] = await Promise.all([
    getUser(userId),
    listCoverage(userId),
    db().transaction.groupBy({
      by: "accountId",
      where: { userId },
      _min: { date: true },
      _max: { date: true },
    }),
  ]);
  const today = dayIn(user.timeZone);
  const ofRows = rows.flatMap(({ accountId, _min, _max }) =>
    _min.date && _max.date ? { accountId, ...stretchOf({ firstDay: _min.date, lastDay: _max.date }) } : [],
  );
  return [...groupBy([...covered, ...ofRows], ({ accountId }) => accountId)].map(([accountId, all]) => {
    const { from: firstDay, until: latestDay } = spanOf(all.flatMap(({ from, until }) => [from, until]));
    const gaps = gapsIn(covered.filter((stretch) => stretch.accountId === accountId));
    const daysBehind = Math.max(0, daysBetween(latestDay, today));
    return { accountId, firstDay, latestDay, gaps, daysBehind, isStale: daysBehind > FRESH_DAYS };
  });
}

/** Call when these days come to be covered, or cease to be. */
export function markCoverageStale(tx: Tx, userId: string, stretches: Stretch[]): Promise<void> {
  const days = stretches
    .map((stretch) => widened(stretch, QUIET_DAYS))
    .flatMap(({ from, until }) => [from, until]);
  return markDaysStale({ userId, days }, tx);
}
