import { toDecimal } from "@/lib/base/money";
import { listTransactionIds, transactionsById } from "@/lib/features/bank";
import { db } from "@/lib/platform/db";
import { decodeCursor, type Page, toPage } from "@/lib/platform/http/pages";
import type { RowRole } from "@/lib/readers/descriptor/role";
import type { Uncounted } from "./contract";
import { dayCursorSchema } from "./list";
import { planCharge } from "./reconcile/plan";
import type { Charge } from "./reconcile/types";
import { applyStanding } from "./standing/apply";
import { loadStandingChoices } from "./standing/stored";
import { loadCounting } from "./store/edits";
import { loadHousehold, readCharges, readReceipts } from "./store/load";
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
  perk: "repeat",
};

/** What the user removed: rulings by id, and the charges that went with a deleted receipt. */
async function loadRemovals(userId: string) {
  const counting = await loadCounting(userId);
  const deletedIds = [...counting]
    .filter(([, said]) => said === "deleted" || said === "written_off")
    .map(([id]) => id);
  const pairs = await db().pairChoice.findMany({
    where: {
      userId,
      purchaseId: { in: deletedIds },
      verdict: { in: ["was_linked", "linked", "model_picked"] },
    },
  });
  return {
    counting,
    deletedIds,
    standing: await loadStandingChoices(userId),
    pairs: pairs.filter(({ purchaseId }) => counting.get(purchaseId) === "deleted"),
  };
}

type Removals = Awaited<ReturnType<typeof loadRemovals>>;

function reasonOf(charge: Charge, { counting, pairs, standing }: Removals, household: Set<string>) {
  const { id, role, personKey } = charge;
  const said = counting.get(id);
  if (said === "deleted" || said === "not_spending") return said;
  if (pairs.some(({ transactionId }) => transactionId === id)) return "deleted";
  if (REASONS[role] === "repeat" && applyStanding(planCharge(charge, []), standing).standing?.isUncounted)
    return "standing";
  return household.has(personKey ?? "") ? "household" : REASONS[role];
}

/** A deleted receipt whose charge has come is listed as that charge. */
async function deletedReceipts(userId: string, { deletedIds, pairs }: Removals): Promise<Uncounted[]> {
  const charges = await transactionsById(
    userId,
    pairs.map(({ transactionId }) => transactionId),
  );
  const charged = new Set(
    pairs.filter((pair) => charges.has(pair.transactionId)).map((pair) => pair.purchaseId),
  );
  const receipts = await readReceipts(userId, { ids: deletedIds.filter((id) => !charged.has(id)) });
  return receipts.map(({ id, merchant, description, date, minor, currency, isRefund }) => ({
    id,
    text: `${merchant.name}: ${description}`,
    date,
    amount: minor === null ? null : toDecimal(isRefund ? -minor : minor, currency),
    currency,
    reason: "deleted",
  }));
}

const positionOf = ({ date, id }: { date: string; id: string }) => `${date} ${id}`;

/** The bank rows that have no memory, and the receipts whose memory was deleted. Newest first, each with the reason. */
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
  const [removals, household] = [await loadRemovals(userId), await loadHousehold(userId)];
  const charges = (await readCharges(userId, { ids })).map((charge): Uncounted => {
    const { id, descriptor, date, minor, currency } = charge;
    const reason = reasonOf(charge, removals, household);
    return { id, text: descriptor, date, amount: toDecimal(minor, currency), currency, reason };
  });
  const receipts = (await deletedReceipts(userId, removals)).filter(
    (row) => !after || positionOf(row) < after.join(" "),
  );
  const rows = [...charges, ...receipts].sort((a, b) => (positionOf(a) < positionOf(b) ? 1 : -1));
  return toPage(rows.slice(0, limit + 1), limit, ({ date, id }) => [date, id]);
}
