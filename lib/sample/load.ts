import { setTimeout } from "node:timers/promises";
import { BUILT_IN } from "@/lib/ai/engine";
import { importStatement } from "@/lib/bank/import-statement";
import { decisionRow } from "@/lib/checkout/analyze";
import { gatherFacts } from "@/lib/checkout/evidence/gather";
import { decide } from "@/lib/checkout/verdict/decide";
import { config } from "@/lib/config";
import { addDays, DAY_MS, daysBetween, fromDbDate, toDbDate } from "@/lib/dates";
import { db, lockUser, transaction } from "@/lib/db";
import { ledgerStale } from "@/lib/events/ledger";
import { countTasks } from "@/lib/events/tasks";
import { parseMessage } from "@/lib/mail/read/parse-message";
import { visibleText } from "@/lib/mail/read/visible-text";
import { storeEmail } from "@/lib/mail/store-email";
import { findSightings } from "@/lib/memberships/extract/find-sightings";
import { saveNumbers } from "@/lib/memberships/save-sightings";
import { applyOverrides, changeMemories, settleRefundCategories } from "@/lib/memories/store/overrides";
import type { SampleRef } from "./state";
import { cardExport, sampleCharges } from "./story/card";
import { CHECKOUTS } from "./story/checkouts";
import { hotelMail, receiptMail } from "./story/mail";
import { SAMPLE_CURRENCY } from "./story/types";

const ACCOUNT = "Keepsake sample card";
/** The latest days are left for the user to sort. */
const UNSORTED_DAYS = 2;
const FORMING_POLL_MS = 250;
const LONGEST_FORMING_MS = 60_000;

export async function importSampleCard({ userId, today }: SampleRef): Promise<void> {
  if ((await db().bankImport.count({ where: { account: { userId, isSample: true } } })) > 0) return;
  await importStatement({
    userId,
    name: "sample-card.csv",
    bytes: cardExport(sampleCharges(today)),
    account: ACCOUNT,
    currency: SAMPLE_CURRENCY,
    answers: { spending: "negative" },
    isSample: true,
  });
}

/** Piles are said of bank rows, so they hold whether or not the memories are formed yet. */
export async function sortSamplePiles({ userId, today }: SampleRef): Promise<void> {
  const sorted = sampleCharges(today).filter(({ day }) => daysBetween(day, today) >= UNSORTED_DAYS);
  const piles = new Map(sorted.map(({ day, descriptor, pile }) => [`${day} ${descriptor}`, pile]));
  const rows = await db().transaction.findMany({ where: { userId, account: { isSample: true } } });
  const edits = rows.flatMap(({ id, date, description }) => {
    const pile = piles.get(`${fromDbDate(date)} ${description}`);
    return pile ? { id, userId, transactionId: id, pile } : [];
  });
  const ids = edits.map(({ id }) => id);
  await changeMemories(userId, async (tx) => {
    await tx.memoryEdit.createMany({ data: edits, skipDuplicates: true });
    await applyOverrides(tx, userId, ids);
    await settleRefundCategories(tx, userId);
  });
}

export async function receiveSampleReceipts({ userId, today }: SampleRef): Promise<void> {
  for (const raw of receiptMail(today)) await storeEmail({ userId, raw, source: "file", isSample: true });
}

/** Read as a scan reads them. A scan itself would search the user's own mailboxes too. */
export async function receiveSampleHotelMail({ userId, today }: SampleRef): Promise<void> {
  for (const raw of hotelMail(today)) {
    const { id: emailId, subject } = await storeEmail({ userId, raw, source: "file", isSample: true });
    const message = await parseMessage(raw);
    const finds = findSightings({ ...message, text: visibleText(message) }).map((sighting) => ({
      ...sighting,
      sentAt: message.sent?.at ?? toDbDate(today),
      isSample: true,
    }));
    const source = { emailId, subject, fromAddress: message.from.address, engine: BUILT_IN };
    await transaction(async (tx) => {
      await lockUser(tx, userId, "cards");
      await saveNumbers(tx, userId, finds, source);
    });
  }
}

/** Verdicts cite memories, which other functions form. Behind a long import, they cite what there is. */
async function waitForMemories(userId: string): Promise<void> {
  for (const end = Date.now() + LONGEST_FORMING_MS; Date.now() < end; await setTimeout(FORMING_POLL_MS)) {
    const unread = await db().email.count({ where: { userId, isSample: true, fate: "waiting" } });
    if (unread === 0 && (await countTasks(userId, [ledgerStale.name])).pending === 0) return;
  }
}

export async function decideSampleCheckouts({ userId, today }: SampleRef): Promise<void> {
  await waitForMemories(userId);
  await db().decision.deleteMany({ where: { userId, isSample: true } });
  for (const { haste, daysAgo, outcome, ...looked } of CHECKOUTS) {
    const request = { ...looked, p_impulse_fast: haste, currency: SAMPLE_CURRENCY };
    const enquiry = { userId, request, deadline: Date.now() + config().analysisDeadlineMs };
    const { facts, observations } = await gatherFacts(enquiry);
    const ruling = await decide({ ...enquiry, facts, observations, withoutModel: true });
    const row = decisionRow(userId, request, facts.purchase, { ...ruling, memoryUpdate: null });
    const decidedAt = new Date(Date.now() - daysAgo * DAY_MS);
    await db().decision.create({
      data: {
        ...row,
        // Its own key, so that an answer here never replaces one about the real thing.
        productKey: `sample-${row.productKey}`,
        date: toDbDate(addDays(today, -daysAgo)),
        outcome,
        decidedAt,
        createdAt: decidedAt,
        isSample: true,
      },
    });
  }
}
