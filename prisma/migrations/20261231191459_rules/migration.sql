-- CreateEnum
CREATE TYPE "RuleStatus" AS ENUM ('active', 'suggested', 'ignored');

-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "readWith" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "ruleEdition" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "NoteLine" (
    "id" TEXT NOT NULL,
    "noteId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "context" TEXT[],
    "currency" CHAR(3) NOT NULL,
    "writtenOn" DATE NOT NULL,
    "isPlain" BOOLEAN NOT NULL,
    "model" TEXT,

    CONSTRAINT "NoteLine_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Rule" (
    "id" TEXT NOT NULL,
    "lineId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "reading" JSONB NOT NULL,
    "quote" TEXT NOT NULL,
    "status" "RuleStatus" NOT NULL,
    "isDecided" BOOLEAN NOT NULL DEFAULT false,
    "earlier" JSONB NOT NULL DEFAULT '[]',

    CONSTRAINT "Rule_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "NoteLine_noteId_idx" ON "NoteLine"("noteId");

-- CreateIndex
CREATE INDEX "Rule_lineId_idx" ON "Rule"("lineId");

-- AddForeignKey
ALTER TABLE "NoteLine" ADD CONSTRAINT "NoteLine_noteId_fkey" FOREIGN KEY ("noteId") REFERENCES "Note"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rule" ADD CONSTRAINT "Rule_lineId_fkey" FOREIGN KEY ("lineId") REFERENCES "NoteLine"("id") ON DELETE CASCADE ON UPDATE CASCADE;
