import { addDays, DAY_MS, type Day, daysBetween, fromDbDate } from "@/lib/base/dates";
import { NOTE_NAMES } from "@/lib/catalog/rules/names";
import { findRepaidAlerts, storeSampleAlerts } from "@/lib/features/alerts";
import { findTransactions, SYNC_LAYOUT, writeStatement } from "@/lib/features/bank";
import { decide, decisionRow, gatherFacts, storeSampleDecisions } from "@/lib/features/checkout";
import { hasDocuments } from "@/lib/features/documents";
import { addDebt, listDebts, listMemories, presetEdits, reconcileStaleDays } from "@/lib/features/memories";
import { mirrorNote } from "@/lib/features/notes";
import { writeOrders } from "@/lib/features/purchases";
import { config } from "@/lib/platform/config";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { Sample } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { readOrderFile } from "@/lib/readers/orders/history";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { storeSampleCash } from "./cash";
import { readSampleMail, storeSampleMail } from "./mail";
import { writeSampleNotes } from "./notes";
import { cardExport, checkingRows, sampleCharges } from "./story/card";
import { CHECKOUTS } from "./story/checkouts";
import { orderHistory } from "./story/history";
import { WATCHED_SINCE_DAYS_AGO } from "./story/orders";
import { SAMPLE_CURRENCY } from "./story/types";

/** The latest days are left for the user to sort. */
const UNSORTED_DAYS = 2;

/** The day that the sample is dated up to, or null when it is not loading. */
async function loadingDay(userId: string): Promise<Day | null> {
  const sample = await db().sample.findFirst({ where: { userId, status: "loading" } });
  return sample && fromDbDate(sample.day);
}

/** A removal comes wholly before `write`, which is then skipped, or after it. */
function whileLoading(userId: string, write: (tx: Tx, sample: Sample) => Promise<void>): Promise<void> {
  return transaction(userId, async (tx) => {
    const sample = await tx.sample.findFirst({ where: { userId, status: "loading" } });
    if (sample) await write(tx, sample);
  });
}

/** Piles and tags are said of bank rows, so the memories have them as soon as they are formed. */
async function storeAccounts(tx: Tx, userId: string, today: Day): Promise<void> {
  const charges = sampleCharges(today);
  const files = [
    { name: "sample-card.csv", account: "Sample card", rows: charges },
    // Listed as a sync leaves it. It has no connection, which would need a bank to call.
    { name: "Sample bank", account: "Sample checking", rows: checkingRows(charges, today), isSynced: true },
  ];
  for (const { rows, isSynced, ...file } of files) {
    const read = readStatement(cardExport(rows), { currency: SAMPLE_CURRENCY, spending: "negative" });
    // Without its answers, which would be remembered for the user's first file.
    const statement = { ...read, inferred: {}, ...(isSynced && { layout: SYNC_LAYOUT }) };
    await writeStatement(tx, { userId, ...file, statement });
  }

  const sorted = charges.filter(({ day }) => daysBetween(day, today) >= UNSORTED_DAYS);
  const said = new Map(
    sorted.map(({ day, descriptor, pile, tag }) => [`${day} ${descriptor}`, { pile, tag }]),
  );
  const rows = await findTransactions(userId, {}, tx);
  const edits = rows.map(({ id, date, description }) => ({
    sourceId: id,
    ...said.get(`${fromDbDate(date)} ${description}`),
  }));
  await presetEdits(tx, userId, edits);
}

async function storeOrderHistory(tx: Tx, userId: string, today: Day): Promise<void> {
  const name = "sample-order-history.csv";
  const { orders } = readOrderFile(name, orderHistory(today), SAMPLE_CURRENCY);
  await writeOrders(tx, { userId, timeZone: "UTC" }, { name, orders });
}

/** Stores the accounts, the receipts and the notes, all or nothing. Safe to run again. */
export async function storeSampleRecords(userId: string): Promise<void> {
  const today = await loadingDay(userId);
  if (!today) return;
  const [{ currency }, mails] = [await getUser(userId), await readSampleMail(today)];
  await whileLoading(userId, async (tx, sample) => {
    if (await hasDocuments(userId, tx)) return;
    await storeAccounts(tx, userId, today);
    await storeSampleMail(tx, userId, mails);
    await storeSampleCash(tx, userId, today);
    await storeOrderHistory(tx, userId, today);
    await writeSampleNotes(tx, sample, currency);
  });
  for (const name of NOTE_NAMES) await mirrorNote({ userId, name });
}

async function decideCheckouts(userId: string, today: Day) {
  const rows = [];
  for (const { haste, daysAgo, outcome, ...looked } of CHECKOUTS) {
    const request = { ...looked, p_impulse_fast: haste, currency: SAMPLE_CURRENCY };
    const asked = { userId, request, deadline: Date.now() + config().analysisDeadlineMs };
    const { facts, observations } = await gatherFacts(asked);
    const judgement = await decide({ ...asked, facts, observations, withoutModel: true });
    const row = decisionRow(userId, request, facts.purchase, { ...judgement, memoryUpdate: null });
    const decidedAt = new Date(Date.now() - daysAgo * DAY_MS);
    rows.push({ ...row, outcome, decidedAt, day: addDays(today, -daysAgo) });
  }
  return rows;
}

/** A friend owes for one of two tickets. */
async function storeDebt(userId: string): Promise<void> {
  const [tickets] = (await listMemories({ userId, merchant: "Ticketmaster", limit: 1 })).items;
  if (tickets && (await listDebts(userId)).length === 0)
    await addDebt(userId, { memoryId: tickets.id, debtor: "Sam", amount: "82.25" });
}

/** Adds a debt, earlier alerts and the checkout decisions, and marks the sample as ready. */
export async function finishLoading(userId: string): Promise<void> {
  const today = await loadingDay(userId);
  if (!today) return;
  // Verdicts cite memories. The job that forms them may overtake this run once, and then gives way to the next.
  let isFormed = false;
  while (!isFormed) isFormed = await reconcileStaleDays(userId);
  await storeDebt(userId);
  const alerts = await findRepaidAlerts(userId, addDays(today, -WATCHED_SINCE_DAYS_AGO));
  const decisions = await decideCheckouts(userId, today);
  await whileLoading(userId, async (tx) => {
    await storeSampleAlerts(tx, alerts);
    await storeSampleDecisions(tx, decisions);
    await tx.sample.update({ where: { userId }, data: { status: "ready" } });
  });
}
