ALTER TYPE "SampleStatus" ADD VALUE 'removed';

ALTER TABLE "Sample" ADD COLUMN "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
ADD COLUMN "isReplaced" BOOLEAN NOT NULL DEFAULT false;

UPDATE "Sample" s SET "createdAt" = a."createdAt" FROM "BankAccount" a WHERE a."userId" = s."userId" AND a."isSample";

-- The sample stays only where it is whole and alone. One that was still loading is loaded afresh.
UPDATE "Sample" s SET status = 'removing', "isReplaced" = s.status <> 'removing'
WHERE EXISTS (SELECT FROM "Email" WHERE "userId" = s."userId" AND NOT "isSample")
  OR EXISTS (SELECT FROM "Mailbox" WHERE "userId" = s."userId")
  OR EXISTS (SELECT FROM "Membership" WHERE "userId" = s."userId" AND NOT "isSample")
  OR EXISTS (
    SELECT FROM "BankAccount" a JOIN "Transaction" t ON t."accountId" = a.id
    WHERE a."userId" = s."userId" AND NOT a."isSample");

CREATE TEMPORARY TABLE leaving AS SELECT "userId" FROM "Sample" WHERE status <> 'ready';

-- Making a rule leaves an edit on the memory that it was made on. Without one of the user's, it is the sample's.
WITH dropped AS (
  DELETE FROM "MerchantRule" r WHERE "userId" IN (TABLE leaving) AND (
    SELECT bool_or("isSample") AND NOT bool_or(NOT "isSample" AND EXISTS (SELECT FROM "MemoryEdit" WHERE id = ANY(m."sourceIds")))
    FROM "Memory" m WHERE "userId" = r."userId" AND "merchantKey" = r."merchantKey")
  RETURNING "userId", "merchantKey"
)
UPDATE "Memory" m SET "isCategoryChosen" = false,
  category = COALESCE((SELECT category FROM "Wording" WHERE "userId" = m."userId" AND key = m."wordingKey"), "builtInCategory")
FROM dropped d WHERE (m."userId", m."merchantKey") = (d."userId", d."merchantKey");

DELETE FROM "Scan" s WHERE "userId" IN (TABLE leaving) AND EXISTS (
  SELECT FROM "Email" e WHERE e."userId" = s."userId" AND e."isSample" AND strpos(s."brandHistory"::text, e.id) > 0);
DELETE FROM "CachedMail" WHERE "userId" IN (TABLE leaving) AND "emailId" IN (SELECT id FROM "Email" WHERE "isSample");
DELETE FROM "Memory" WHERE "userId" IN (TABLE leaving) AND "isSample";
DELETE FROM "BankAccount" WHERE "userId" IN (TABLE leaving) AND "isSample";
DELETE FROM "Email" WHERE "userId" IN (TABLE leaving) AND "isSample";
DELETE FROM "Membership" WHERE "userId" IN (TABLE leaving) AND "isSample";
DELETE FROM "Decision" WHERE "userId" IN (TABLE leaving) AND "isSample";
DELETE FROM "ChunkSource" s WHERE "userId" IN (TABLE leaving) AND kind = 'purchase'
  AND NOT EXISTS (SELECT FROM "Memory" WHERE id = s."sourceId");
DELETE FROM "Chunk" c WHERE "userId" IN (TABLE leaving)
  AND NOT EXISTS (SELECT FROM "ChunkSource" WHERE "chunkId" = c.id);
UPDATE "Ledger" SET version = version + 1 WHERE "userId" IN (TABLE leaving);

-- The job takes the sample's lines out of the notes and their files.
DELETE FROM "Task" WHERE event = 'sample/changed';
INSERT INTO "Task" (id, "userId", event, data, key, ticket)
SELECT gen_random_uuid(), "userId", 'sample/changed', jsonb_build_object('userId', "userId"),
  encode(sha256(convert_to('{"userId":"' || "userId" || '"}', 'UTF8')), 'hex'), gen_random_uuid()
FROM leaving;

DROP TABLE leaving;

ALTER TABLE "BankAccount" DROP COLUMN "isSample";
ALTER TABLE "Decision" DROP COLUMN "isSample";
ALTER TABLE "Email" DROP COLUMN "isSample";
ALTER TABLE "Membership" DROP COLUMN "isSample";
ALTER TABLE "Memory" DROP COLUMN "isSample";

-- A scan no longer keeps the mail of a deleted purchase.
WITH forgotten AS (
  DELETE FROM "CachedMail" c USING "PurchaseContext" head, "PurchaseContext" p, "Email" e
  WHERE head.status = 'deleted' AND head.id = COALESCE(p."mergedIntoId", p.id) AND e.id = p."emailId"
    AND (c."userId", c."fromAddress", c."sentAt") = (e."userId", e."fromAddress", e."sentAt")
  RETURNING c."userId", c."emailId"
)
DELETE FROM "ScanCall" c USING "Scan" s, forgotten f
WHERE s.id = c."scanId" AND s."userId" = f."userId" AND c.tool = 'readEmail' AND c.input = f."emailId";

-- CreateTable
CREATE TABLE "ErasedMail" (
    "userId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "ErasedMail_pkey" PRIMARY KEY ("userId","fingerprint")
);

-- AddForeignKey
ALTER TABLE "ErasedMail" ADD CONSTRAINT "ErasedMail_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
