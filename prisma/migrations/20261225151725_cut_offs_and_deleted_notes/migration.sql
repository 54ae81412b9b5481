-- AlterTable
ALTER TABLE "NoteFile" ADD COLUMN     "deletedHash" TEXT;

-- AlterTable
ALTER TABLE "Task" ADD COLUMN     "cutOffs" INTEGER NOT NULL DEFAULT 0;
