// Works out afresh which lines a receipt shows and which a charge puts in doubt, so that deleting either takes that back.
import { addDays, type Day, dayIn, fromDbDate, toDbDate } from "@/lib/base/dates";
import { toMinor } from "@/lib/base/money";
import { isShopOf } from "@/lib/catalog/products/sites";
import { listDocuments } from "@/lib/features/documents";
import { listPastSince } from "@/lib/features/memories";
import { findMerged, findPurchases } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { labelOf } from "./likeness";
import { type Look, toLook, WATCH_DAYS, WITH_DECISION } from "./looks";
import { CHARGE_DAYS, type Charge, looksChargedBy } from "./match-charges";
import { looksHeldBy, type Receipt, writtenBy } from "./match-receipts";
import { findReplaced, lineKey } from "./standing";

/** A receipt may be imported long after it was written. */
const OPEN_DAYS = 2 * WATCH_DAYS;

const openSince = () => toDbDate(addDays(dayIn("UTC"), -OPEN_DAYS));

const firstDayOf = (looks: Look[]): Day =>
  fromDbDate(new Date(Math.min(...looks.map(({ decision }) => decision.date.getTime()))));

const itemLabel = (name: string, price: string | null, currency: string) =>
  labelOf(name, price === null ? null : { minor: toMinor(price, currency), currency });

async function listLooks(userId: string): Promise<Look[]> {
  const lines = await db().decisionLine.findMany({
    where: {
      decision: { userId },
      OR: [{ decidedOn: { gte: openSince() } }, { purchaseId: { not: null } }, { chargeId: { not: null } }],
    },
    include: WITH_DECISION,
    orderBy: [{ decisionId: "asc" }, { position: "asc" }],
  });
  return lines.some(({ outcome }) => outcome !== "bought") ? lines.map(toLook) : [];
}

/** The receipts that recent looks can be in, and those that older ones already cite. */
async function loadPurchases(userId: string, open: Look[]) {
  const recent = open.filter(({ decidedOn }) => decidedOn && decidedOn >= openSince());
  const cited = open.flatMap(({ purchaseId }) => purchaseId ?? []);
  const ids = [...cited, ...(await findMerged(userId, cited)).values()];
  const found = [
    ...(recent.length > 0
      ? await findPurchases(userId, { days: { gte: toDbDate(firstDayOf(recent)) } })
      : []),
    ...(await findPurchases(userId, { ids })),
  ];
  return [...new Map(found.map((purchase) => [purchase.id, purchase])).values()]
    .filter(({ kind, status }) => kind === "purchase" && status === "active")
    .sort((a, b) => a.date.getTime() - b.date.getTime() || a.id.localeCompare(b.id));
}

/** Oldest first, with a turn for requests between two. */
async function* receiptsFor(userId: string, open: Look[]): AsyncGenerator<Receipt> {
  const purchases = await loadPurchases(userId, open);
  const documents = await listDocuments(userId, { ids: purchases.map(({ documentId }) => documentId) });
  const sentAt = new Map(
    documents.filter(({ kind }) => kind === "mail").map((mail) => [mail.id, mail.sentAt]),
  );
  for (const { id, merchant, date, createdAt, documentId, amountMinor, currency, items } of purchases) {
    await yieldToRequests();
    yield {
      id,
      merchant,
      day: fromDbDate(date),
      writtenBy: writtenBy(createdAt, sentAt.get(documentId)),
      total: amountMinor === null ? null : { minor: Number(amountMinor), currency },
      items: items.map(({ name, price, quantity }) => ({
        label: itemLabel(name, price, currency),
        quantity,
      })),
    };
  }
}

/** The charges of these looks' shops, oldest first. Those before the looks may be for something bought earlier. */
async function* chargesFor(userId: string, looks: Look[]): AsyncGenerator<Charge> {
  const sites = [...new Set(looks.map(({ decision }) => decision.website))];
  const memories = await listPastSince(userId, addDays(firstDayOf(looks), -CHARGE_DAYS));
  for (const { minor, currency, items, ...memory } of memories.toReversed()) {
    if (minor <= 0 || !sites.some((site) => isShopOf(memory.merchant, site))) continue;
    await yieldToRequests();
    const labels = items.map((item) => itemLabel(item.name, item.price, item.currency));
    yield { ...memory, amount: { minor, currency }, items: labels };
  }
}

async function findReceipts(userId: string, open: Look[]): Promise<Map<Look, string>> {
  const found = new Map<Look, string>();
  for await (const receipt of receiptsFor(userId, open)) {
    const unsettled = open.filter((look) => !found.has(look));
    for (const look of looksHeldBy(receipt, unsettled)) found.set(look, receipt.id);
  }
  return found;
}

async function findCharges(
  userId: string,
  looks: Look[],
  receipts: Map<Look, string>,
): Promise<Map<Look, string>> {
  const found = new Map<Look, string>();
  const replaced = await findReplaced(userId, [...new Set(looks.map(({ decisionId }) => decisionId))]);
  const skipped = looks.filter(
    (look) => look.outcome === "skipped" && !receipts.has(look) && !replaced.has(lineKey(look)),
  );
  if (skipped.length === 0) return found;
  const bought = looks.filter((look) => look.outcome === "bought" || receipts.has(look));
  const uncharged = (among: Look[]) => among.filter((look) => !found.has(look));
  for await (const charge of chargesFor(userId, skipped)) {
    for (const look of looksChargedBy(charge, uncharged(skipped), uncharged(bought)))
      found.set(look, charge.id);
  }
  return new Map([...found].filter(([look]) => skipped.includes(look)));
}

/** Returns how many lines changed. */
export async function settleLines(userId: string): Promise<number> {
  const looks = await listLooks(userId);
  const open = looks.filter(({ outcome }) => outcome !== "bought");
  if (open.length === 0 || (await hasSample(userId))) return 0;
  const receipts = await findReceipts(userId, open);
  const charges = await findCharges(userId, looks, receipts);

  let changed = 0;
  for (const look of open) {
    const data = { purchaseId: receipts.get(look) ?? null, chargeId: charges.get(look) ?? null };
    if (data.purchaseId === look.purchaseId && data.chargeId === look.chargeId) continue;
    const { decisionId, position, outcome, dismissedIds } = look;
    // An answer that came meanwhile stands, and has asked for a run of its own.
    const where = { decisionId, position, outcome, dismissedIds: { equals: dismissedIds } };
    changed += (await db().decisionLine.updateMany({ where, data })).count;
  }
  return changed;
}
