ALTER TABLE "Membership" RENAME COLUMN "hotelBrand" TO "brand";
ALTER INDEX "Membership_userId_hotelBrand_membershipNumber_key" RENAME TO "Membership_userId_brand_membershipNumber_key";

ALTER TABLE "Membership" RENAME COLUMN "isEdited" TO "isTierTyped";
ALTER TABLE "Membership"
  ADD COLUMN "kind" TEXT,
  ADD COLUMN "isExpiryTyped" BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN "typedBalance" INTEGER,
  ADD COLUMN "typedBalanceOn" DATE,
  ADD COLUMN "typedPointsExpiry" DATE;
-- Which of the two was typed was not recorded, so both stay.
UPDATE "Membership" SET "isExpiryTyped" = "isTierTyped";

ALTER TABLE "Scan" ADD COLUMN "passedOver" JSONB NOT NULL DEFAULT '{}';

ALTER TABLE "Document" ADD COLUMN "isCardNews" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "PointsReport" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "brand" TEXT NOT NULL,
    "facts" JSONB NOT NULL,
    "sourceEmailId" TEXT NOT NULL,
    "sourceEmailDate" TIMESTAMPTZ(3) NOT NULL,
    "sourceEmailSubject" TEXT NOT NULL,
    "sourceEmailFrom" TEXT NOT NULL,

    CONSTRAINT "PointsReport_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "PointsReport_mail_key" ON "PointsReport"("userId", "sourceEmailDate", "sourceEmailFrom", "sourceEmailSubject");

ALTER TABLE "PointsReport" ADD CONSTRAINT "PointsReport_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
