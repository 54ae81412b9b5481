import { backupProblem } from "@/lib/features/account";
import { alertNeedsSql, isOld, listAlertQuestions, listAlerts } from "@/lib/features/alerts";
import {
  bankNeedsSql,
  failingConnectionsSql,
  listBankNeeds,
  listFailingConnections,
} from "@/lib/features/bank";
import { checkoutNeedsSql, listCheckoutNeeds } from "@/lib/features/checkout";
import { countHeldMail, hasHeldMailSql } from "@/lib/features/documents";
import { folderNeedsSql, getWatchedFolder, listFileQuestions } from "@/lib/features/imports";
import { cardsToReviewSql, listCardsToReview } from "@/lib/features/loyalty";
import { failingMailboxesSql, listMailboxes } from "@/lib/features/mail";
import { isBroken } from "@/lib/features/mail/contract";
import {
  doubtfulReceiptsSql,
  hasMemorySql,
  isOtherLarge,
  largeOtherSql,
  listDoubtfulMatches,
  listPeople,
  peopleToAskSql,
} from "@/lib/features/memories";
import { listNotesNeeds, notesNeedsSql } from "@/lib/features/notes";
import { failingChannelsSql, listChannelKinds, listFailingChannels } from "@/lib/features/notifications";
import { purchaseViewsOf, rankByStake, unsureReceiptsSql } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";

/** Of one kind. More take their place as these are answered. */
const MOST_LISTED = 50;

/** One question at a time: saying that a charge is its own settles an unsure receipt too. */
const unmatchedUnsureSql = (userId: string) =>
  Prisma.sql`${unsureReceiptsSql(userId, hasMemorySql("purchaseId"))} EXCEPT ${doubtfulReceiptsSql(userId)}`;

/** Questions of one kind about receipts: the largest of them, how many there are, and what all come to. */
async function largestOf<Question>(
  userId: string,
  receipts: Prisma.Sql,
  load: (userId: string, ids: string[]) => Promise<Question[]>,
) {
  const { ids, sums } = await rankByStake(userId, receipts);
  return { listed: await load(userId, ids.slice(0, MOST_LISTED)), count: ids.length, sums };
}

/** What waits for the user's word, apart from stopped work, which only the functions can name. */
export async function listNeeds(userId: string) {
  const [matches, people, receipts, cards, bank, notes, checkout, mailboxes, heldMail] = await Promise.all([
    largestOf(userId, doubtfulReceiptsSql(userId), listDoubtfulMatches),
    listPeople(userId),
    largestOf(userId, unmatchedUnsureSql(userId), purchaseViewsOf),
    listCardsToReview(userId),
    listBankNeeds(userId),
    listNotesNeeds(userId),
    listCheckoutNeeds(userId),
    listMailboxes(userId),
    countHeldMail(userId),
  ]);
  const alerts = [...(await listAlerts(userId)), ...(await listAlertQuestions(userId))];
  return {
    alerts: alerts.filter((alert) => !isOld(alert)),
    oldAlerts: alerts.filter(isOld),
    matches,
    people: people.filter(({ isHousehold }) => isHousehold === null),
    receipts,
    cards,
    bank,
    notes,
    checkout,
    mailboxes: mailboxes.filter(isBroken),
    bankConnections: await listFailingConnections(userId),
    folder: await getWatchedFolder(userId),
    fileQuestions: await listFileQuestions(userId),
    channels: await listFailingChannels(userId),
    hasChannel: (await listChannelKinds(userId, db())).length > 0,
    hasHeldMail: heldMail > 0,
    isOtherLarge: await isOtherLarge(userId),
    backupProblem: backupProblem(userId),
  };
}

export type Needs = Awaited<ReturnType<typeof listNeeds>>;

/** The entries of the Needs you page, where like questions are one. One statement, because every open page polls for it. */
export async function countNeeds(userId: string): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM (
      SELECT 'matches' WHERE EXISTS (${doubtfulReceiptsSql(userId)})
      UNION SELECT 'receipts' WHERE EXISTS (${unmatchedUnsureSql(userId)})
      UNION ${alertNeedsSql(userId)}
      UNION ${failingChannelsSql(userId)}
      UNION ${peopleToAskSql(userId)}
      UNION (${largeOtherSql(userId)})
      UNION SELECT 'cards' WHERE EXISTS (${cardsToReviewSql(userId)})
      UNION ${bankNeedsSql(userId)}
      UNION ${notesNeedsSql(userId)}
      UNION ${checkoutNeedsSql(userId)}
      UNION ${failingMailboxesSql(userId)}
      UNION ${failingConnectionsSql(userId)}
      UNION ${folderNeedsSql(userId)}
      UNION SELECT concat_ws(' ', event, status, reason) FROM "Task" WHERE "userId" = ${userId} AND status <> 'pending'
      UNION SELECT 'held mail' WHERE ${hasHeldMailSql(userId)}
    ) needs`;
  return (row?.count ?? 0) + (backupProblem(userId) ? 1 : 0);
}
