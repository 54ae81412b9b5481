-- AlterTable
ALTER TABLE "Note" DROP COLUMN "mirrored";

-- CreateTable
CREATE TABLE "NoteFile" (
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "folderId" TEXT NOT NULL,
    "content" TEXT NOT NULL,

    CONSTRAINT "NoteFile_pkey" PRIMARY KEY ("userId","name","folderId")
);

-- AddForeignKey
ALTER TABLE "NoteFile" ADD CONSTRAINT "NoteFile_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
