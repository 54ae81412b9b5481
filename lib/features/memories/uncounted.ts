import { toDecimal } from "@/lib/base/money";
import { listTransactionIds } from "@/lib/features/bank";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { RowRole } from "@/lib/readers/descriptor/role";
import type { Uncounted } from "./contract";
import { dayCursorSchema } from "./list";
import type { Charge } from "./reconcile/types";
import { loadCounting } from "./store/edits";
import { readCharges } from "./store/load";
import { hasMemorySql } from "./view";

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
  const counting = await loadCounting(
    userId,
    charges.map(({ id }) => id),
  );
  return charges.map(({ id, descriptor, date, minor, currency, role }) => {
    const said = counting.get(id);
    const reason = said === "deleted" || said === "not_spending" ? said : REASONS[role];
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
  const ids = await listTransactionIds(userId, {
    except: hasMemorySql("transactionId"),
    after,
    limit: limit + 1,
  });
  const charges = (await readCharges(userId, { ids })).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  const { items, next } = toPage(charges, limit, ({ date, id }) => [date, id]);
  return { items: await explain(userId, items), next };
}
