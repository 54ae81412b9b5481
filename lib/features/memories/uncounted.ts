import { toDbDate } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { Uncounted } from "./contract";
import { dayCursorSchema } from "./list";
import { type Charge } from "./reconcile/types";
import { type RowRole } from "@/lib/readers/descriptor/role";
import { readCharges } from "./store/load";

/** A row that reads as spending and has no memory was found to repeat another, or to be a transfer's other leg. */
const REASONS: Record<RowRole, Uncounted["reason"]> = {
  income: "income",
  credit: "income",
  transfer: "transfer",
  funding: "transfer",
  card_payment: "card_payment",
  spending: "repeat",
  refund: "repeat",
};

async function explain(userId: string, charges: Charge[]): Promise<Uncounted[]> {
  const edits = await db().memoryEdit.findMany({
    where: { userId, id: { in: charges.map(({ id }) => id) } },
  });
  return charges.map(({ id, descriptor, date, minor, currency, role }) => {
    const ruling = edits.find((edit) => edit.id === id)?.ruling;
    const reason = ruling === "deleted" || ruling === "not_spending" ? ruling : REASONS[role];
    return { id, text: descriptor, date, amount: toDecimal(minor, currency), currency, reason };
  });
}

/** The bank rows that have no memory, newest first, each with the reason. */
export async function listUncounted({
  userId,
  limit,
  cursor,
}: {
  userId: string;
  limit: number;
  cursor?: string;
}): Promise<Page<Uncounted>> {
  const after = decodeCursor(cursor, dayCursorSchema);
  const older = after && [
    { date: { lt: toDbDate(after[0]) } },
    { date: toDbDate(after[0]), id: { lt: after[1] } },
  ];
  const charges = await readCharges(
    { userId, memory: null, amountMinor: { not: 0 }, OR: older ?? undefined },
    { orderBy: [{ date: "desc" }, { id: "desc" }], take: limit + 1 },
  );
  const { items, next } = toPage(charges, limit, ({ date, id }) => [date, id]);
  return { items: await explain(userId, items), next };
}
