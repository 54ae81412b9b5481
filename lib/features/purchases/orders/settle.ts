import { isDeepStrictEqual } from "node:util";
import { fromDbDate } from "@/lib/base/dates";
import { minorOrNull } from "@/lib/base/money";
import { listDocuments, setHidden } from "@/lib/features/documents";
import type { Tx } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { storedEditsSchema } from "../contract";
import { writeItems } from "../items";
import { itemEditsSchema } from "./item-edits";
import { loadRelated, type Row, type Touched } from "./load-related";
import { filedReadingSchema, type OrderMail } from "./members";
import { type Resolved, resolveOrders } from "./resolve";

async function toOrderMails(tx: Tx, userId: string, rows: Row[]): Promise<OrderMail[]> {
  // Only several need putting in order.
  const documents =
    rows.length > 1 ? await listDocuments(userId, { ids: rows.map(({ documentId }) => documentId) }, tx) : [];
  const positions = new Map(
    documents.map(({ id, sentAt, fingerprint }) => [id, `${sentAt.toISOString()} ${fingerprint}`]),
  );
  return rows.map((row) => ({
    id: row.id,
    reading: filedReadingSchema.parse(row.reading),
    edits: storedEditsSchema.parse(row.edits),
    itemEdits: itemEditsSchema.parse(row.itemEdits),
    itemKeys: row.items.map(({ key }) => key),
    position: positions.get(row.documentId) ?? "",
  }));
}

type Standing = Pick<Row, "status" | "mergedIntoId">;

/** The documents of deleted purchases, with those merged into them. */
function hiddenIn(rows: Row[], standingOf: (row: Row) => Standing | undefined): string[] {
  const deleted = new Set(rows.filter((row) => standingOf(row)?.status === "deleted").map(({ id }) => id));
  return rows
    .filter((row) => deleted.has(standingOf(row)?.mergedIntoId ?? row.id))
    .map(({ documentId }) => documentId);
}

function shows(row: Row, resolved: Omit<Resolved, "items">): boolean {
  const shown = {
    ...row,
    amountMinor: minorOrNull(row.amountMinor),
    chargedMinor: minorOrNull(row.chargedMinor),
  };
  return isDeepStrictEqual(shown, { ...shown, ...resolved });
}

/** Brings the orders of these rows up to date. Pass a changed row both as it was and as it is. */
export async function settleOrders(tx: Tx, userId: string, touched: Touched[]): Promise<void> {
  const rows = await loadRelated(tx, userId, touched);
  const resolved = resolveOrders(await toOrderMails(tx, userId, rows));
  const dates = touched.map(({ date }) => date);
  for (const row of rows) {
    const found = resolved.get(row.id);
    if (!found) continue;
    const { items, ...data } = found;
    const hasNewItems = await writeItems(tx, { ...row, currency: data.currency }, items);
    const isChanged = !shows(row, data);
    if (isChanged)
      await tx.purchaseContext.update({ where: { id: row.id, userId }, data, select: { id: true } });
    if (isChanged || hasNewItems) dates.push(row.date, data.date);
  }
  const [before, after] = [hiddenIn(rows, (row) => row), hiddenIn(rows, ({ id }) => resolved.get(id))];
  await setHidden(
    tx,
    userId,
    after.filter((id) => !before.includes(id)),
    true,
  );
  await setHidden(
    tx,
    userId,
    before.filter((id) => !after.includes(id)),
    false,
  );
  await markDaysStale({ userId, days: dates.map(fromDbDate) }, tx);
}
