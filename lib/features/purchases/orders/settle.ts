import { isDeepStrictEqual } from "node:util";
import { fromDbDate } from "@/lib/base/dates";
import { forgetScanned, listDeletedMail } from "@/lib/features/documents/hidden";
import type { Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { ledgerChanged } from "@/lib/platform/jobs/ledger";
import { editsSchema } from "../contract";
import { filedReadingSchema, type Member } from "./members";
import { type Resolved, resolveOrders } from "./resolve";

/** Take this with `lockUser` before changing a reading or an edit. */
export const ORDERS_LOCK = "orders";

const include = { email: { select: { sentAt: true, fingerprint: true } } } as const;
type Row = Prisma.PurchaseContextGetPayload<{ include: typeof include }>;
type Touched = Pick<Row, "id" | "orderKey" | "sumKey" | "mayRepeat" | "date">;

const present = (keys: (string | null)[]) => [...new Set(keys.filter((key) => key !== null))];

/** The touched rows, and every row that may be about the same order as one of them. */
async function loadRelated(tx: Tx, userId: string, touched: Touched[], knownCount = 0): Promise<Row[]> {
  // Most rows that share a sum are unrelated, so they are loaded only when one of them may be a repeat.
  const repeats = await tx.purchaseContext.findMany({
    where: { userId, mayRepeat: true, sumKey: { in: present(touched.map(({ sumKey }) => sumKey)) } },
    select: { sumKey: true },
  });
  const sumKeys = present(
    [...repeats, ...touched.filter(({ mayRepeat }) => mayRepeat)].map(({ sumKey }) => sumKey),
  );
  const matches = [
    { id: { in: touched.map(({ id }) => id) } },
    { orderKey: { in: present(touched.map(({ orderKey }) => orderKey)) } },
    { sumKey: { in: sumKeys } },
  ];
  const rows = await tx.purchaseContext.findMany({ where: { userId, OR: matches }, include });
  const isComplete =
    rows.length === knownCount || rows.every(({ id }) => touched.some((row) => row.id === id));
  return isComplete ? rows : loadRelated(tx, userId, [...touched, ...rows], rows.length);
}

function toMember({ id, reading, edits, email }: Row): Member {
  return {
    id,
    reading: filedReadingSchema.parse(reading),
    edits: editsSchema.parse(edits),
    position: `${email.sentAt.toISOString()} ${email.fingerprint}`,
  };
}

function shows(row: Row, resolved: Resolved): boolean {
  const toNumber = (minor: bigint | null) => (minor === null ? null : Number(minor));
  const shown = { ...row, amountMinor: toNumber(row.amountMinor), chargedMinor: toNumber(row.chargedMinor) };
  return isDeepStrictEqual(shown, { ...shown, ...resolved });
}

/** Brings the orders of these rows up to date. Pass a changed row both as it was and as it is. */
export async function settleOrders(tx: Tx, userId: string, touched: Touched[]): Promise<void> {
  const rows = await loadRelated(tx, userId, touched);
  const resolved = resolveOrders(rows.map(toMember));
  const dates = touched.map(({ date }) => date);
  for (const row of rows) {
    const data = resolved.get(row.id);
    if (!data || shows(row, data)) continue;
    await tx.purchaseContext.update({ where: { id: row.id, userId }, data, select: { id: true } });
    dates.push(row.date, data.date);
  }
  if ([...resolved.values()].some(({ status }) => status === "deleted"))
    await forgetScanned(tx, userId, await listDeletedMail(userId, tx));
  await ledgerChanged({ userId, days: dates.map(fromDbDate) }, tx);
}
