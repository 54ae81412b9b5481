-- AlterTable
ALTER TABLE "BankAccount" ADD COLUMN     "aliases" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "isCurrencyKnown" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "mayBe" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "BankImport" ADD COLUMN     "fingerprint" TEXT,
ADD COLUMN     "firstPartId" TEXT,
ADD COLUMN     "isPeriodStated" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "label" TEXT,
ADD COLUMN     "lapsed" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "typedName" TEXT,
ADD COLUMN     "voided" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "ImportedRow" RENAME COLUMN "pending" TO "version";

-- AlterTable
ALTER TABLE "Transaction" ADD COLUMN     "assumedAmountMinor" BIGINT,
ADD COLUMN     "assumedCurrency" CHAR(3),
ADD COLUMN     "isUndated" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "UnreadRow" (
    "id" TEXT NOT NULL,
    "importId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "line" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "isDismissed" BOOLEAN NOT NULL DEFAULT false,
    "typed" JSONB,

    CONSTRAINT "UnreadRow_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "UnreadRow_importId_idx" ON "UnreadRow"("importId");

-- CreateIndex
CREATE INDEX "UnreadRow_key_idx" ON "UnreadRow"("key");

-- CreateIndex
CREATE INDEX "BankImport_firstPartId_idx" ON "BankImport"("firstPartId");

-- AddForeignKey
ALTER TABLE "UnreadRow" ADD CONSTRAINT "UnreadRow_importId_fkey" FOREIGN KEY ("importId") REFERENCES "BankImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;
