// An import holds each row that its file had. Where the stored row differs, the holder keeps its own version.
import { groupBy, inBatches } from "@/lib/base/collections";
import type { Tx } from "@/lib/platform/db";
import { asAssumed, differ, differAtAll, inCurrency, type Row, rowSchema, type StoredRow } from "../row";
import { storedRowOf } from "./load-rows";
import { rewriteRows } from "./rows";
import { writeAsJson } from "./write-as-json";

const IDS_PER_QUERY = 5000;

export interface Holder {
  importId: string;
  /** Seldom another than the row's. */
  accountId: string;
  layout: string;
  /** The row as this import has it. */
  row: Row;
}

export interface HeldRow {
  stored: StoredRow;
  /** The newest first. */
  holders: Holder[];
}

export function holdRows(tx: Tx, held: { importId: string; row: Row; stored: Row & { id: string } }[]) {
  return writeAsJson(
    held.map(({ importId, row, stored }) => ({
      importId,
      transactionId: stored.id,
      version: differAtAll(row, stored) ? rowSchema.parse(row) : null,
    })),
    (json) => tx.$executeRaw`
      INSERT INTO "ImportedRow" SELECT * FROM json_populate_recordset(NULL::"ImportedRow", ${json}::text::json)`,
  );
}

/** Call before rewriting rows, so that those who hold them keep them as they were. */
export function keepVersions(tx: Tx, rows: StoredRow[]): Promise<void> {
  return writeAsJson(
    rows.map((row) => ({ transactionId: row.id, version: rowSchema.parse(row) })),
    (json) => tx.$executeRaw`
      UPDATE "ImportedRow" AS held SET version = r.version
      FROM json_populate_recordset(NULL::"ImportedRow", ${json}::text::json) AS r
      WHERE held."transactionId" = r."transactionId" AND held.version IS NULL`,
  );
}

/** A currency that was corrected stays so in every version. */
function versionOf(json: unknown, stored: StoredRow): Row {
  const version = rowSchema.parse(json ?? stored);
  return inCurrency(stored.assumedCurrency ? asAssumed(version) : version, stored.currency);
}

export async function loadHeldRows(tx: Tx, ids: Iterable<string>): Promise<HeldRow[]> {
  const loaded: HeldRow[][] = [];
  for (const batch of inBatches([...ids], IDS_PER_QUERY)) {
    const rows = await tx.transaction.findMany({ where: { id: { in: batch } }, omit: { userId: true } });
    const holders = await tx.importedRow.findMany({
      where: { transactionId: { in: batch } },
      include: { import: { select: { accountId: true, layout: true } } },
      orderBy: { importId: "desc" },
    });
    const holdersOf = groupBy(holders, ({ transactionId }) => transactionId);
    loaded.push(
      rows.map(storedRowOf).map((stored) => ({
        stored,
        holders: (holdersOf.get(stored.id) ?? []).map((holder) => ({
          importId: holder.importId,
          ...holder.import,
          row: versionOf(holder.version, stored),
        })),
      })),
    );
  }
  return loaded.flat();
}

/** The row as these holders alone would have it: as it is if one of them has it so, else the newest that is posted. */
export function asHeldBy(stored: StoredRow, holders: Holder[]): StoredRow {
  const agreeing = holders.filter(({ row }) => !differ(row, stored));
  const best =
    agreeing.find(({ layout }) => layout === stored.layout) ??
    agreeing[0] ??
    holders.find(({ row }) => !row.isPending) ??
    holders[0];
  if (!best) return stored;
  const annotations = holders.find(({ row }) => row.annotations)?.row.annotations ?? null;
  return { ...stored, ...(agreeing.length === 0 && best.row), annotations, layout: best.layout };
}

/** For rows that have lost a holder: what it posted or corrected goes back. Returns the days that changed. */
export async function revertRows(tx: Tx, held: HeldRow[]) {
  const changes = held
    .map(({ stored, holders }) => ({ stored, next: asHeldBy(stored, holders) }))
    .filter(({ stored, next }) => differAtAll(stored, next) || stored.layout !== next.layout);
  await rewriteRows(
    tx,
    changes.map(({ next }) => next),
  );
  return changes.flatMap(({ stored, next }) => [stored.date, next.date]);
}
