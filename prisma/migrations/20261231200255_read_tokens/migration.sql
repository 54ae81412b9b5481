-- AlterEnum
ALTER TYPE "TokenScope" ADD VALUE 'read';
