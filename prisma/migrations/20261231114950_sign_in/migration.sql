-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "attachState" TEXT,
ADD COLUMN     "googleId" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "isGoogleUnconfirmed" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "TemporaryLink" (
    "hash" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "folderId" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TemporaryLink_pkey" PRIMARY KEY ("hash")
);

-- AddForeignKey
ALTER TABLE "TemporaryLink" ADD CONSTRAINT "TemporaryLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Nothing records whether the owner meant to attach this account, so they are asked.
UPDATE "User" SET "isGoogleUnconfirmed" = true WHERE "isOwner" AND "googleId" IS NOT NULL;

-- Nor how a session was opened. Where there is a Google account, it may have been by that.
UPDATE "Session" SET "googleId" = u."googleId" FROM "User" u WHERE u.id = "Session"."userId";
