import { groupBy } from "@/lib/base/collections";
import { AppError, notFound } from "@/lib/base/errors";
import { toDecimal } from "@/lib/base/money";
import { compareMerchants } from "@/lib/catalog/merchants";
import { db, transaction } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import type { LinkOption, PairChoice } from "../contract";
import type { Charge, Receipt } from "../reconcile/types";
import { handLinkWindow, holds, LINK_BY_HAND, pad, spanOfDay } from "../reconcile/windows";
import { rangeOf, readCharges, readReceipts } from "../store/load";
import { findMemory, type MemoryRef } from "../view";

type Couple = { receipt: Receipt; charge: Charge };

function obstacleTo({ receipt, charge }: Couple): string | null {
  if (receipt.isRefund !== charge.minor < 0)
    return "A refund can only be linked to money coming in, and a purchase to money going out.";
  if (holds(handLinkWindow(receipt), charge.day)) return null;
  return `That charge is more than ${LINK_BY_HAND} days from the receipt. Correct the receipt's date first.`;
}

async function readCouples(userId: string, pairs: PairChoice["pairs"]): Promise<Couple[]> {
  const receipts = await readReceipts(userId, { ids: pairs.map(({ purchaseId }) => purchaseId) });
  const charges = await readCharges(userId, { ids: pairs.map(({ transactionId }) => transactionId) });
  return pairs.map(({ purchaseId, transactionId }) => {
    const receipt = receipts.find(({ id }) => id === purchaseId);
    const charge = charges.find(({ id }) => id === transactionId);
    if (!receipt || !charge) throw notFound(receipt ? "charge" : "receipt");
    return { receipt, charge };
  });
}

/** Remembers that these receipts and charges do, or do not, belong together. */
export async function choosePairs({ userId, pairs, linked }: PairChoice & { userId: string }): Promise<void> {
  const couples = await readCouples(userId, pairs);
  const obstacle = linked ? couples.map(obstacleTo).find(Boolean) : null;
  if (obstacle) throw new AppError("invalid", obstacle);
  await transaction(userId, async (tx) => {
    await tx.pairChoice.deleteMany({ where: { userId, OR: pairs } });
    if (linked !== null) {
      const verdict = linked ? "linked" : "unlinked";
      await tx.pairChoice.createMany({
        data: pairs.map((pair) => ({ ...pair, userId, verdict })),
        skipDuplicates: true,
      });
      const answered = linked ? pairs.map(({ purchaseId }) => ({ purchaseId })) : pairs;
      await tx.doubtfulPair.deleteMany({ where: { userId, OR: answered } });
    }
    await markDaysStale(
      { userId, days: couples.flatMap(({ receipt, charge }) => [receipt.date, charge.date]) },
      tx,
    );
  });
}

const MOST_OPTIONS = 20;
/** Beside 1 for a wholly different amount. */
const PENALTY = { otherMerchant: 0.3, eachDay: 0.01 };

/** Lower for a likelier couple: by amount, then merchant, then date. */
function distance({ receipt, charge }: Couple): number {
  const [paid, due] = [Math.abs(charge.minor), receipt.minor ?? 0];
  const isStranger = compareMerchants(receipt.merchant, charge.merchant) === "different";
  return (
    Math.abs(paid - due) / Math.max(paid, due) +
    (isStranger ? PENALTY.otherMerchant : 0) +
    Math.abs(charge.day - receipt.day) * PENALTY.eachDay
  );
}

function likeliest(couples: Couple[]): Couple[] {
  return couples
    .filter((couple) => obstacleTo(couple) === null)
    .map((couple) => ({ couple, distance: distance(couple) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_OPTIONS)
    .map(({ couple }) => couple);
}

function toOption({ receipt, charge }: Couple, shown: Receipt | Charge, text: string): LinkOption {
  const { date, minor, currency } = shown;
  const amount = minor === null ? null : toDecimal(Math.abs(minor), currency);
  return { purchaseId: receipt.id, transactionId: charge.id, text, date, amount, currency };
}

async function receiptsFor(userId: string, charge: Charge): Promise<LinkOption[]> {
  const near = rangeOf(pad(spanOfDay(charge.day), LINK_BY_HAND));
  const found = [
    ...(await readReceipts(userId, { days: near })),
    ...(await readReceipts(userId, { stayDays: near })),
  ];
  const byId = new Map(found.map((receipt) => [receipt.id, receipt]));
  const memories = await db().memory.findMany({
    where: { userId, purchaseId: { in: [...byId.keys()] } },
    select: { purchaseId: true, transactionId: true },
  });
  const memoriesOf = groupBy(memories, ({ purchaseId }) => purchaseId ?? "");
  const receipts = [...byId.values()].filter(
    ({ id }) => memoriesOf.get(id)?.some(({ transactionId }) => !transactionId) ?? true,
  );
  return likeliest(receipts.map((receipt) => ({ receipt, charge }))).map((couple) =>
    toOption(couple, couple.receipt, `${couple.receipt.merchant.name}: ${couple.receipt.description}`),
  );
}

async function chargesFor(userId: string, receipt: Receipt): Promise<LinkOption[]> {
  const days = rangeOf(handLinkWindow(receipt));
  const bare = await db().memory.findMany({
    where: { userId, sourceDate: days, purchaseId: null },
    select: { id: true },
  });
  const charges = await readCharges(userId, { ids: bare.map(({ id }) => id) });
  return likeliest(charges.map((charge) => ({ receipt, charge }))).map((couple) =>
    toOption(couple, couple.charge, couple.charge.descriptor),
  );
}

/** The receipts that a bare charge could be linked to, or the charges for a receipt that has none. */
export async function listLinkOptions(ref: MemoryRef): Promise<LinkOption[]> {
  const { id, userId, transactionId, purchaseId } = await findMemory(ref);
  if (transactionId && purchaseId) return [];
  const [charge] = await readCharges(userId, { ids: [id] });
  if (charge) return receiptsFor(userId, charge);
  const [receipt] = await readReceipts(userId, { ids: [id] });
  return receipt ? chargesFor(userId, receipt) : [];
}
