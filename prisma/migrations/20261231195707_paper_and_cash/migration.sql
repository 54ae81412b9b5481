-- CreateEnum
CREATE TYPE "PurchaseOrigin" AS ENUM ('paper', 'hand');

-- AlterEnum
ALTER TYPE "DocumentKind" ADD VALUE 'picture';
ALTER TYPE "DocumentKind" ADD VALUE 'pdf';
ALTER TYPE "DocumentKind" ADD VALUE 'entry';

-- AlterTable
ALTER TABLE "PurchaseContext" ADD COLUMN     "origin" "PurchaseOrigin";
