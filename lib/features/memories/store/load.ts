import { fromDbDate } from "@/lib/base/dates";
import { parseItems } from "@/lib/catalog/item";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { dateOfDay } from "../reconcile/dated";
import { toCharge } from "../reconcile/to-charge";
import { toReceipt } from "../reconcile/to-receipt";
import { type Charge } from "../reconcile/types";
import { type Choices } from "../reconcile/types";
import { type Receipt } from "../reconcile/types";
import type { Span } from "../reconcile/windows";

/** PGlite answers nobody else during a query, so long lists are read in slices of about this many rows. */
const ROWS_PER_READ = 500;

type DateRange = { gte?: Date; lte?: Date };

/** Null stands for all days. */
export const rangeOf = (span: Span | null): DateRange =>
  span ? { gte: dateOfDay(span.from), lte: dateOfDay(span.until) } : {};

async function readInSlices<T>(
  days: { date: Date; _count: number }[],
  read: (range: DateRange) => Promise<T[]>,
): Promise<T[]> {
  const slices: T[][] = [];
  let from: Date | undefined;
  let rows = 0;
  for (const [index, { date, _count }] of days.entries()) {
    from ??= date;
    rows += _count;
    if (rows < ROWS_PER_READ && index < days.length - 1) continue;
    if (slices.length > 0) await yieldToRequests();
    slices.push(await read({ gte: from, lte: date }));
    [from, rows] = [undefined, 0];
  }
  return slices.flat();
}

const numberOrNull = (value: bigint | null) => (value === null ? null : Number(value));
const dayOrNull = (date: Date | null) => date && fromDbDate(date);

type ReadOptions<Order> = { orderBy?: Order[]; take?: number };

export async function readCharges(
  where: Prisma.TransactionWhereInput & { userId: string },
  options: ReadOptions<Prisma.TransactionOrderByWithRelationInput> = {},
): Promise<Charge[]> {
  const rows = await db().transaction.findMany({
    where,
    include: { account: { select: { name: true } } },
    ...options,
  });
  return rows.map((row) =>
    toCharge({
      ...row,
      accountName: row.account.name,
      date: fromDbDate(row.date),
      amountMinor: Number(row.amountMinor),
      originalAmountMinor: numberOrNull(row.originalAmountMinor),
    }),
  );
}

const COUNTABLE: Receipt["status"][] = ["active", "review", "cancelled"];

export async function readReceipts(
  where: Prisma.PurchaseContextWhereInput & { userId: string },
): Promise<Receipt[]> {
  const rows = await db().purchaseContext.findMany({
    where,
    include: { email: { select: { fingerprint: true } } },
  });
  return rows.flatMap((row) => {
    const status = COUNTABLE.find((countable) => countable === row.status);
    if (!status) return [];
    return toReceipt({
      ...row,
      status,
      fingerprint: row.email.fingerprint,
      amountMinor: numberOrNull(row.amountMinor),
      chargedMinor: numberOrNull(row.chargedMinor),
      date: fromDbDate(row.date),
      stayFrom: dayOrNull(row.stayFrom),
      stayUntil: dayOrNull(row.stayUntil),
      items: parseItems(row.items),
    });
  });
}

async function loadReceipts(userId: string, span: Span | null): Promise<Receipt[]> {
  const date = rangeOf(span);
  const days = await db().purchaseContext.groupBy({
    by: "date",
    where: { userId, date },
    orderBy: { date: "asc" },
    _count: true,
  });
  const dated = await readInSlices(days, (slice) => readReceipts({ userId, date: slice }));
  if (!date.gte) return dated;
  const staysOn = [{ stayFrom: { gte: date.gte } }, { stayUntil: { gte: date.gte } }];
  return [...dated, ...(await readReceipts({ userId, date: { lt: date.gte }, OR: staysOn }))];
}

async function loadCharges(userId: string, span: Span | null): Promise<Charge[]> {
  const where = { userId, date: rangeOf(span) };
  const days = await db().transaction.groupBy({ by: "date", where, orderBy: { date: "asc" }, _count: true });
  return readInSlices(days, (date) => readCharges({ userId, date }));
}

async function loadChoices(userId: string): Promise<Choices> {
  const pairs = await db().pairChoice.findMany({ where: { userId } });
  const edits = await db().memoryEdit.findMany({
    where: { userId, ruling: { not: null } },
    select: { id: true, ruling: true },
  });
  return { pairs, counting: new Map(edits.flatMap(({ id, ruling }) => (ruling ? [[id, ruling]] : []))) };
}

export async function loadInputs(userId: string, span: Span | null) {
  return {
    receipts: await loadReceipts(userId, span),
    charges: await loadCharges(userId, span),
    choices: await loadChoices(userId),
  };
}

/** The signature of each stored memory whose record is dated within the span, by id. */
export async function loadSignatures(userId: string, span: Span | null): Promise<Map<string, string>> {
  const days = await db().memory.groupBy({
    by: "sourceDate",
    where: { userId, sourceDate: rangeOf(span) },
    orderBy: { sourceDate: "asc" },
    _count: true,
  });
  const rows = await readInSlices(
    days.map(({ sourceDate, _count }) => ({ date: sourceDate, _count })),
    (sourceDate) =>
      db().memory.findMany({ where: { userId, sourceDate }, select: { id: true, signature: true } }),
  );
  return new Map(rows.map(({ id, signature }) => [id, signature]));
}
