-- AlterTable
ALTER TABLE "PurchaseContext" ADD COLUMN     "earlierSumKey" TEXT;

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_earlierSumKey_idx" ON "PurchaseContext"("userId", "earlierSumKey");
