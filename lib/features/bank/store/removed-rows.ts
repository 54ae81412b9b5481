import { randomUUID } from "node:crypto";
import { groupBy } from "@/lib/base/collections";
import type { Day } from "@/lib/base/dates";
import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import type { RemovedTransaction } from "@/lib/platform/db/generated/client";
import { mapInTurns } from "@/lib/platform/jobs/yield-to-requests";
import { anyOfIds, writeAsJson } from "./write-as-json";

interface Facts {
  date: Day;
  amountMinor: number;
  description: string;
}

/** The same whichever answers the file was read with: the order of its dates, its signs and its decimal mark. */
function looseKeyOf({ date, amountMinor, description }: Facts): string {
  const digits = String(Math.abs(amountMinor)).replace(/0+$/, "");
  return sha256(JSON.stringify([description, digits, date.slice(2).split("-").sort()]));
}

/** Keeps the ids of rows that are removed. The user's edits and links are stored under them. */
export function rememberIds(
  tx: Tx,
  { userId, importId }: { userId: string; importId: string },
  rows: (Facts & { id: string; importKey: string })[],
): Promise<void> {
  return writeAsJson(
    rows.map((row) => ({
      id: row.id,
      userId,
      importId,
      importKey: row.importKey,
      looseKey: looseKeyOf(row),
    })),
    (json) => tx.$executeRaw`
      INSERT INTO "RemovedTransaction" SELECT * FROM json_populate_recordset(NULL::"RemovedTransaction", ${json}::text::json)`,
  );
}

/** One alike row may be chance, so the loose key counts only where most of a file agrees with an undone import. */
function ofSameFile(removed: RemovedTransaction[], rows: { row: Facts }[]): RemovedTransaction[] {
  const incoming = new Set(removed.length > 0 ? rows.map(({ row }) => looseKeyOf(row)) : []);
  return [...groupBy(removed, ({ importId }) => importId).values()]
    .filter(
      (undone) =>
        undone.filter(({ looseKey }) => incoming.has(looseKey)).length * 2 >
        Math.min(undone.length, rows.length),
    )
    .flat();
}

/** Gives each new row the id that it had before an undo, or else a new one. */
export async function withIds<New extends { row: Facts; importKey: string }>(
  tx: Tx,
  userId: string,
  rows: New[],
) {
  const removed = await tx.removedTransaction.findMany({ where: { userId }, orderBy: { id: "asc" } });
  const ids = new Map<New, string>();
  const taken = new Set<string>();
  const passes = [
    { stored: groupBy(removed, ({ importKey }) => importKey), keyOf: ({ importKey }: New) => importKey },
    {
      stored: groupBy(ofSameFile(removed, rows), ({ looseKey }) => looseKey),
      keyOf: ({ row }: New) => looseKeyOf(row),
    },
  ];
  for (const { stored, keyOf } of removed.length > 0 ? passes : []) {
    for (const row of rows.filter((each) => !ids.has(each))) {
      const candidates = stored.get(keyOf(row)) ?? [];
      let id = candidates.pop()?.id;
      while (id && taken.has(id)) id = candidates.pop()?.id;
      if (!id) continue;
      ids.set(row, id);
      taken.add(id);
    }
  }
  await writeAsJson(
    [...taken],
    (json) => tx.$executeRaw`
      DELETE FROM "RemovedTransaction" WHERE id = ${anyOfIds(json)}`,
  );
  return mapInTurns(rows, (row) => ({ ...row, id: ids.get(row) ?? randomUUID() }));
}
