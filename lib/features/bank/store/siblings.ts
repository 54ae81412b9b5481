import type { Tx } from "@/lib/platform/db";
import { findOverlap, type Incoming } from "../overlap/find-overlap";
import type { StoredRow } from "../row";
import { idsHeldBy } from "./load-rows";

/** More than this many equal rows, if they are most of a part, show that a file lists one account twice. */
const EQUAL_BY_CHANCE = 2;

/**
 * Leaves out the stored rows that other parts of the same file hold. Two cards of one account may well pay
 * the same fare on one day.
 */
export async function withoutSiblings(
  tx: Tx,
  siblingIds: string[],
  incoming: Incoming[],
  stored: StoredRow[],
) {
  if (siblingIds.length === 0 || stored.length === 0) return stored;
  const held = await idsHeldBy(tx, siblingIds);
  const rows = stored.filter(({ id }) => held.has(id));
  const isTwice = incoming.some((part) => {
    const { size } = findOverlap(part, [{ rows, isSameAccount: true }]);
    return size > EQUAL_BY_CHANCE && size * 2 > Math.min(part.rows.length, rows.length);
  });
  return isTwice ? stored : stored.filter(({ id }) => !held.has(id));
}

/** The other parts of the files that these imports are of. */
export async function siblingsOf(tx: Tx, importIds: string[]): Promise<string[]> {
  const own = await tx.bankImport.findMany({
    where: { id: { in: importIds } },
    select: { id: true, firstPartId: true },
  });
  const fileIds = own.map(({ id, firstPartId }) => firstPartId ?? id);
  const parts = await tx.bankImport.findMany({
    where: { OR: [{ id: { in: fileIds } }, { firstPartId: { in: fileIds } }] },
    select: { id: true },
  });
  return parts.map(({ id }) => id).filter((id) => !importIds.includes(id));
}
