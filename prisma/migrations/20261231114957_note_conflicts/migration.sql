-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "conflicts" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "NoteFile" ADD COLUMN     "isDeleted" BOOLEAN NOT NULL DEFAULT false;
UPDATE "NoteFile" SET "isDeleted" = true WHERE "deletedHash" IS NOT NULL;
ALTER TABLE "NoteFile" DROP COLUMN "deletedHash";
