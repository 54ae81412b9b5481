import { type Day, toDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { chargeAlerts } from "./derive/charges";
import { loadRecords } from "./load-records";
import { recoveredBy } from "./recovered";

/** The alerts about charges that an earlier day would have raised, and for which money has come since. */
export async function findRepaidAlerts(
  userId: string,
  raisedOn: Day,
): Promise<Prisma.AlertCreateManyInput[]> {
  const records = await loadRecords(await getUser(userId), raisedOn);
  const payments = records.payments.filter(({ day }) => day <= raisedOn);
  const raised = chargeAlerts({ ...records, payments }).map((finding) => ({
    finding,
    raisedOn,
    stakeMinor: finding.stake?.minor ?? 0,
  }));
  return [...recoveredBy(raised, records.payments)]
    .filter(([, recoveredMinor]) => recoveredMinor > 0)
    .map(([{ finding, stakeMinor }, recoveredMinor]) => ({
      userId,
      key: finding.key,
      kind: finding.kind,
      status: "closed",
      finding,
      purchaseId: finding.purchaseId,
      raisedOn: toDbDate(raisedOn),
      stakeMinor,
      recoveredMinor,
    }));
}

export async function storeSampleAlerts(tx: Tx, data: Prisma.AlertCreateManyInput[]): Promise<void> {
  await tx.alert.createMany({ data, skipDuplicates: true });
}
