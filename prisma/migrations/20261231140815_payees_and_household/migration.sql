-- AlterTable
ALTER TABLE "Transaction" ADD COLUMN     "note" TEXT,
ADD COLUMN     "payee" TEXT;

-- CreateTable
CREATE TABLE "PersonChoice" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "isHousehold" BOOLEAN NOT NULL,

    CONSTRAINT "PersonChoice_pkey" PRIMARY KEY ("userId","key")
);

-- AddForeignKey
ALTER TABLE "PersonChoice" ADD CONSTRAINT "PersonChoice_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
