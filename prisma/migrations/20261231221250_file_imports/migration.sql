-- CreateEnum
CREATE TYPE "FileImportStatus" AS ENUM ('importing', 'imported', 'failed');

-- AlterTable
ALTER TABLE "MboxBatch" ADD COLUMN     "documentIds" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "FileImport" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" "FileImportStatus" NOT NULL,
    "message" TEXT NOT NULL,
    "problems" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "FileImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportedMail" (
    "importId" TEXT NOT NULL,
    "documentId" TEXT NOT NULL,

    CONSTRAINT "ImportedMail_pkey" PRIMARY KEY ("importId","documentId")
);

-- CreateIndex
CREATE INDEX "FileImport_userId_idx" ON "FileImport"("userId");

-- CreateIndex
CREATE INDEX "ImportedMail_documentId_idx" ON "ImportedMail"("documentId");

-- AddForeignKey
ALTER TABLE "FileImport" ADD CONSTRAINT "FileImport_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedMail" ADD CONSTRAINT "ImportedMail_importId_fkey" FOREIGN KEY ("importId") REFERENCES "FileImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportedMail" ADD CONSTRAINT "ImportedMail_documentId_fkey" FOREIGN KEY ("documentId") REFERENCES "Document"("id") ON DELETE CASCADE ON UPDATE CASCADE;
