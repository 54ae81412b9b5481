-- AlterEnum
ALTER TYPE "PurchaseStatus" ADD VALUE 'merged';

-- AlterTable
ALTER TABLE "Email" ADD COLUMN     "readBy" TEXT;

-- AlterTable
ALTER TABLE "PurchaseContext" ADD COLUMN     "chargedMinor" BIGINT,
ADD COLUMN     "doubt" TEXT,
ADD COLUMN     "edits" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "mayRepeat" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "mergedIntoId" TEXT,
ADD COLUMN     "orderKey" TEXT,
ADD COLUMN     "reading" JSONB NOT NULL DEFAULT '{}',
ADD COLUMN     "sumKey" TEXT;

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_date_id_idx" ON "PurchaseContext"("userId", "date", "id");

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_orderKey_idx" ON "PurchaseContext"("userId", "orderKey");

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_sumKey_mayRepeat_idx" ON "PurchaseContext"("userId", "sumKey", "mayRepeat");

-- CreateIndex
CREATE INDEX "PurchaseContext_mergedIntoId_idx" ON "PurchaseContext"("mergedIntoId");
