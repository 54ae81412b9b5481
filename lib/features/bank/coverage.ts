import { type Day, fromDbDate } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";

export interface Covered {
  accountId: string;
  from: Day;
  until: Day;
}

/** The stretches of days for which an account's rows are all known. */
export async function listCoverage(userId: string): Promise<Covered[]> {
  const imports = await db().bankImport.findMany({
    where: { account: { userId } },
    select: { accountId: true, firstDay: true, lastDay: true },
  });
  return imports.map(({ accountId, firstDay, lastDay }) => ({
    accountId,
    from: fromDbDate(firstDay),
    until: fromDbDate(lastDay),
  }));
}
