-- AlterTable
ALTER TABLE "User" ADD COLUMN     "convertsCurrencies" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "ExchangeRates" (
    "day" DATE NOT NULL,
    "perEuro" JSONB NOT NULL,
    "fetchedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ExchangeRates_pkey" PRIMARY KEY ("day")
);
