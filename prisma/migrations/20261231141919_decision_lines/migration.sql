ALTER TYPE "DecisionOutcome" ADD VALUE 'passed';

CREATE TABLE "DecisionLine" (
    "decisionId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "isNamed" BOOLEAN NOT NULL DEFAULT true,
    "category" TEXT,
    "url" TEXT,
    "quantity" DOUBLE PRECISION NOT NULL DEFAULT 1,
    "amountMinor" BIGINT NOT NULL,
    "wasPassed" BOOLEAN NOT NULL DEFAULT false,
    "thingKey" TEXT,
    "outcome" "DecisionOutcome",
    "decidedAt" TIMESTAMPTZ(3),
    "decidedOn" DATE,
    "purchaseId" TEXT,
    "chargeId" TEXT,
    "dismissedIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "before" JSONB,

    CONSTRAINT "DecisionLine_pkey" PRIMARY KEY ("decisionId","position")
);

-- An earlier decision kept only a cart's joined title, so it becomes one line. It counts in the month that it did.
-- A receipt beside any outcome but "bought" is one that the user disagreed with.
INSERT INTO "DecisionLine" ("decisionId", "position", "name", "isNamed", "category", "url", "amountMinor", "thingKey",
  "outcome", "decidedAt", "decidedOn", "purchaseId", "dismissedIds")
SELECT "id", 0, "product", "product" !~ '^An order( from \S+)?$| and \d+ more$', "category", "url", "amountMinor", "productKey",
  "outcome", "decidedAt", CASE WHEN "outcome" IS NOT NULL THEN "date" END,
  CASE WHEN "outcome" = 'bought' THEN "purchaseId" END,
  CASE WHEN "outcome" = 'bought' OR "purchaseId" IS NULL THEN ARRAY[]::TEXT[] ELSE ARRAY["purchaseId"] END
FROM "Decision";

ALTER TABLE "Decision"
  ADD COLUMN "headline" TEXT NOT NULL DEFAULT '',
  ADD COLUMN "isFromSample" BOOLEAN NOT NULL DEFAULT false;

UPDATE "Decision" SET "isFromSample" = true WHERE "productKey" LIKE 'sample-%';

DROP INDEX "Decision_userId_outcome_date_idx";
DROP INDEX "Decision_userId_productKey_idx";

ALTER TABLE "Decision"
  DROP COLUMN "category",
  DROP COLUMN "decidedAt",
  DROP COLUMN "outcome",
  DROP COLUMN "productKey",
  DROP COLUMN "purchaseId";

CREATE INDEX "DecisionLine_thingKey_idx" ON "DecisionLine"("thingKey");
CREATE INDEX "DecisionLine_outcome_decidedOn_idx" ON "DecisionLine"("outcome", "decidedOn");

ALTER TABLE "DecisionLine" ADD CONSTRAINT "DecisionLine_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE CASCADE ON UPDATE CASCADE;
