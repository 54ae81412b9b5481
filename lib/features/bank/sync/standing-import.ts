// One import holds all that was synced for an account. Else each day would add four to the list, and none of
// them could be undone, since the next holds the same rows.
import { toDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import type { BankAccount, BankImport } from "@/lib/platform/db/generated/client";
import { markCoverageStale, stretchOf } from "../coverage";
import { type Stretch, spanOf } from "../overlap/stretches";
import { addUp, importOutcomeSchema } from "../report";

export type StandingImport = BankImport & { account: BankAccount };

/** Hands a new import's rows and counts to the standing one. False if it went to another account. */
export async function foldImport(tx: Tx, id: string, standingId: string): Promise<boolean> {
  const fresh = await tx.bankImport.findUniqueOrThrow({ where: { id }, include: { unreadRows: true } });
  const standing = await tx.bankImport.findUniqueOrThrow({ where: { id: standingId } });
  if (fresh.accountId !== standing.accountId) return false;

  const heldBefore = await tx.$executeRaw`
    DELETE FROM "ImportedRow" WHERE "importId" = ${standingId}
      AND "transactionId" IN (SELECT "transactionId" FROM "ImportedRow" WHERE "importId" = ${id})`;
  const held = await tx.importedRow.updateMany({ where: { importId: id }, data: { importId: standingId } });
  const keys = fresh.unreadRows.map(({ key }) => key);
  await tx.unreadRow.deleteMany({ where: { importId: standingId, key: { in: keys } } });
  await tx.unreadRow.updateMany({ where: { importId: id }, data: { importId: standingId } });
  await tx.bankImport.delete({ where: { id } });

  const outcome = importOutcomeSchema.parse(fresh.report);
  const alreadyThere = Math.max(0, held.count - heldBefore - outcome.added);
  const total = addUp(importOutcomeSchema.parse(standing.report), { ...outcome, alreadyThere });
  const { accounts, skipped, skippedCount } = outcome;
  await tx.bankImport.update({
    where: { id: standingId },
    data: {
      report: importOutcomeSchema.parse({ ...total, accounts, skipped, skippedCount }),
      ...(outcome.added + outcome.settled > 0 && { createdAt: fresh.createdAt }),
    },
  });
  return true;
}

/** Adds days that join the import's own to what it covers. */
export async function coverDays(
  tx: Tx,
  ref: { userId: string; importId: string },
  days: Stretch,
): Promise<void> {
  const where = { id: ref.importId };
  const before = stretchOf(
    await tx.bankImport.findUniqueOrThrow({ where, select: { firstDay: true, lastDay: true } }),
  );
  const { from, until } = spanOf([before.from, before.until, days.from, days.until]);
  const gained = [
    { from, until: before.from },
    { from: before.until, until },
  ].filter((stretch) => stretch.from < stretch.until);
  if (gained.length === 0) return;
  await tx.bankImport.update({ where, data: { firstDay: toDbDate(from), lastDay: toDbDate(until) } });
  await markCoverageStale(tx, ref.userId, gained);
}
