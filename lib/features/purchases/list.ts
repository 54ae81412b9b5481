import { z } from "zod";
import { daySchema, fromDbDate } from "@/lib/base/dates";
import { notFound } from "@/lib/base/errors";
import { toDecimal } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import { type Item, Prisma, type PurchaseContext } from "@/lib/platform/db/generated/client";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import {
  type Purchase,
  type PurchaseDetail,
  type PurchaseFilter,
  type PurchaseRef,
  purchaseSchema,
} from "./contract";
import { WITH_ITEMS } from "./items";
import { listSourcesOfPurchase } from "./sources";

const SHOWN: Purchase["status"][] = ["active", "review", "cancelled"];
const MAX_SEARCH_WORDS = 8;
const cursorSchema = z.tuple([daySchema, z.uuid()]);

/** SQL for "a charge has confirmed this receipt", which only the memories above this feature know. */
type Counted = (id: Prisma.Sql) => Prisma.Sql;

/** A receipt that a charge has confirmed waits for nobody. */
const statusSql = (counted?: Counted) =>
  counted
    ? Prisma.sql`CASE WHEN status = 'review' AND ${counted(Prisma.sql`p.id`)} THEN 'active' ELSE status::text END`
    : Prisma.sql`status::text`;

type ShownStatus = { id: string; status: PurchaseContext["status"] };

/** The schema picks out the columns that are shown. */
function toPurchase(row: Omit<PurchaseContext, "reading"> & { items: Item[] }): Purchase {
  const { amountMinor, chargedMinor, currency } = row;
  return purchaseSchema.parse({
    ...row,
    amount: amountMinor === null ? null : toDecimal(amountMinor, currency),
    paidFromCredit:
      amountMinor === null || chargedMinor === null ? null : toDecimal(amountMinor - chargedMinor, currency),
    emailId: row.documentId,
    date: fromDbDate(row.date),
    deliveryDate: row.deliveryDate && fromDbDate(row.deliveryDate),
    doubt: row.status === "review" ? row.doubt : null,
    isEdited: row.editedAt !== null,
  });
}

const SEARCHED_TEXT = Prisma.sql`lower(concat_ws(' ', merchant, "orderId", description,
  (SELECT string_agg(name, ' ') FROM "Item" WHERE "purchaseId" = p.id)))`;

interface ListOptions extends PurchaseFilter {
  userId: string;
  limit: number;
  cursor?: string;
  counted?: Counted;
}

function findIds({ userId, q = "", kind, status, limit, cursor, counted }: ListOptions) {
  const after = decodeCursor(cursor, cursorSchema);
  const words = q.replaceAll("\0", "").split(/\s+/).filter(Boolean).slice(0, MAX_SEARCH_WORDS);
  const conditions = [
    Prisma.sql`"userId" = ${userId}`,
    Prisma.sql`${statusSql(counted)} IN (${Prisma.join(status ? [status] : SHOWN)})`,
    ...(kind ? [Prisma.sql`kind::text = ${kind}`] : []),
    ...(after ? [Prisma.sql`(date, id) < (${after[0]}::text::date, ${after[1]})`] : []),
    ...words.map((word) => Prisma.sql`strpos(${SEARCHED_TEXT}, lower(${word})) > 0`),
  ];
  return db().$queryRaw<ShownStatus[]>`
    SELECT id, ${statusSql(counted)} AS status FROM "PurchaseContext" p WHERE ${Prisma.join(conditions, " AND ")}
    ORDER BY date DESC, id DESC LIMIT ${limit + 1}`;
}

/** Newest first. */
export async function listPurchases(options: ListOptions): Promise<Page<Purchase>> {
  const statuses = new Map((await findIds(options)).map(({ id, status }) => [id, status]));
  const rows = await db().purchaseContext.findMany({
    where: { userId: options.userId, id: { in: [...statuses.keys()] } },
    omit: { reading: true },
    include: WITH_ITEMS,
    orderBy: [{ date: "desc" }, { id: "desc" }],
  });
  const purchases = rows.map((row) => toPurchase({ ...row, status: statuses.get(row.id) ?? row.status }));
  return toPage(purchases, options.limit, ({ date, id }) => [date, id]);
}

/** The ids of the receipts that wait for a yes, but for those in `counted`, which a charge has confirmed. */
export const unsureReceiptsSql = (userId: string, counted: Counted): Prisma.Sql => Prisma.sql`
  SELECT id FROM "PurchaseContext" p WHERE "userId" = ${userId} AND status = 'review' AND NOT ${counted(Prisma.sql`p.id`)}`;

/** In the order of `ids`. */
export async function purchaseViewsOf(userId: string, ids: string[]): Promise<Purchase[]> {
  const rows = await db().purchaseContext.findMany({
    where: { userId, id: { in: ids } },
    omit: { reading: true },
    include: WITH_ITEMS,
  });
  return rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(toPurchase);
}

export async function countPurchasesToReview(userId: string, counted: Counted): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM (${unsureReceiptsSql(userId, counted)}) unsure`;
  return row?.count ?? 0;
}

export async function findPurchase(
  { userId, purchaseId }: PurchaseRef,
  counted: Counted,
): Promise<PurchaseDetail | null> {
  const [shown] = await db().$queryRaw<ShownStatus[]>`
    SELECT id, ${statusSql(counted)} AS status FROM "PurchaseContext" p WHERE id = ${purchaseId} AND "userId" = ${userId}`;
  const row = await db().purchaseContext.findFirst({
    where: { id: purchaseId, userId, status: { in: SHOWN } },
    include: WITH_ITEMS,
  });
  if (!row) return null;
  return { ...toPurchase({ ...row, ...shown }), mails: await listSourcesOfPurchase({ userId, purchaseId }) };
}

export async function getPurchase(ref: PurchaseRef, counted: Counted): Promise<PurchaseDetail> {
  const purchase = await findPurchase(ref, counted);
  if (!purchase) throw notFound("purchase");
  return purchase;
}
