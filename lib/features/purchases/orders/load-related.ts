import { addDays, fromDbDate, toDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { WITH_ITEMS } from "../items";
import { areNear, isLooseCancellation, MAX_DAYS_TO_CANCEL } from "./loose-cancellations";
import { type FiledReading, filedReadingSchema } from "./members";

export type Row = Prisma.PurchaseContextGetPayload<{ include: typeof WITH_ITEMS }>;
export type Touched = Pick<
  Row,
  "id" | "orderKey" | "sumKey" | "earlierSumKey" | "mayRepeat" | "merchant" | "date"
> &
  Partial<Pick<Row, "reading">>;

const present = (keys: (string | null)[]) => [...new Set(keys.filter((key) => key !== null))];

async function readingsWhere(tx: Tx, where: Prisma.PurchaseContextWhereInput) {
  const rows = await tx.purchaseContext.findMany({ where, select: { id: true, reading: true } });
  return rows.map(({ id, reading }) => ({ id, reading: filedReadingSchema.parse(reading) }));
}

/** Cancellations with no number have no key in common with their orders. These are the rows that they tie together. */
async function idsNearCancellations(tx: Tx, userId: string, touched: Touched[], loose: FiledReading[]) {
  const readings = touched.flatMap(({ reading }) => (reading ? filedReadingSchema.parse(reading) : []));
  const seeds = [...readings, ...touched.map(({ merchant, date }) => ({ merchant, date: fromDbDate(date) }))];
  const notices = [
    ...readings.filter(isLooseCancellation),
    ...loose.filter((notice) => seeds.some((seed) => areNear(seed, notice))),
  ];
  if (notices.length === 0) return [];
  const reach = MAX_DAYS_TO_CANCEL.named;
  const periods = notices.map(({ date }) => ({
    date: { gte: toDbDate(addDays(date, -reach)), lte: toDbDate(addDays(date, reach)) },
  }));
  // The user may have moved a purchase to another day.
  const nearby = await readingsWhere(tx, { userId, OR: [...periods, { editedAt: { not: null } }] });
  return nearby
    .filter(({ reading }) => notices.some((notice) => areNear(reading, notice)))
    .map(({ id }) => id);
}

/** Most rows that share a sum are unrelated, so a sum counts only when a row may repeat it, or a bill names it. */
async function repeatedSums(tx: Tx, userId: string, touched: Touched[]): Promise<string[]> {
  const sums = present(touched.map(({ sumKey }) => sumKey));
  const found = await tx.purchaseContext.findMany({
    where: { userId, OR: [{ mayRepeat: true, sumKey: { in: sums } }, { earlierSumKey: { in: sums } }] },
    select: { sumKey: true, earlierSumKey: true, mayRepeat: true },
  });
  return present(
    [...found, ...touched].flatMap(({ sumKey, earlierSumKey, mayRepeat }) => [
      mayRepeat ? sumKey : null,
      earlierSumKey,
    ]),
  );
}

export const IS_CANCELLATION = {
  status: "merged",
  reading: { path: ["kind"], equals: "cancellation" },
} satisfies Prisma.PurchaseContextWhereInput;

const looseCancellations = async (tx: Tx, userId: string) =>
  (await readingsWhere(tx, { userId, orderKey: null, ...IS_CANCELLATION })).map(({ reading }) => reading);

/** Those of these new rows that may be about the same order as another. Most are not, and need no settling. */
export async function mayBeRelated(tx: Tx, userId: string, rows: Touched[]): Promise<Touched[]> {
  if (rows.length === 0) return [];
  const loose = await looseCancellations(tx, userId);
  const sums = await repeatedSums(tx, userId, rows);
  const numbers = await tx.purchaseContext.groupBy({
    by: "orderKey",
    where: { userId, orderKey: { in: present(rows.map(({ orderKey }) => orderKey)) } },
    _count: true,
  });
  return rows.filter(
    ({ orderKey, sumKey, earlierSumKey, merchant, date }) =>
      earlierSumKey !== null ||
      numbers.some((group) => group.orderKey === orderKey && group._count > 1) ||
      (sumKey !== null && sums.includes(sumKey)) ||
      loose.some((notice) => areNear({ merchant, date: fromDbDate(date) }, notice)),
  );
}

/** The touched rows, and every row that may be about the same order as one of them. */
export async function loadRelated(tx: Tx, userId: string, touched: Touched[]): Promise<Row[]> {
  const loose = await looseCancellations(tx, userId);
  for (let known = touched; ; ) {
    const sums = await repeatedSums(tx, userId, known);
    const matches = [
      {
        id: { in: [...known.map(({ id }) => id), ...(await idsNearCancellations(tx, userId, known, loose))] },
      },
      { orderKey: { in: present(known.map(({ orderKey }) => orderKey)) } },
      { sumKey: { in: sums } },
      { earlierSumKey: { in: sums } },
    ];
    const rows = await tx.purchaseContext.findMany({ where: { userId, OR: matches }, include: WITH_ITEMS });
    const ids = new Set(known.map(({ id }) => id));
    if (rows.every(({ id }) => ids.has(id))) return rows;
    known = [...touched, ...rows];
  }
}
