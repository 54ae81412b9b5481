import { dayNumber, dayOrNull, fromDbDate } from "@/lib/base/dates";
import { minorOrNull } from "@/lib/base/money";
import {
  annotationsSchema,
  countTransactionsByDay,
  DEFAULT_ACCOUNT,
  findTransactions,
  listCoverage,
  type TransactionQuery,
} from "@/lib/features/bank";
import { documentFacts } from "@/lib/features/documents";
import { countPurchasesByDay, findPurchases, type PurchaseQuery } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { dateOfDay } from "../reconcile/dated";
import { toCharge } from "../reconcile/to-charge";
import { toReceipt } from "../reconcile/to-receipt";
import type { Charge, Choices, Coverage, Receipt } from "../reconcile/types";
import type { Span } from "../reconcile/windows";
import { loadStandingChoices } from "../standing/stored";
import { loadCounting } from "./edits";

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

export async function readCharges(userId: string, query: TransactionQuery): Promise<Charge[]> {
  const rows = await findTransactions(userId, query);
  return rows.map((row) =>
    toCharge({
      ...row,
      // The default account may hold any bank's rows, so its name says nothing about them.
      accountName: row.account.identity === DEFAULT_ACCOUNT ? DEFAULT_ACCOUNT : row.account.name,
      mayBeIn: row.account.mayBe,
      date: fromDbDate(row.date),
      amountMinor: Number(row.amountMinor),
      annotations: row.annotations === null ? undefined : annotationsSchema.parse(row.annotations),
      originalAmountMinor: minorOrNull(row.originalAmountMinor),
    }),
  );
}

const COUNTABLE: Receipt["status"][] = ["active", "review", "cancelled"];

export async function readReceipts(userId: string, query: PurchaseQuery): Promise<Receipt[]> {
  const rows = await findPurchases(userId, query);
  const documents = await documentFacts(
    userId,
    rows.map(({ documentId }) => documentId),
  );
  return rows.flatMap((row) => {
    const status = COUNTABLE.find((countable) => countable === row.status);
    if (!status) return [];
    return toReceipt({
      ...row,
      status,
      fingerprint: documents.get(row.documentId)?.fingerprint ?? "",
      refundBy: documents.get(row.documentId)?.terms.refundBy,
      amountMinor: minorOrNull(row.amountMinor),
      chargedMinor: minorOrNull(row.chargedMinor),
      date: fromDbDate(row.date),
      stayFrom: dayOrNull(row.stayFrom),
      stayUntil: dayOrNull(row.stayUntil),
    });
  });
}

async function loadReceipts(userId: string, span: Span | null): Promise<Receipt[]> {
  const date = rangeOf(span);
  const dated = await readInSlices(await countPurchasesByDay(userId, date), (days) =>
    readReceipts(userId, { days }),
  );
  if (!date.gte) return dated;
  return [...dated, ...(await readReceipts(userId, { days: { lt: date.gte }, stayDays: { gte: date.gte } }))];
}

async function loadCharges(userId: string, span: Span | null): Promise<Charge[]> {
  return readInSlices(await countTransactionsByDay(userId, rangeOf(span)), (days) =>
    readCharges(userId, { days }),
  );
}

async function loadChoices(userId: string): Promise<Choices> {
  const debts = await db().debt.findMany({ where: { userId } });
  return {
    repayments: new Map(
      debts.flatMap(({ paymentIds, sourceId }) => paymentIds.map((id) => [id, sourceId] as const)),
    ),
    pairs: await db().pairChoice.findMany({ where: { userId } }),
    counting: await loadCounting(userId),
    household: await loadHousehold(userId),
    standing: await loadStandingChoices(userId),
  };
}

export async function loadHousehold(userId: string): Promise<Set<string>> {
  const people = await db().personChoice.findMany({ where: { userId, isHousehold: true } });
  return new Set(people.map(({ key }) => key));
}

async function loadCoverage(userId: string): Promise<Coverage[]> {
  return (await listCoverage(userId)).map(({ accountId, from, until }) => ({
    accountId,
    from: dayNumber(from),
    until: dayNumber(until),
  }));
}

export async function loadInputs(userId: string, span: Span | null) {
  return {
    receipts: await loadReceipts(userId, span),
    charges: await loadCharges(userId, span),
    choices: await loadChoices(userId),
    coverage: await loadCoverage(userId),
  };
}

/** The signature and the day of each stored memory whose record is dated within the span, by id. */
export async function loadSignatures(userId: string, span: Span | null) {
  const days = await db().memory.groupBy({
    by: "sourceDate",
    where: { userId, sourceDate: rangeOf(span) },
    orderBy: { sourceDate: "asc" },
    _count: true,
  });
  const rows = await readInSlices(
    days.map(({ sourceDate, _count }) => ({ date: sourceDate, _count })),
    (sourceDate) =>
      db().memory.findMany({
        where: { userId, sourceDate },
        select: { id: true, signature: true, sourceDate: true },
      }),
  );
  return new Map(
    rows.map(({ id, signature, sourceDate }) => [id, { signature, day: dayNumber(fromDbDate(sourceDate)) }]),
  );
}
