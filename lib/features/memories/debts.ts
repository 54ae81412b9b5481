import type { z } from "zod";
import { sumOf } from "@/lib/base/collections";
import { type Day, fromDbDate } from "@/lib/base/dates";
import { AppError, notFound } from "@/lib/base/errors";
import { formatMoney, toDecimal, toMinor } from "@/lib/base/money";
import { findTransactions, listTransactionIds, transactionsById } from "@/lib/features/bank";
import { db, type Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { Debt, newDebtSchema } from "./contract";
import { readCharges } from "./store/load";
import { changeMemories } from "./store/state";
import { findMemory, hasMemorySql } from "./view";

/** Oldest first. One whose memory is gone is left out until that comes back. */
export async function listDebts(userId: string): Promise<Debt[]> {
  const debts = await db().debt.findMany({ where: { userId } });
  if (debts.length === 0) return [];
  const ids = debts.map(({ sourceId }) => sourceId);
  const memories = await db().memory.findMany({
    where: { userId, OR: [{ id: { in: ids } }, { purchaseId: { in: ids } }] },
  });
  const payments = await transactionsById(
    userId,
    debts.flatMap(({ paymentIds }) => paymentIds),
  );
  return debts
    .flatMap(({ id, sourceId, debtor, amountMinor, currency, paymentIds }) => {
      const memory = memories.find(({ sourceIds }) => sourceIds.includes(sourceId));
      if (!memory) return [];
      const paid = sumOf(paymentIds.map((each) => Number(payments.get(each)?.amountMinor ?? 0)));
      const [amount, open] = [amountMinor, Math.max(0, Number(amountMinor) - paid)];
      const shown = { memoryId: memory.id, description: memory.description, date: fromDbDate(memory.date) };
      return {
        ...shown,
        id,
        debtor,
        currency,
        paymentIds,
        amount: toDecimal(amount, currency),
        open: toDecimal(open, currency),
      };
    })
    .sort((a, b) => a.date.localeCompare(b.date) || a.id.localeCompare(b.id));
}

export function addDebt(
  userId: string,
  { memoryId, debtor, amount }: z.infer<typeof newDebtSchema>,
): Promise<{ id: string }> {
  return changeMemories(userId, async (tx) => {
    const {
      id: sourceId,
      sourceIds,
      sourceDate,
      amountMinor: cost,
      currency,
    } = await findMemory({ userId, memoryId }, tx);
    const others = await tx.debt.findMany({ where: { userId, currency, sourceId: { in: sourceIds } } });
    const most = Number(cost) - sumOf(others.map(({ amountMinor }) => Number(amountMinor)));
    const amountMinor = amount ? toMinor(amount, currency) : most;
    if (amountMinor <= 0 || amountMinor > most)
      throw new AppError(
        "invalid",
        `Up to ${formatMoney({ minor: Math.max(0, most), currency })} of this memory can be owed.`,
      );
    // A payment that fits may have come already.
    await markDaysStale({ userId, days: [fromDbDate(sourceDate)] }, tx);
    return tx.debt.create({
      data: { userId, sourceId, debtor, amountMinor, currency },
      select: { id: true },
    });
  });
}

/** Today too, so that alerts are worked out again even when there is no payment. */
async function markPaymentsStale(tx: Tx, userId: string, ids: string[]): Promise<void> {
  const days = (await findTransactions(userId, { ids }, tx)).map(({ date }) => fromDbDate(date));
  await markDaysStale({ userId, days: [...days, fromDbDate(new Date())] }, tx);
}

/** Its payments count as money in again. */
export function deleteDebt(userId: string, id: string): Promise<void> {
  return changeMemories(userId, async (tx) => {
    const debt = await tx.debt.findFirst({ where: { id, userId } });
    if (!debt) throw notFound("debt");
    await tx.debt.delete({ where: { id } });
    await markPaymentsStale(tx, userId, debt.paymentIds);
  });
}

/** Says that a bank row pays back this debt, and so no other, or takes that back. */
export function setRepayment(
  userId: string,
  debtId: string,
  paymentId: string,
  isRepayment: boolean,
): Promise<void> {
  return changeMemories(userId, async (tx) => {
    for (const { id, paymentIds } of await tx.debt.findMany({
      where: { userId, OR: [{ id: debtId }, { paymentIds: { has: paymentId } }] },
    })) {
      const others = paymentIds.filter((each) => each !== paymentId);
      await tx.debt.update({
        where: { id },
        data: { paymentIds: id === debtId && isRepayment ? [...others, paymentId] : others },
      });
    }
    await markPaymentsStale(tx, userId, [paymentId]);
  });
}

/** Money in that counts as nothing else, and so could pay a debt. */
export async function listLooseCredits(userId: string, since: Day) {
  const ids = await listTransactionIds(userId, { since, except: hasMemorySql("transactionId") });
  return (await readCharges(userId, { ids }))
    .filter(({ minor, role }) => minor < 0 && role !== "card_payment" && role !== "funding")
    .map(({ id, date, minor, currency, descriptor }) => ({
      id,
      day: date,
      minor: -minor,
      currency,
      descriptor,
    }));
}
