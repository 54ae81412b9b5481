import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { mapInTurns } from "@/lib/platform/jobs/yield-to-requests";
import { type Row, rowSchema, type StoredRow } from "../row";
import { rememberIds, withIds } from "./removed-rows";
import { anyOfIds, writeAsJson } from "./write-as-json";

export interface Home {
  id: string;
  userId: string;
  identity: string;
}

/** Fingerprints rows, numbering identical ones on from those that are stored. */
export function keyMaker({ identity }: Home, stored: StoredRow[]): (row: Row) => string {
  const taken = new Set(stored.map(({ importKey }) => importKey));
  const occurrences = new Map<string, number>();
  return ({ externalId, date, amountMinor, currency, description }) => {
    const facts = JSON.stringify([identity, externalId, date, amountMinor, currency, description]);
    let key: string;
    do {
      const occurrence = (occurrences.get(facts) ?? 0) + 1;
      occurrences.set(facts, occurrence);
      key = sha256(`${facts}#${occurrence}`);
    } while (taken.has(key));
    return key;
  };
}

export async function insertRows<New extends { row: Row; layout: string; importKey: string }>(
  tx: Tx,
  { id: accountId, userId }: Home,
  rows: New[],
) {
  const inserted = rows.length > 0 ? await withIds(tx, userId, rows) : [];
  await writeAsJson(
    await mapInTurns(inserted, ({ id, row, layout, importKey }) => ({
      ...row,
      id,
      userId,
      accountId,
      layout,
      importKey,
    })),
    (json) => tx.$executeRaw`
      INSERT INTO "Transaction" SELECT * FROM json_populate_recordset(NULL::"Transaction", ${json}::text::json)`,
  );
  return inserted;
}

const REWRITTEN = [...Object.keys(rowSchema.shape), "accountId", "importKey", "layout"];
const ASSIGNMENTS = REWRITTEN.map((column) => `"${column}" = r."${column}"`).join(", ");

/** Rewrites rows in place, so that their memories keep what the user did to them. */
export function rewriteRows(tx: Tx, rows: StoredRow[]): Promise<void> {
  return writeAsJson(
    rows.map(({ versions: _, ...row }) => row),
    (json) => tx.$executeRaw`
      UPDATE "Transaction" AS t SET ${Prisma.raw(ASSIGNMENTS)}
      FROM json_populate_recordset(NULL::"Transaction", ${json}::text::json) AS r
      WHERE t.id = r.id`,
  );
}

/** `cause` is the id of the import or account for whose sake they go. */
export async function removeRows(
  tx: Tx,
  { userId, cause }: { userId: string; cause: string },
  rows: Parameters<typeof rememberIds>[2],
): Promise<void> {
  await rememberIds(tx, { userId, importId: cause }, rows);
  await writeAsJson(
    rows.map(({ id }) => id),
    (json) => tx.$executeRaw`DELETE FROM "Transaction" WHERE id = ${anyOfIds(json)}`,
  );
}
