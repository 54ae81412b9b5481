-- CreateEnum
CREATE TYPE "AlertStatus" AS ENUM ('open', 'snoozed', 'settled', 'dismissed', 'closed');

-- AlterTable
ALTER TABLE "Document" ADD COLUMN     "terms" JSONB;

-- CreateTable
CREATE TABLE "Alert" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" "AlertStatus" NOT NULL,
    "finding" JSONB NOT NULL,
    "raisedOn" DATE NOT NULL,
    "stakeMinor" BIGINT NOT NULL,
    "recoveredMinor" BIGINT NOT NULL DEFAULT 0,
    "purchaseId" TEXT,
    "documentId" TEXT,

    CONSTRAINT "Alert_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AlertAnswer" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "status" "AlertStatus" NOT NULL,
    "until" DATE,

    CONSTRAINT "AlertAnswer_pkey" PRIMARY KEY ("userId","key")
);

-- CreateTable
CREATE TABLE "AlertSettings" (
    "userId" TEXT NOT NULL,
    "returnThreshold" TEXT,
    "returnDays" JSONB NOT NULL DEFAULT '{}',
    "checkedOn" DATE,

    CONSTRAINT "AlertSettings_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "ItemDates" (
    "userId" TEXT NOT NULL,
    "purchaseId" TEXT NOT NULL,
    "itemKey" TEXT NOT NULL,
    "returnBy" DATE,
    "warrantyUntil" DATE,
    "returnedOn" DATE,

    CONSTRAINT "ItemDates_pkey" PRIMARY KEY ("purchaseId","itemKey")
);

-- CreateTable
CREATE TABLE "SubscriptionChoice" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "merchant" TEXT NOT NULL,
    "merchantId" TEXT NOT NULL,
    "amountMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "cadence" TEXT NOT NULL,
    "chargedOn" DATE,
    "cancelledOn" DATE,
    "isNotOne" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SubscriptionChoice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OwedRefund" (
    "purchaseId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "dueDate" DATE NOT NULL,
    "amountMinor" BIGINT NOT NULL,
    "paidMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "originalId" TEXT,
    "accountId" TEXT,
    "isOverdue" BOOLEAN NOT NULL,

    CONSTRAINT "OwedRefund_pkey" PRIMARY KEY ("purchaseId")
);

-- CreateTable
CREATE TABLE "Debt" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "debtor" TEXT NOT NULL,
    "amountMinor" BIGINT NOT NULL,
    "currency" CHAR(3) NOT NULL,
    "paymentIds" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "Debt_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Alert_userId_status_idx" ON "Alert"("userId", "status");

-- CreateIndex
CREATE INDEX "Alert_purchaseId_idx" ON "Alert"("purchaseId");

-- CreateIndex
CREATE INDEX "Alert_documentId_idx" ON "Alert"("documentId");

-- CreateIndex
CREATE UNIQUE INDEX "Alert_userId_key_key" ON "Alert"("userId", "key");

-- CreateIndex
CREATE INDEX "ItemDates_userId_idx" ON "ItemDates"("userId");

-- CreateIndex
CREATE INDEX "SubscriptionChoice_userId_idx" ON "SubscriptionChoice"("userId");

-- CreateIndex
CREATE INDEX "OwedRefund_userId_date_idx" ON "OwedRefund"("userId", "date");

-- CreateIndex
CREATE INDEX "Debt_userId_idx" ON "Debt"("userId");

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alert" ADD CONSTRAINT "Alert_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertAnswer" ADD CONSTRAINT "AlertAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertSettings" ADD CONSTRAINT "AlertSettings_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ItemDates" ADD CONSTRAINT "ItemDates_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ItemDates" ADD CONSTRAINT "ItemDates_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubscriptionChoice" ADD CONSTRAINT "SubscriptionChoice_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwedRefund" ADD CONSTRAINT "OwedRefund_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwedRefund" ADD CONSTRAINT "OwedRefund_purchaseId_fkey" FOREIGN KEY ("purchaseId") REFERENCES "PurchaseContext"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Debt" ADD CONSTRAINT "Debt_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
