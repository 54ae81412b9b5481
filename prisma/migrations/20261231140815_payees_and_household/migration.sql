-- AlterTable
ALTER TABLE "Transaction" ADD COLUMN     "note" TEXT,
ADD COLUMN     "payee" TEXT;

-- CreateTable
CREATE TABLE "PersonChoice" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isHousehold" BOOLEAN NOT NULL,

    CONSTRAINT "PersonChoice_pkey" PRIMARY KEY ("userId","key")
);

-- AddForeignKey
ALTER TABLE "PersonChoice" ADD CONSTRAINT "PersonChoice_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
-- AlterEnum
ALTER TYPE "PairVerdict" ADD VALUE 'was_linked';
ALTER TYPE "PairVerdict" ADD VALUE 'was_doubted';

-- AlterTable
ALTER TABLE "Memory" ADD COLUMN     "accountId" TEXT,
ADD COLUMN     "personKey" TEXT;

-- CreateIndex
CREATE INDEX "Memory_userId_personKey_idx" ON "Memory"("userId", "personKey");
