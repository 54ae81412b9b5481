import { roughUnitsPerDollar } from "@/lib/base/currencies";
import { db, transaction } from "@/lib/platform/db";
import type { User } from "@/lib/platform/db/generated/client";

const USUAL_THRESHOLD_DOLLARS = 50;

/** The least price for which a return window is watched, in the user's currency. */
export async function returnThresholdOf({ id: userId, currency }: User): Promise<string> {
  const settings = await db().alertSettings.findUnique({ where: { userId } });
  const usual = Number((USUAL_THRESHOLD_DOLLARS * (roughUnitsPerDollar(currency) ?? 1)).toPrecision(1));
  return settings?.returnThreshold ?? String(usual);
}

export async function setReturnThreshold(userId: string, returnThreshold: string): Promise<void> {
  await transaction(userId, (tx) =>
    tx.alertSettings.upsert({
      where: { userId },
      create: { userId, returnThreshold },
      update: { returnThreshold },
    }),
  );
}
