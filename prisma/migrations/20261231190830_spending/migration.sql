-- AlterEnum
ALTER TYPE "EditedField" ADD VALUE 'date';
ALTER TYPE "EditedField" ADD VALUE 'note';
ALTER TYPE "EditedField" ADD VALUE 'tags';
ALTER TYPE "EditedField" ADD VALUE 'items';
ALTER TYPE "EditedField" ADD VALUE 'split';

-- AlterTable
ALTER TABLE "Memory" ADD COLUMN     "builtInDate" DATE,
ADD COLUMN     "descriptor" TEXT,
ADD COLUMN     "isMixed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "note" TEXT,
ADD COLUMN     "originalCurrency" CHAR(3),
ADD COLUMN     "originalMinor" BIGINT,
ADD COLUMN     "parts" JSONB,
ADD COLUMN     "standing" JSONB,
ADD COLUMN     "tags" TEXT[] DEFAULT ARRAY[]::TEXT[];
UPDATE "Memory" SET "builtInDate" = date;
ALTER TABLE "Memory" ALTER COLUMN "builtInDate" SET NOT NULL;

-- CreateTable
CREATE TABLE "StandingChoice" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "merchant" TEXT,
    "merchantKeys" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "text" TEXT,
    "accountId" TEXT,
    "minAmount" TEXT,
    "maxAmount" TEXT,
    "name" TEXT,
    "category" TEXT,
    "tag" TEXT,
    "pile" "Pile",
    "isUncounted" BOOLEAN NOT NULL DEFAULT false,
    "editedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "StandingChoice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UserCategory" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT,
    "isHidden" BOOLEAN NOT NULL DEFAULT false,
    "mergedInto" TEXT,

    CONSTRAINT "UserCategory_pkey" PRIMARY KEY ("userId","key")
);

-- CreateTable
CREATE TABLE "Income" (
    "transactionId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "amountMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,

    CONSTRAINT "Income_pkey" PRIMARY KEY ("transactionId")
);

-- CreateIndex
CREATE INDEX "StandingChoice_userId_idx" ON "StandingChoice"("userId");

-- CreateIndex
CREATE INDEX "Income_userId_date_idx" ON "Income"("userId", "date");

-- AddForeignKey
ALTER TABLE "StandingChoice" ADD CONSTRAINT "StandingChoice_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UserCategory" ADD CONSTRAINT "UserCategory_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Income" ADD CONSTRAINT "Income_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Income" ADD CONSTRAINT "Income_transactionId_fkey" FOREIGN KEY ("transactionId") REFERENCES "Transaction"("id") ON DELETE CASCADE ON UPDATE CASCADE;
