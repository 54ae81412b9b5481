import { addDays, type Day, laterOf, toDbDate } from "@/lib/base/dates";
import { roughDollars, toMinor } from "@/lib/base/money";
import { listAccountNames, listCoverage, listPendingIds } from "@/lib/features/bank";
import { listTerms } from "@/lib/features/documents";
import { listCards } from "@/lib/features/loyalty";
import { listDebts, listLooseCredits, listOwedRefunds, listPayments } from "@/lib/features/memories";
import { db } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";
import { loadOrders } from "./load-orders";
import { REACH, type Records } from "./records";
import { returnThresholdOf } from "./settings";
import { loadRecurring } from "./subscriptions/load";

/** Reads only what could still be open, so its cost does not grow with the years. */
export async function loadRecords(user: User, today: Day): Promise<Records> {
  const { id: userId, currency } = user;
  const [recent, since] = [addDays(today, -REACH.dispute), addDays(today, -REACH.returns)];
  const threshold = { minor: toMinor(await returnThresholdOf(user), currency), currency };
  const dated = await db().itemDates.findMany({
    where: { userId, OR: [{ returnBy: { gte: toDbDate(today) } }, { returnedOn: { gte: toDbDate(since) } }] },
  });
  const purchaseIds = dated.map(({ purchaseId }) => purchaseId);
  const payments = await listPayments(userId, { recent, since, largeMinor: threshold.minor, purchaseIds });
  const owed = await listOwedRefunds(userId, addDays(today, -REACH.refund));
  const terms = await listTerms(userId, since);
  const debts = (await listDebts(userId)).filter(({ open }) => Number(open) > 0);
  return {
    today,
    payments,
    owed,
    terms,
    debts,
    pendingIds: new Set(await listPendingIds(userId, toDbDate(recent))),
    orders: await loadOrders(
      userId,
      [...payments, ...owed].flatMap(({ purchaseId }) => purchaseId ?? []),
      terms,
    ),
    cards: await listCards(userId),
    recurring: await loadRecurring(userId, today),
    credits: debts[0] ? await listLooseCredits(userId, laterOf(debts[0].date, since)) : [],
    coverage: await listCoverage(userId),
    accounts: new Map((await listAccountNames(userId)).map(({ id, name }) => [id, name])),
    returnThreshold: roughDollars(threshold) ?? 0,
  };
}
