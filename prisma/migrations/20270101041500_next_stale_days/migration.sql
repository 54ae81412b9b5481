ALTER TABLE "StaleDays" ADD COLUMN "nextFrom" DATE, ADD COLUMN "nextUntil" DATE;
