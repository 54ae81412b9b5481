import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { Manifest } from "../archive/format";
import { KEPT_LENGTH } from "../archive/new-ids";
import { rawRows, readManifest } from "../archive/read";
import { openSnapshot } from "../archive/snapshot";
import type { Format } from "../archive/upgrades";
import type { RawRow } from "../archive/upgrades/step";

interface Tally {
  rows: number;
  /** The start of the highest id: the part that holds its time, and that a restore keeps. */
  newestId: string;
  /** The rows that are no newer than the newest of the earlier backup. */
  earlierRows: number;
}

/** Enough of an account to tell whether it has changed, and whether it has lost rows. */
export interface Summary {
  digest: string;
  tables: Map<string, Tally>;
}

async function summarise(manifest: Manifest, rows: AsyncIterable<RawRow>, earlier?: Summary) {
  const hash = createHash("sha256").update(JSON.stringify([manifest.preferences, manifest.access]));
  const tables = new Map<string, Tally>();
  for await (const { table, row } of rows) {
    // A sync that found nothing is no change.
    hash.update(JSON.stringify([table, { ...row, lastSyncedAt: undefined }]));
    if (typeof row.id !== "string") continue;
    const id = row.id.slice(0, KEPT_LENGTH);
    const tally = tables.get(table) ?? { rows: 0, newestId: id, earlierRows: 0 };
    tables.set(table, tally);
    tally.rows++;
    if (id > tally.newestId) tally.newestId = id;
    if (id <= (earlier?.tables.get(table)?.newestId ?? "")) tally.earlierRows++;
  }
  return { digest: hash.digest("hex"), tables };
}

/** Reads the file to its seal, so it also proves that the file is whole. */
export async function summariseFile(path: string, signal: AbortSignal, earlier?: Summary): Promise<Summary> {
  const file = await open(path);
  async function* rows() {
    for await (const row of rawRows(file)) {
      signal.throwIfAborted();
      yield row;
    }
  }
  try {
    return await summarise(await readManifest(file), rows(), earlier);
  } finally {
    await file.close();
  }
}

/** The digest that a backup made now would have. It reads no mail. */
export async function digestOfAccount(userId: string, format: Format, signal: AbortSignal): Promise<string> {
  const snapshot = await openSnapshot(userId, format);
  async function* rows() {
    for await (const { table, rows } of snapshot.pages()) {
      signal.throwIfAborted();
      for (const { row } of rows) yield { table, row };
    }
  }
  try {
    return (await summarise(snapshot.manifest, rows())).digest;
  } finally {
    await snapshot.close();
  }
}
