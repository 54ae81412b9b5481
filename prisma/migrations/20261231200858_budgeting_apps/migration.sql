-- AlterTable
ALTER TABLE "Memory" ADD COLUMN     "imported" JSONB;

-- AlterTable
ALTER TABLE "Transaction" ADD COLUMN     "annotations" JSONB,
ADD COLUMN     "category" TEXT,
ADD COLUMN     "merchantCode" TEXT;

-- AlterTable
ALTER TABLE "UserCategory" ADD COLUMN     "aliases" TEXT[] DEFAULT ARRAY[]::TEXT[];
