-- CreateEnum
CREATE TYPE "BankProvider" AS ENUM ('simplefin');

-- CreateEnum
CREATE TYPE "SyncedAccountState" AS ENUM ('listed', 'failed', 'missing', 'not_money');

-- CreateEnum
CREATE TYPE "WatchedFileStatus" AS ENUM ('waiting', 'asking', 'imported', 'failed');

-- CreateTable
CREATE TABLE "BankConnection" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "provider" "BankProvider" NOT NULL,
    "credentials" TEXT NOT NULL,
    "needsReconnect" BOOLEAN NOT NULL DEFAULT false,
    "problem" TEXT,
    "mayProblemPass" BOOLEAN NOT NULL DEFAULT false,
    "complaints" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "requestedAt" TIMESTAMPTZ(3)[] DEFAULT ARRAY[]::TIMESTAMPTZ(3)[],
    "lastSyncedAt" TIMESTAMPTZ(3),
    "nextSyncAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "BankConnection_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SyncedAccount" (
    "id" TEXT NOT NULL,
    "connectionId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "institution" TEXT NOT NULL,
    "state" "SyncedAccountState" NOT NULL,
    "isLeftOut" BOOLEAN NOT NULL DEFAULT false,
    "importId" TEXT,
    "hasHadRows" BOOLEAN NOT NULL DEFAULT false,
    "searchedFrom" DATE,
    "syncedUntil" DATE,
    "isBackfilled" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SyncedAccount_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WatchedFolder" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "problem" TEXT,

    CONSTRAINT "WatchedFolder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "WatchedFile" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "folder" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "modifiedAt" TIMESTAMPTZ(3) NOT NULL,
    "batch" INTEGER NOT NULL DEFAULT 1,
    "status" "WatchedFileStatus" NOT NULL DEFAULT 'waiting',
    "message" TEXT,
    "problems" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "question" JSONB,
    "answers" JSONB NOT NULL DEFAULT '{}',
    "hash" TEXT,
    "recordId" TEXT,
    "foundAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "WatchedFile_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "BankConnection_userId_idx" ON "BankConnection"("userId");

-- CreateIndex
CREATE INDEX "SyncedAccount_importId_idx" ON "SyncedAccount"("importId");

-- CreateIndex
CREATE UNIQUE INDEX "SyncedAccount_connectionId_key_key" ON "SyncedAccount"("connectionId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "WatchedFolder_userId_key" ON "WatchedFolder"("userId");

-- CreateIndex
CREATE INDEX "WatchedFile_userId_status_idx" ON "WatchedFile"("userId", "status");

-- CreateIndex
CREATE UNIQUE INDEX "WatchedFile_userId_folder_name_size_modifiedAt_key" ON "WatchedFile"("userId", "folder", "name", "size", "modifiedAt");

-- AddForeignKey
ALTER TABLE "BankConnection" ADD CONSTRAINT "BankConnection_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SyncedAccount" ADD CONSTRAINT "SyncedAccount_connectionId_fkey" FOREIGN KEY ("connectionId") REFERENCES "BankConnection"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SyncedAccount" ADD CONSTRAINT "SyncedAccount_importId_fkey" FOREIGN KEY ("importId") REFERENCES "BankImport"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFolder" ADD CONSTRAINT "WatchedFolder_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "WatchedFile" ADD CONSTRAINT "WatchedFile_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
