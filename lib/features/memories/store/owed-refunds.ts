import { type Day, fromDbDate, toDbDate } from "@/lib/base/dates";
import { db, type Tx } from "@/lib/platform/db";
import { dateOfDay } from "../reconcile/dated";
import type { OwedRefund } from "../reconcile/owed-refunds";
import type { Span } from "../reconcile/windows";
import { rangeOf } from "./load";

export async function writeOwedRefunds(
  tx: Tx,
  userId: string,
  span: Span | null,
  owed: OwedRefund[],
): Promise<void> {
  await tx.owedRefund.deleteMany({
    where: {
      userId,
      OR: [
        span ? { date: rangeOf(span) } : { userId },
        { purchaseId: { in: owed.map(({ receipt }) => receipt.id) } },
      ],
    },
  });
  if (owed.length === 0) return;
  await tx.owedRefund.createMany({
    data: owed.map(({ receipt, minor, paidMinor, dueDay, original, isOverdue }) => ({
      userId,
      purchaseId: receipt.id,
      date: toDbDate(receipt.date),
      dueDate: dateOfDay(dueDay),
      amountMinor: minor,
      paidMinor,
      currency: receipt.currency,
      originalId: original?.source.id,
      accountId: original?.charge?.accountId,
      isOverdue,
    })),
  });
}

export async function listOwedRefunds(userId: string, since: Day) {
  const rows = await db().owedRefund.findMany({
    where: { userId, date: { gte: toDbDate(since) } },
    omit: { userId: true },
  });
  return rows.map(({ date, dueDate, amountMinor, paidMinor, ...row }) => ({
    ...row,
    day: fromDbDate(date),
    dueDay: fromDbDate(dueDate),
    minor: Number(amountMinor),
    paidMinor: Number(paidMinor),
  }));
}
