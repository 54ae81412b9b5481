-- lib/features/account/archive/upgrades/typed-records.ts does the same to an archive.

-- A mail is one kind of document.
CREATE TYPE "DocumentKind" AS ENUM ('mail', 'page');
ALTER TYPE "EmailSource" RENAME TO "DocumentSource";
ALTER TYPE "EmailFate" RENAME TO "DocumentStatus";
ALTER TABLE "Email" RENAME TO "Document";
ALTER TABLE "Document" RENAME COLUMN fate TO status;
ALTER TABLE "Document" RENAME COLUMN "fateReason" TO "statusReason";
ALTER TABLE "Document" ADD COLUMN kind "DocumentKind" NOT NULL DEFAULT 'mail',
  ADD COLUMN "isHidden" BOOLEAN NOT NULL DEFAULT false;
ALTER INDEX "Email_pkey" RENAME TO "Document_pkey";
ALTER INDEX "Email_userId_fingerprint_key" RENAME TO "Document_userId_fingerprint_key";
ALTER INDEX "Email_userId_sentAt_idx" RENAME TO "Document_userId_sentAt_idx";
ALTER INDEX "Email_userId_fate_idx" RENAME TO "Document_userId_status_idx";
ALTER TABLE "Document" RENAME CONSTRAINT "Email_userId_fkey" TO "Document_userId_fkey";

-- The next search rebuilds the words, folded in today's way.
TRUNCATE "EmailWords";
ALTER TABLE "EmailWords" RENAME TO "DocumentWords";
ALTER TABLE "DocumentWords" RENAME COLUMN "emailId" TO "documentId";
ALTER INDEX "EmailWords_pkey" RENAME TO "DocumentWords_pkey";
ALTER TABLE "DocumentWords" RENAME CONSTRAINT "EmailWords_emailId_fkey" TO "DocumentWords_documentId_fkey";

ALTER TABLE "ErasedMail" RENAME TO "ErasedDocument";
ALTER INDEX "ErasedMail_pkey" RENAME TO "ErasedDocument_pkey";
ALTER TABLE "ErasedDocument" RENAME CONSTRAINT "ErasedMail_userId_fkey" TO "ErasedDocument_userId_fkey";

ALTER TABLE "PurchaseContext" RENAME COLUMN "emailId" TO "documentId";
ALTER INDEX "PurchaseContext_emailId_key" RENAME TO "PurchaseContext_documentId_key";
ALTER TABLE "PurchaseContext" RENAME CONSTRAINT "PurchaseContext_emailId_fkey" TO "PurchaseContext_documentId_fkey";

UPDATE "Document" SET "isHidden" = true WHERE id IN (
  SELECT mail."documentId" FROM "PurchaseContext" mail
  JOIN "PurchaseContext" purchase ON purchase.id = COALESCE(mail."mergedIntoId", mail.id)
  WHERE purchase.status = 'deleted');

-- Items become rows, and facts that were only in a sentence become fields.
ALTER TABLE "PurchaseContext" ADD COLUMN "paidWith" TEXT, ADD COLUMN "otherNames" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "deliveryDate" DATE, ADD COLUMN "itemEdits" JSONB NOT NULL DEFAULT '{}', ALTER COLUMN reading DROP DEFAULT;

CREATE TABLE "Item" (
  id TEXT PRIMARY KEY,
  "purchaseId" TEXT NOT NULL REFERENCES "PurchaseContext" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  key TEXT NOT NULL,
  position INTEGER NOT NULL,
  name TEXT NOT NULL,
  price TEXT,
  currency CHAR(3) NOT NULL,
  quantity DOUBLE PRECISION NOT NULL,
  size TEXT,
  color TEXT,
  variant TEXT,
  notes TEXT
);
CREATE INDEX "Item_purchaseId_position_idx" ON "Item" ("purchaseId", position);

INSERT INTO "Item"
SELECT gen_random_uuid(), p.id,
  CASE WHEN p.edits ? 'items' THEN '+' || lpad(place::text, 3, '0')
    ELSE (item->>'name') || '#' || row_number() OVER (PARTITION BY p.id, item->>'name' ORDER BY place) END,
  place - 1, item->>'name', item->>'price', p.currency, (item->>'quantity')::float8,
  item->>'size', item->>'color', item->>'variant', item->>'notes'
FROM "PurchaseContext" p, jsonb_array_elements(p.items) WITH ORDINALITY AS listed (item, place);

-- A typed list took the place of all that the order's mails said.
UPDATE "PurchaseContext" p SET edits = edits - 'items', "itemEdits" = (
  SELECT '{"*": null}' || COALESCE(jsonb_object_agg('+' || lpad(place::text, 3, '0'), item), '{}')
  FROM jsonb_array_elements(p.edits->'items') WITH ORDINALITY AS typed (item, place))
WHERE edits ? 'items';

CREATE FUNCTION wallet_in(prose TEXT) RETURNS TEXT LANGUAGE sql AS $$
  SELECT substring(prose FROM 'Paid with ([A-Z][^.,]*)[.,]') $$;
CREATE FUNCTION names_in(prose TEXT) RETURNS TEXT[] LANGUAGE sql AS $$
  SELECT ARRAY(
    SELECT found[1] FROM regexp_matches(prose, '(?:[a-z,]|(?<!Then):) ([A-Z][^ .,:;]{2,}(?: [A-Z&][^ .,:;]*)*)', 'g')
      WITH ORDINALITY AS matches (found, place)
    WHERE length(found[1]) > 3 GROUP BY 1 ORDER BY min(place)) $$;
UPDATE "PurchaseContext" SET "paidWith" = wallet_in("emailContext"), "otherNames" = names_in("emailContext"),
  reading = reading || jsonb_build_object(
    'paidWith', wallet_in(reading->>'emailContext'), 'otherNames', names_in(reading->>'emailContext'));
DROP FUNCTION wallet_in, names_in;
ALTER TABLE "PurchaseContext" DROP COLUMN items;

-- An account's identity is the name that it had so far.
ALTER TABLE "BankAccount" ADD COLUMN identity TEXT, ADD COLUMN currency CHAR(3), ADD COLUMN holder TEXT;
UPDATE "BankAccount" account SET identity = name,
  currency = (SELECT currency FROM "Transaction" WHERE "accountId" = account.id ORDER BY date LIMIT 1);
ALTER TABLE "BankAccount" ALTER COLUMN identity SET NOT NULL;
CREATE UNIQUE INDEX "BankAccount_userId_identity_key" ON "BankAccount" ("userId", identity);

CREATE TABLE "RemovedTransaction" (
  id TEXT PRIMARY KEY,
  "userId" TEXT NOT NULL REFERENCES "User" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  "importId" TEXT NOT NULL,
  "importKey" TEXT NOT NULL,
  "looseKey" TEXT NOT NULL
);
CREATE INDEX "RemovedTransaction_userId_idx" ON "RemovedTransaction" ("userId");
ALTER TABLE "PairChoice" DROP CONSTRAINT "PairChoice_transactionId_fkey";

-- One row for each edited field. What was said of a charge came before its receipt's, so it counts as the later edit.
CREATE TYPE "EditedField" AS ENUM ('description', 'category', 'merchantCategory', 'pile', 'counting');
CREATE TABLE edits AS
SELECT "userId", id, field::"EditedField", value,
  CASE WHEN "transactionId" IS NULL THEN '2000-01-01Z' ELSE '2000-01-02Z' END::timestamptz AS "editedAt"
FROM "MemoryEdit", LATERAL (
  VALUES ('description', description), ('category', category), ('pile', pile::text), ('counting', ruling::text)
) AS said (field, value)
WHERE value IS NOT NULL;
DROP TABLE "MemoryEdit";
DROP TYPE "Ruling";
CREATE TABLE "MemoryEdit" (
  "userId" TEXT NOT NULL REFERENCES "User" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  "sourceId" TEXT NOT NULL,
  field "EditedField" NOT NULL,
  value TEXT,
  "editedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  "heirId" TEXT,
  PRIMARY KEY ("sourceId", field)
);
INSERT INTO "MemoryEdit" SELECT * FROM edits;
DROP TABLE edits;
CREATE INDEX "MemoryEdit_userId_field_idx" ON "MemoryEdit" ("userId", field);
CREATE INDEX "MemoryEdit_heirId_idx" ON "MemoryEdit" ("heirId");

-- Merchants. Reconciling joins their spellings.
ALTER TABLE "MerchantRule" ALTER COLUMN category DROP NOT NULL,
  ADD COLUMN "editedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;
ALTER TABLE "Memory" ADD COLUMN "merchantId" TEXT NOT NULL DEFAULT '', ADD COLUMN "receiptKey" TEXT,
  ALTER COLUMN "sourceDate" DROP DEFAULT;
UPDATE "Memory" SET "merchantId" = "merchantKey";
CREATE INDEX "Memory_userId_receiptKey_idx" ON "Memory" ("userId", "receiptKey");
CREATE TABLE "MerchantAlias" (
  "userId" TEXT NOT NULL REFERENCES "User" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  key TEXT NOT NULL,
  "merchantId" TEXT NOT NULL,
  PRIMARY KEY ("userId", key)
);
CREATE INDEX "MerchantAlias_userId_merchantId_idx" ON "MerchantAlias" ("userId", "merchantId");

-- Ledger held two things. Every day is marked as stale, so that the new columns are filled.
CREATE TABLE "MemoryState" (
  "userId" TEXT PRIMARY KEY REFERENCES "User" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  version BIGINT NOT NULL DEFAULT 0,
  "runId" TEXT
);
CREATE TABLE "StaleDays" (
  "userId" TEXT PRIMARY KEY REFERENCES "User" (id) ON DELETE CASCADE ON UPDATE CASCADE,
  "from" DATE,
  until DATE,
  changes INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "MemoryState" SELECT "userId", 1 FROM "Ledger";
INSERT INTO "StaleDays" SELECT "userId", '1970-01-01', '2199-12-31', 1 FROM "Ledger";
DROP TABLE "Ledger";

-- Tasks keep their place in the queue, under today's names.
ALTER TABLE "Task" RENAME COLUMN ticket TO "fencingToken";
ALTER TABLE "Task" RENAME COLUMN "askedAgain" TO "rerunRequested";
ALTER TABLE "Task" RENAME COLUMN "cutOffs" TO interruptions;
UPDATE "Task" SET event = 'document/received' WHERE event = 'mail/received';
UPDATE "Task" SET data = jsonb_build_object('documentId', data->'emailId', 'userId', "userId"),
  key = encode(sha256(convert_to(format('{"documentId":%s,"userId":%s}', data->'emailId', to_json("userId")), 'UTF8')), 'hex')
WHERE event = 'document/received' AND data ? 'emailId';
DELETE FROM "Task" WHERE event = 'ledger/stale';
INSERT INTO "Task" (id, "userId", event, data, key, "fencingToken")
SELECT gen_random_uuid(), "userId", 'memories/days-stale', jsonb_build_object('userId', "userId"),
  encode(sha256(convert_to(format('{"userId":%s}', to_json("userId")), 'UTF8')), 'hex'), gen_random_uuid()
FROM "StaleDays";

-- Deliveries that are under way use the old names, so each task is sent again.
UPDATE "Task" SET "fencingToken" = gen_random_uuid(), "dispatchedAt" = NULL WHERE status = 'pending';
DO $$ BEGIN
  IF to_regclass('pgboss.job') IS NOT NULL THEN
    DELETE FROM pgboss.job WHERE data ? 'task';
  END IF;
END $$;
