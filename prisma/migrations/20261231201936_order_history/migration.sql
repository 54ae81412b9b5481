-- AlterEnum
ALTER TYPE "DocumentKind" ADD VALUE 'order';

-- AlterEnum
ALTER TYPE "PurchaseOrigin" ADD VALUE 'export';

-- AlterTable
ALTER TABLE "PurchaseContext" ADD COLUMN     "shipments" JSONB NOT NULL DEFAULT '[]';

-- CreateTable
CREATE TABLE "OrderImport" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "report" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "OrderImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportedOrder" (
    "importId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,
    "version" JSONB NOT NULL,

    CONSTRAINT "ImportedOrder_pkey" PRIMARY KEY ("importId","documentId")
);

-- CreateIndex
CREATE INDEX "OrderImport_userId_idx" ON "OrderImport"("userId");

-- CreateIndex
CREATE INDEX "ImportedOrder_documentId_idx" ON "ImportedOrder"("documentId");

-- AddForeignKey
ALTER TABLE "OrderImport" ADD CONSTRAINT "OrderImport_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedOrder" ADD CONSTRAINT "ImportedOrder_importId_fkey" FOREIGN KEY ("importId") REFERENCES "OrderImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedOrder" ADD CONSTRAINT "ImportedOrder_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;
