import { backupProblem } from "@/lib/features/account/backups/state";
import { PARK_HOURS } from "@/lib/features/checkout/contract";
import { listParked } from "@/lib/features/checkout/decisions";
import { countHeldMail } from "@/lib/features/documents/held";
import { listCardsToReview } from "@/lib/features/loyalty/cards";
import { listMailboxes } from "@/lib/features/mail/mailboxes/status";
import { listDoubtfulMatches } from "@/lib/features/memories/review/doubts";
import { listUnsureReceipts } from "@/lib/features/purchases/list";
import { db } from "@/lib/platform/db";

/** What waits for the user's word, apart from stopped work, which only the functions can name. */
export async function listNeeds(userId: string) {
  const [matches, receipts, cards, parked, mailboxes, heldMail] = await Promise.all([
    listDoubtfulMatches(userId),
    listUnsureReceipts(userId),
    listCardsToReview(userId),
    listParked(userId),
    listMailboxes(userId),
    countHeldMail(userId),
  ]);
  return {
    matches,
    // One question at a time: saying that a charge is its own settles an unsure receipt too.
    receipts: receipts.filter(({ id }) => !matches.some(({ purchaseId }) => purchaseId === id)),
    cards,
    parked: parked.filter(({ due }) => due),
    mailboxes: mailboxes.filter(({ health }) => health === "reconnect" || health === "failing"),
    hasHeldMail: heldMail > 0,
    backupProblem: backupProblem(userId),
  };
}

/** The rows of the Needs you page. One statement, because every open page polls for it. */
export async function countNeeds(userId: string): Promise<number> {
  const [row] = await db().$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM (
      SELECT "purchaseId" FROM "DoubtfulPair" WHERE "userId" = ${userId}
      UNION SELECT id FROM "PurchaseContext" p WHERE "userId" = ${userId} AND status = 'review'
        AND NOT EXISTS (SELECT FROM "Memory" WHERE "purchaseId" = p.id)
      UNION SELECT id FROM "Membership" WHERE "userId" = ${userId} AND status = 'review'
      UNION SELECT id FROM "Decision" WHERE "userId" = ${userId} AND outcome = 'parked'
        AND "decidedAt" <= now() - make_interval(hours => ${PARK_HOURS}::int)
      UNION SELECT id FROM "Mailbox" WHERE "userId" = ${userId} AND ("needsReconnect" OR problem IS NOT NULL)
      UNION SELECT concat_ws(' ', event, status, reason) FROM "Task" WHERE "userId" = ${userId} AND status <> 'pending'
      UNION SELECT 'held mail' WHERE EXISTS (SELECT FROM "Document" WHERE "userId" = ${userId} AND fate = 'held')
    ) needs`;
  return (row?.count ?? 0) + (backupProblem(userId) ? 1 : 0);
}
