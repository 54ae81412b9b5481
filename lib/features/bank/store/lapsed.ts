import type { Tx } from "@/lib/platform/db";
import { COMPLETE_IMPORTS, stretchOf } from "../coverage";
import { type ImportFacts, planImport } from "../overlap/plan-import";
import { spanOfRows } from "../overlap/stretches";
import { asAssumed, inCurrency, rowsSchema } from "../row";
import { applyPlan } from "./apply-plan";
import { idsHeldBy, loadRowsNear } from "./load-rows";

/** What an account's files in one layout have covered and reverted. */
export async function loadEarlier(
  tx: Tx,
  { accountId, layout, except }: { accountId: string; layout: string; except?: string },
): Promise<ImportFacts["earlier"]> {
  const imports = await tx.bankImport.findMany({
    where: { accountId, layout, ...COMPLETE_IMPORTS, ...(except && { id: { not: except } }) },
    select: { firstDay: true, lastDay: true, voided: true },
  });
  // Overlapping files list one reverted row each.
  const voided = imports.flatMap((each) => {
    const seen = new Map<string, number>();
    return rowsSchema.parse(each.voided).map((row) => {
      const facts = `${row.date} ${row.amountMinor} ${row.description}`;
      return [`${facts}#${seen.set(facts, (seen.get(facts) ?? 0) + 1).get(facts)}`, row] as const;
    });
  });
  return { coverage: imports.map(stretchOf), voided: [...new Map(voided).values()] };
}

/**
 * Call when an account has lost or gained imports. A row comes back if nothing shows any longer that it
 * lapsed, and a hold goes if a file that is now beside it marks it as reverted.
 */
export async function reviewLapsed(tx: Tx, accountId: string): Promise<void> {
  const isFilled = { not: [] };
  const imports = await tx.bankImport.findMany({
    where: { accountId, OR: [{ lapsed: isFilled }, { voided: isFilled }] },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  for (const { id: importId } of imports) {
    const { account, layout, ...lists } = await tx.bankImport.findUniqueOrThrow({
      where: { id: importId },
      include: { account: true },
    });
    const voided = rowsSchema.parse(lists.voided);
    const rows = rowsSchema
      .parse(lists.lapsed)
      .map((row) =>
        row.assumedCurrency ? inCurrency(asAssumed(row), account.currency ?? row.currency) : row,
      );
    const period = spanOfRows([...rows, ...voided]);
    const stored = await loadRowsNear(tx, { userId: account.userId, accountIds: [accountId], period, rows });
    const held = await idsHeldBy(tx, [importId]);
    const plan = planImport({
      rows,
      voided,
      layout,
      covers: null,
      own: { rows: stored.filter(({ id }) => !held.has(id)), isSameAccount: true },
      elsewhere: [],
      earlier: await loadEarlier(tx, { accountId, layout, except: importId }),
    });
    await tx.bankImport.update({ where: { id: importId }, data: { lapsed: [] } });
    const release = plan.release.filter(({ isPending }) => isPending);
    await applyPlan(tx, { account, importId, layout, stored }, { ...plan, release });
  }
}
