import { backupProblem } from "@/lib/features/account";
import { alertNeedsSql, listAlertQuestions, listAlerts } from "@/lib/features/alerts";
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
import { failingChannelsSql, listFailingChannels } from "@/lib/features/notifications";
import { listUnsureReceipts, unsureReceiptsSql } from "@/lib/features/purchases";
import { db } from "@/lib/platform/db";

/** What waits for the user's word, apart from stopped work, which only the functions can name. */
export async function listNeeds(userId: string) {
  const [matches, people, receipts, cards, bank, notes, checkout, mailboxes, heldMail] = await Promise.all([
    listDoubtfulMatches(userId),
    listPeople(userId),
    listUnsureReceipts(userId, hasMemorySql("purchaseId")),
    listCardsToReview(userId),
    listBankNeeds(userId),
    listNotesNeeds(userId),
    listCheckoutNeeds(userId),
    listMailboxes(userId),
    countHeldMail(userId),
  ]);
  return {
    alerts: await listAlerts(userId),
    alertQuestions: await listAlertQuestions(userId),
    matches,
    people: people.filter(({ isHousehold }) => isHousehold === null),
    // One question at a time: saying that a charge is its own settles an unsure receipt too.
    receipts: receipts.filter(({ id }) => !matches.some(({ purchaseId }) => purchaseId === id)),
    cards,
    bank,
    notes,
    checkout,
    mailboxes: mailboxes.filter(isBroken),
    bankConnections: await listFailingConnections(userId),
    folder: await getWatchedFolder(userId),
    fileQuestions: await listFileQuestions(userId),
    channels: await listFailingChannels(userId),
    hasHeldMail: heldMail > 0,
    isOtherLarge: await isOtherLarge(userId),
    backupProblem: backupProblem(userId),
  };
}

/** The rows of the Needs you page. One statement, because every open page polls for it. */
export async function countNeeds(userId: string): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM (
      ${doubtfulReceiptsSql(userId)}
      UNION ${unsureReceiptsSql(userId, hasMemorySql("purchaseId"))}
      UNION ${alertNeedsSql(userId)}
      UNION ${failingChannelsSql(userId)}
      UNION ${peopleToAskSql(userId)}
      UNION (${largeOtherSql(userId)})
      UNION ${cardsToReviewSql(userId)}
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
