-- DropIndex
DROP INDEX "Document_userId_status_idx";

-- CreateIndex
CREATE INDEX "Document_userId_status_sentAt_idx" ON "Document"("userId", "status", "sentAt");

-- CreateIndex
CREATE INDEX "Document_userId_status_source_id_idx" ON "Document"("userId", "status", "source", "id");
