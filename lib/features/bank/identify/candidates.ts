import { groupBy } from "@/lib/base/collections";
import { toDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import { accountInName } from "@/lib/readers/statement/file-name";
import { COMPLETE_IMPORTS, stretchOf } from "../coverage";
import { findByLabel } from "../labels";
import { widened } from "../overlap/stretches";
import { loadRowsNear } from "../store/load-rows";
import { HABIT_DAYS } from "./habit";
import type { Candidate, FilePart } from "./types";

export type LoadedAccount = Candidate & BankAccount & { isPassedOver: boolean };

async function loadNearbyDescriptions(
  tx: Tx,
  userId: string,
  { label, typedName, layout, period }: FilePart,
) {
  if (label || typedName) return [];
  const { from, until } = widened(period, HABIT_DAYS);
  return tx.transaction.groupBy({
    by: ["accountId", "description"],
    where: { userId, layout, date: { gte: toDbDate(from), lte: toDbDate(until) } },
  });
}

/**
 * Every account of the user's, with what it takes to tell whether this file is of it. The rows of those that
 * the file itself sets apart, by `otherLabels`, are passed over.
 */
export async function loadCandidates(
  tx: Tx,
  userId: string,
  file: FilePart,
  otherLabels: string[] = [],
): Promise<LoadedAccount[]> {
  const accounts = await tx.bankAccount.findMany({ where: { userId }, orderBy: { id: "asc" } });
  const accountIds = accounts.map(({ id }) => id);
  const imports = await tx.bankImport.findMany({
    where: { accountId: { in: accountIds }, ...COMPLETE_IMPORTS },
    omit: { answers: true, report: true, voided: true, lapsed: true },
    orderBy: { id: "desc" },
  });
  const earlier = imports.map((each) => {
    const stretch = stretchOf(each);
    return { ...each, ...stretch, label: each.fingerprint ? each.label : accountInName(each.name, stretch) };
  });
  const apart = new Set(otherLabels.map((label) => findByLabel(accounts, label, { isTyped: false })?.id));
  const rows = await loadRowsNear(tx, {
    ...file,
    userId,
    accountIds: accountIds.filter((id) => !apart.has(id)),
  });
  const importsOf = groupBy(earlier, ({ accountId }) => accountId);
  const rowsOf = groupBy(rows, ({ accountId }) => accountId);
  const nearbyOf = groupBy(await loadNearbyDescriptions(tx, userId, file), ({ accountId }) => accountId);
  return accounts.map((account) => ({
    ...account,
    isPassedOver: apart.has(account.id),
    imports: importsOf.get(account.id) ?? [],
    rows: rowsOf.get(account.id) ?? [],
    nearbyDescriptions: nearbyOf.get(account.id)?.map(({ description }) => description) ?? [],
  }));
}
