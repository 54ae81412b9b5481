-- AlterEnum
ALTER TYPE "MailboxMessageState" ADD VALUE 'refused';

-- AlterTable
ALTER TABLE "Mailbox" ADD COLUMN     "folderProblems" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "isBackfillListed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isPauseStated" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isTrashRead" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "pausedUntil" TIMESTAMPTZ(3),
ADD COLUMN     "server" JSONB;

-- AlterTable
ALTER TABLE "MailboxMessage" ADD COLUMN     "emailId" TEXT,
ADD COLUMN     "isCatchUp" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "label" TEXT,
ADD COLUMN     "problem" TEXT,
ADD COLUMN     "retryAt" TIMESTAMPTZ(3),
ADD COLUMN     "tries" INTEGER NOT NULL DEFAULT 0;

-- A period used to count as covered once it was listed. Where its downloads are not done, it is a running backfill.
UPDATE "Mailbox" m SET "backfillFrom" = LEAST("backfillFrom", "coveredFrom"), "coveredFrom" = "createdAt"
WHERE EXISTS (SELECT FROM "MailboxMessage" WHERE "mailboxId" = m.id AND "isBackfill" AND state = 'queued');

-- A busy server used to pass for a wrong password. The next sync finds out which it was.
UPDATE "Mailbox" SET "needsReconnect" = false
WHERE kind = 'imap' AND problem LIKE '% refused the user name or password.%';

-- These batches were finished without their trash, which sending the file again has to bring.
DELETE FROM "MboxBatch";
