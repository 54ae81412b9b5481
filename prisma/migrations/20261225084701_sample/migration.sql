-- CreateEnum
CREATE TYPE "SampleStatus" AS ENUM ('loading', 'ready', 'removing');

-- AlterTable
ALTER TABLE "Decision" ADD COLUMN     "isSample" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Memory" ADD COLUMN     "isSample" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "isChecklistDismissed" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Sample" (
    "userId" TEXT NOT NULL,
    "status" "SampleStatus" NOT NULL DEFAULT 'loading',
    "day" DATE NOT NULL,
    "noteLines" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "Sample_pkey" PRIMARY KEY ("userId")
);

-- CreateIndex
CREATE INDEX "PurchaseContext_userId_status_idx" ON "PurchaseContext"("userId", "status");

-- AddForeignKey
ALTER TABLE "Sample" ADD CONSTRAINT "Sample_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
