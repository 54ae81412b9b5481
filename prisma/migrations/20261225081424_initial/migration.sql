-- CreateEnum
CREATE TYPE "TokenScope" AS ENUM ('full', 'extension');

-- CreateEnum
CREATE TYPE "TaskStatus" AS ENUM ('pending', 'paused', 'failed');

-- CreateEnum
CREATE TYPE "DecisionAction" AS ENUM ('NONE', 'MIRROR', 'COOLDOWN', 'PHRASE');

-- CreateEnum
CREATE TYPE "DecisionOutcome" AS ENUM ('bought', 'skipped', 'parked');

-- CreateEnum
CREATE TYPE "ModelResult" AS ENUM ('answered', 'late', 'failed');

-- CreateEnum
CREATE TYPE "MailboxKind" AS ENUM ('gmail', 'imap');

-- CreateEnum
CREATE TYPE "MailboxMessageState" AS ENUM ('queued', 'kept', 'skipped');

-- CreateEnum
CREATE TYPE "EmailSource" AS ENUM ('postmark', 'sendgrid', 'gmail', 'imap', 'file', 'mbox');

-- CreateEnum
CREATE TYPE "EmailFate" AS ENUM ('waiting', 'held', 'read', 'not_a_purchase', 'failed');

-- CreateEnum
CREATE TYPE "MembershipStatus" AS ENUM ('confirmed', 'review', 'rejected');

-- CreateEnum
CREATE TYPE "ScanStatus" AS ENUM ('running', 'done', 'stopped', 'timed_out', 'failed');

-- CreateEnum
CREATE TYPE "ScanTool" AS ENUM ('searchGmail', 'readEmail');

-- CreateEnum
CREATE TYPE "Pile" AS ENUM ('need', 'want', 'cut');

-- CreateEnum
CREATE TYPE "Ruling" AS ENUM ('spending', 'not_spending', 'deleted', 'written_off');

-- CreateEnum
CREATE TYPE "PairVerdict" AS ENUM ('linked', 'unlinked', 'model_picked', 'model_passed');

-- CreateEnum
CREATE TYPE "NoteAuthor" AS ENUM ('starter', 'user', 'file', 'keepsake');

-- CreateEnum
CREATE TYPE "PurchaseKind" AS ENUM ('purchase', 'refund');

-- CreateEnum
CREATE TYPE "PurchaseStatus" AS ENUM ('active', 'review', 'cancelled', 'deleted');

-- CreateEnum
CREATE TYPE "ChunkKind" AS ENUM ('note', 'purchase');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "isOwner" BOOLEAN NOT NULL DEFAULT false,
    "email" TEXT,
    "name" TEXT,
    "googleId" TEXT,
    "linkSalt" TEXT NOT NULL DEFAULT '',
    "currency" CHAR(3) NOT NULL DEFAULT 'USD',
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiToken" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "scope" "TokenScope" NOT NULL,
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Task" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "event" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "key" TEXT NOT NULL,
    "status" "TaskStatus" NOT NULL DEFAULT 'pending',
    "ticket" TEXT NOT NULL,
    "askedAgain" BOOLEAN NOT NULL DEFAULT false,
    "reason" TEXT,
    "resumeAt" TIMESTAMPTZ(3),
    "dispatchedAt" TIMESTAMPTZ(3),
    "touchedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StepResult" (
    "runId" TEXT NOT NULL,
    "stepId" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StepResult_pkey" PRIMARY KEY ("runId","stepId")
);

-- CreateTable
CREATE TABLE "ModelUsage" (
    "userId" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "purpose" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,

    CONSTRAINT "ModelUsage_pkey" PRIMARY KEY ("userId","day","purpose")
);

-- CreateTable
CREATE TABLE "BankAccount" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isSample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "BankAccount_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Transaction" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "importKey" TEXT NOT NULL,
    "externalId" TEXT,
    "layout" TEXT NOT NULL DEFAULT '',
    "date" DATE NOT NULL,
    "otherDate" DATE,
    "amountMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "description" TEXT NOT NULL,
    "bankLabel" TEXT,
    "isPending" BOOLEAN NOT NULL DEFAULT false,
    "originalAmountMinor" BIGINT,
    "originalCurrency" CHAR(3),

    CONSTRAINT "Transaction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BankImport" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "layout" TEXT NOT NULL,
    "answers" JSONB NOT NULL,
    "firstDay" DATE NOT NULL,
    "lastDay" DATE NOT NULL,
    "report" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "BankImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportedRow" (
    "importId" TEXT NOT NULL,
    "transactionId" TEXT NOT NULL,
    "pending" JSONB,

    CONSTRAINT "ImportedRow_pkey" PRIMARY KEY ("importId","transactionId")
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "product" TEXT NOT NULL,
    "productKey" TEXT NOT NULL,
    "category" TEXT,
    "website" TEXT NOT NULL,
    "url" TEXT,
    "amountMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "date" DATE NOT NULL,
    "hour" INTEGER NOT NULL,
    "action" "DecisionAction" NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "reasoning" TEXT NOT NULL,
    "evidence" JSONB NOT NULL,
    "memoryUpdate" TEXT,
    "engine" TEXT NOT NULL,
    "modelResult" "ModelResult",
    "outcome" "DecisionOutcome",
    "decidedAt" TIMESTAMPTZ(3),
    "purchaseId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InboundAddress" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "forwardingLink" TEXT,
    "forwardingCode" TEXT,
    "forwardingAccount" TEXT,

    CONSTRAINT "InboundAddress_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "Mailbox" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" "MailboxKind" NOT NULL,
    "address" TEXT NOT NULL,
    "credentials" TEXT NOT NULL,
    "problem" TEXT,
    "needsReconnect" BOOLEAN NOT NULL DEFAULT false,
    "backfillFrom" TIMESTAMPTZ(3),
    "coveredFrom" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSyncedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Mailbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailboxMessage" (
    "mailboxId" TEXT NOT NULL,
    "remoteId" TEXT NOT NULL,
    "state" "MailboxMessageState" NOT NULL DEFAULT 'queued',
    "isBackfill" BOOLEAN NOT NULL,

    CONSTRAINT "MailboxMessage_pkey" PRIMARY KEY ("mailboxId","remoteId")
);

-- CreateTable
CREATE TABLE "MboxBatch" (
    "userId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "kept" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "MboxBatch_pkey" PRIMARY KEY ("userId","digest")
);

-- CreateTable
CREATE TABLE "Email" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "source" "EmailSource" NOT NULL,
    "raw" BYTEA NOT NULL,
    "subject" TEXT NOT NULL,
    "fromName" TEXT NOT NULL,
    "fromAddress" TEXT NOT NULL,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,
    "fate" "EmailFate" NOT NULL DEFAULT 'waiting',
    "fateReason" TEXT,
    "isSample" BOOLEAN NOT NULL DEFAULT false,
    "receivedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Email_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EmailWords" (
    "emailId" TEXT NOT NULL,
    "from" TEXT NOT NULL,
    "to" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "anywhere" TEXT NOT NULL,

    CONSTRAINT "EmailWords_pkey" PRIMARY KEY ("emailId")
);

-- CreateTable
CREATE TABLE "Membership" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "hotelBrand" TEXT NOT NULL,
    "membershipNumber" TEXT NOT NULL,
    "tier" TEXT,
    "expiresOn" DATE,
    "tierAsOf" TIMESTAMPTZ(3),
    "isEdited" BOOLEAN NOT NULL DEFAULT false,
    "status" "MembershipStatus" NOT NULL,
    "confidence" INTEGER NOT NULL,
    "doubt" TEXT,
    "evidence" TEXT,
    "isPrimary" BOOLEAN NOT NULL DEFAULT false,
    "sourceEmailId" TEXT,
    "sourceEmailDate" TIMESTAMPTZ(3),
    "sourceEmailSubject" TEXT,
    "sourceEmailFrom" TEXT,
    "engine" TEXT,
    "extractedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "isSample" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Scan" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "status" "ScanStatus" NOT NULL DEFAULT 'running',
    "brands" TEXT[],
    "query" TEXT,
    "brandHistory" JSONB NOT NULL,
    "engine" TEXT NOT NULL,
    "error" TEXT,
    "deadlineSeconds" INTEGER NOT NULL,
    "deadlineAt" TIMESTAMPTZ(3),
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Scan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScanCall" (
    "id" SERIAL NOT NULL,
    "scanId" TEXT NOT NULL,
    "brand" TEXT NOT NULL,
    "tool" "ScanTool" NOT NULL,
    "input" TEXT NOT NULL,
    "note" TEXT,
    "emailIds" TEXT[],
    "sightings" JSONB NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ScanCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScanTurn" (
    "scanId" TEXT NOT NULL,
    "index" INTEGER NOT NULL,
    "reply" TEXT NOT NULL,
    "answers" TEXT,

    CONSTRAINT "ScanTurn_pkey" PRIMARY KEY ("scanId","index")
);

-- CreateTable
CREATE TABLE "CachedMail" (
    "userId" TEXT NOT NULL,
    "emailId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "fromName" TEXT NOT NULL,
    "fromAddress" TEXT NOT NULL,
    "to" JSONB NOT NULL,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,
    "text" TEXT NOT NULL,
    "failedDmarc" BOOLEAN NOT NULL,
    "queuedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CachedMail_pkey" PRIMARY KEY ("userId","emailId")
);

-- CreateTable
CREATE TABLE "Memory" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "merchant" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "amountMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "category" TEXT NOT NULL,
    "pile" "Pile",
    "engine" TEXT NOT NULL,
    "transactionId" TEXT,
    "purchaseId" TEXT,
    "merchantKey" TEXT NOT NULL DEFAULT '',
    "basis" TEXT NOT NULL DEFAULT 'charge',
    "reasons" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "sourceIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "refundOfId" TEXT,
    "sourceDate" DATE NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "receiptDate" DATE,
    "builtInDescription" TEXT NOT NULL DEFAULT '',
    "builtInCategory" TEXT NOT NULL DEFAULT 'other',
    "wordingKey" TEXT NOT NULL DEFAULT '',
    "awaitsModel" BOOLEAN NOT NULL DEFAULT false,
    "kinds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "isCategoryChosen" BOOLEAN NOT NULL DEFAULT false,
    "signature" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Memory_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Ledger" (
    "userId" TEXT NOT NULL,
    "staleFrom" DATE,
    "staleUntil" DATE,
    "changes" INTEGER NOT NULL DEFAULT 0,
    "runs" INTEGER NOT NULL DEFAULT 0,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Ledger_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "MemoryEdit" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "transactionId" TEXT,
    "purchaseId" TEXT,
    "description" TEXT,
    "category" TEXT,
    "pile" "Pile",
    "ruling" "Ruling",

    CONSTRAINT "MemoryEdit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MerchantRule" (
    "userId" TEXT NOT NULL,
    "merchantKey" TEXT NOT NULL,
    "category" TEXT NOT NULL,

    CONSTRAINT "MerchantRule_pkey" PRIMARY KEY ("userId","merchantKey")
);

-- CreateTable
CREATE TABLE "Wording" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "engine" TEXT NOT NULL,

    CONSTRAINT "Wording_pkey" PRIMARY KEY ("userId","key")
);

-- CreateTable
CREATE TABLE "PairChoice" (
    "userId" TEXT NOT NULL,
    "purchaseId" TEXT NOT NULL,
    "transactionId" TEXT NOT NULL,
    "verdict" "PairVerdict" NOT NULL,

    CONSTRAINT "PairChoice_pkey" PRIMARY KEY ("purchaseId","transactionId")
);

-- CreateTable
CREATE TABLE "DoubtfulPair" (
    "userId" TEXT NOT NULL,
    "purchaseId" TEXT NOT NULL,
    "transactionId" TEXT NOT NULL,
    "receiptDate" DATE NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "reasons" TEXT[],

    CONSTRAINT "DoubtfulPair_pkey" PRIMARY KEY ("purchaseId","transactionId")
);

-- CreateTable
CREATE TABLE "Note" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "mirrored" TEXT,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "NoteVersion" (
    "noteId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "author" "NoteAuthor" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "NoteVersion_pkey" PRIMARY KEY ("noteId","revision")
);

-- CreateTable
CREATE TABLE "Observation" (
    "id" TEXT NOT NULL,
    "noteId" TEXT NOT NULL,
    "key" TEXT,
    "text" TEXT NOT NULL,
    "line" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Observation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PurchaseContext" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "emailId" TEXT NOT NULL,
    "kind" "PurchaseKind" NOT NULL,
    "status" "PurchaseStatus" NOT NULL DEFAULT 'active',
    "merchant" TEXT NOT NULL,
    "amountMinor" BIGINT,
    "currency" CHAR(3) NOT NULL,
    "date" DATE NOT NULL,
    "orderId" TEXT,
    "items" JSONB NOT NULL,
    "description" TEXT NOT NULL,
    "emailContext" TEXT NOT NULL,
    "processor" TEXT,
    "isShipped" BOOLEAN NOT NULL DEFAULT false,
    "payLater" BOOLEAN NOT NULL DEFAULT false,
    "stayFrom" DATE,
    "stayUntil" DATE,
    "confidence" DOUBLE PRECISION NOT NULL,
    "engine" TEXT NOT NULL,
    "editedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PurchaseContext_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Chunk" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" "ChunkKind" NOT NULL,
    "text" TEXT NOT NULL,
    "embedder" TEXT NOT NULL DEFAULT '',
    "embedding" vector,

    CONSTRAINT "Chunk_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChunkSource" (
    "chunkId" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" "ChunkKind" NOT NULL,

    CONSTRAINT "ChunkSource_pkey" PRIMARY KEY ("chunkId","sourceId")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_googleId_key" ON "User"("googleId");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiToken_hash_key" ON "ApiToken"("hash");

-- CreateIndex
CREATE INDEX "ApiToken_userId_idx" ON "ApiToken"("userId");

-- CreateIndex
CREATE INDEX "Task_dispatchedAt_idx" ON "Task"("dispatchedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Task_userId_event_key_key" ON "Task"("userId", "event", "key");

-- CreateIndex
CREATE UNIQUE INDEX "BankAccount_userId_name_key" ON "BankAccount"("userId", "name");

-- CreateIndex
CREATE INDEX "Transaction_userId_date_idx" ON "Transaction"("userId", "date");

-- CreateIndex
CREATE UNIQUE INDEX "Transaction_accountId_importKey_key" ON "Transaction"("accountId", "importKey");

-- CreateIndex
CREATE INDEX "BankImport_accountId_layout_idx" ON "BankImport"("accountId", "layout");

-- CreateIndex
CREATE INDEX "ImportedRow_transactionId_idx" ON "ImportedRow"("transactionId");

-- CreateIndex
CREATE INDEX "Decision_userId_id_idx" ON "Decision"("userId", "id");

-- CreateIndex
CREATE INDEX "Decision_userId_outcome_date_idx" ON "Decision"("userId", "outcome", "date");

-- CreateIndex
CREATE INDEX "Decision_userId_productKey_idx" ON "Decision"("userId", "productKey");

-- CreateIndex
CREATE UNIQUE INDEX "InboundAddress_key_key" ON "InboundAddress"("key");

-- CreateIndex
CREATE UNIQUE INDEX "Mailbox_userId_kind_address_key" ON "Mailbox"("userId", "kind", "address");

-- CreateIndex
CREATE INDEX "MailboxMessage_mailboxId_state_idx" ON "MailboxMessage"("mailboxId", "state");

-- CreateIndex
CREATE INDEX "Email_userId_sentAt_idx" ON "Email"("userId", "sentAt");

-- CreateIndex
CREATE INDEX "Email_userId_fate_idx" ON "Email"("userId", "fate");

-- CreateIndex
CREATE UNIQUE INDEX "Email_userId_fingerprint_key" ON "Email"("userId", "fingerprint");

-- CreateIndex
CREATE UNIQUE INDEX "Membership_userId_hotelBrand_membershipNumber_key" ON "Membership"("userId", "hotelBrand", "membershipNumber");

-- CreateIndex
CREATE INDEX "Scan_userId_startedAt_idx" ON "Scan"("userId", "startedAt");

-- CreateIndex
CREATE INDEX "ScanCall_scanId_idx" ON "ScanCall"("scanId");

-- CreateIndex
CREATE UNIQUE INDEX "Memory_transactionId_key" ON "Memory"("transactionId");

-- CreateIndex
CREATE INDEX "Memory_userId_date_id_idx" ON "Memory"("userId", "date", "id");

-- CreateIndex
CREATE INDEX "Memory_userId_sourceDate_id_idx" ON "Memory"("userId", "sourceDate", "id");

-- CreateIndex
CREATE INDEX "Memory_userId_merchantKey_date_idx" ON "Memory"("userId", "merchantKey", "date");

-- CreateIndex
CREATE INDEX "Memory_userId_receiptDate_idx" ON "Memory"("userId", "receiptDate");

-- CreateIndex
CREATE INDEX "Memory_kinds_idx" ON "Memory" USING GIN ("kinds");

-- CreateIndex
CREATE INDEX "Memory_userId_awaitsModel_wordingKey_idx" ON "Memory"("userId", "awaitsModel", "wordingKey");

-- CreateIndex
CREATE INDEX "Memory_purchaseId_idx" ON "Memory"("purchaseId");

-- CreateIndex
CREATE INDEX "Memory_userId_refundOfId_idx" ON "Memory"("userId", "refundOfId");

-- CreateIndex
CREATE UNIQUE INDEX "MemoryEdit_transactionId_key" ON "MemoryEdit"("transactionId");

-- CreateIndex
CREATE UNIQUE INDEX "MemoryEdit_purchaseId_key" ON "MemoryEdit"("purchaseId");

-- CreateIndex
CREATE INDEX "MemoryEdit_userId_ruling_idx" ON "MemoryEdit"("userId", "ruling");

-- CreateIndex
CREATE INDEX "PairChoice_userId_idx" ON "PairChoice"("userId");

-- CreateIndex
CREATE INDEX "PairChoice_transactionId_idx" ON "PairChoice"("transactionId");

-- CreateIndex
CREATE INDEX "DoubtfulPair_userId_receiptDate_idx" ON "DoubtfulPair"("userId", "receiptDate");

-- CreateIndex
CREATE INDEX "DoubtfulPair_transactionId_idx" ON "DoubtfulPair"("transactionId");

-- CreateIndex
CREATE UNIQUE INDEX "Note_userId_name_key" ON "Note"("userId", "name");

-- CreateIndex
CREATE INDEX "Observation_noteId_idx" ON "Observation"("noteId");

-- CreateIndex
CREATE UNIQUE INDEX "PurchaseContext_emailId_key" ON "PurchaseContext"("emailId");

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_date_amountMinor_idx" ON "PurchaseContext"("userId", "date", "amountMinor");

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_merchant_idx" ON "PurchaseContext"("userId", "merchant");

-- CreateIndex
CREATE INDEX "Chunk_userId_kind_embedder_idx" ON "Chunk"("userId", "kind", "embedder");

-- CreateIndex
CREATE INDEX "ChunkSource_userId_kind_sourceId_idx" ON "ChunkSource"("userId", "kind", "sourceId");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiToken" ADD CONSTRAINT "ApiToken_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelUsage" ADD CONSTRAINT "ModelUsage_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BankAccount" ADD CONSTRAINT "BankAccount_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Transaction" ADD CONSTRAINT "Transaction_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Transaction" ADD CONSTRAINT "Transaction_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "BankAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BankImport" ADD CONSTRAINT "BankImport_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "BankAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedRow" ADD CONSTRAINT "ImportedRow_importId_fkey" FOREIGN KEY ("importId") REFERENCES "BankImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedRow" ADD CONSTRAINT "ImportedRow_transactionId_fkey" FOREIGN KEY ("transactionId") REFERENCES "Transaction"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "InboundAddress" ADD CONSTRAINT "InboundAddress_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mailbox" ADD CONSTRAINT "Mailbox_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MailboxMessage" ADD CONSTRAINT "MailboxMessage_mailboxId_fkey" FOREIGN KEY ("mailboxId") REFERENCES "Mailbox"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MboxBatch" ADD CONSTRAINT "MboxBatch_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Email" ADD CONSTRAINT "Email_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmailWords" ADD CONSTRAINT "EmailWords_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "Email"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Scan" ADD CONSTRAINT "Scan_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanCall" ADD CONSTRAINT "ScanCall_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanTurn" ADD CONSTRAINT "ScanTurn_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CachedMail" ADD CONSTRAINT "CachedMail_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_transactionId_fkey" FOREIGN KEY ("transactionId") REFERENCES "Transaction"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ledger" ADD CONSTRAINT "Ledger_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemoryEdit" ADD CONSTRAINT "MemoryEdit_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemoryEdit" ADD CONSTRAINT "MemoryEdit_transactionId_fkey" FOREIGN KEY ("transactionId") REFERENCES "Transaction"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemoryEdit" ADD CONSTRAINT "MemoryEdit_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MerchantRule" ADD CONSTRAINT "MerchantRule_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Wording" ADD CONSTRAINT "Wording_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairChoice" ADD CONSTRAINT "PairChoice_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairChoice" ADD CONSTRAINT "PairChoice_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PairChoice" ADD CONSTRAINT "PairChoice_transactionId_fkey" FOREIGN KEY ("transactionId") REFERENCES "Transaction"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DoubtfulPair" ADD CONSTRAINT "DoubtfulPair_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DoubtfulPair" ADD CONSTRAINT "DoubtfulPair_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DoubtfulPair" ADD CONSTRAINT "DoubtfulPair_transactionId_fkey" FOREIGN KEY ("transactionId") REFERENCES "Transaction"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Note" ADD CONSTRAINT "Note_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NoteVersion" ADD CONSTRAINT "NoteVersion_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Observation" ADD CONSTRAINT "Observation_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PurchaseContext" ADD CONSTRAINT "PurchaseContext_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PurchaseContext" ADD CONSTRAINT "PurchaseContext_emailId_fkey" FOREIGN KEY ("emailId") REFERENCES "Email"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Chunk" ADD CONSTRAINT "Chunk_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChunkSource" ADD CONSTRAINT "ChunkSource_chunkId_fkey" FOREIGN KEY ("chunkId") REFERENCES "Chunk"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Vectors kept in the row are scanned three times faster than those moved out to TOAST.
ALTER TABLE "Chunk" ALTER COLUMN "embedding" SET STORAGE PLAIN;
ALTER TABLE "Chunk" SET (toast_tuple_target = 8160);
