import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { Manifest } from "../archive/format";
import { KEPT_LENGTH } from "../archive/new-ids";
import { rawRows, readManifest } from "../archive/read";
import { openSnapshot } from "../archive/snapshot";
import type { Format } from "../archive/upgrades";
import { currentNameOf } from "../archive/upgrades/format-1";
import type { RawRow } from "../archive/upgrades/step";
import { idColumnOf } from "./deleted-rows";

/** Enough of an account to tell whether it has changed, and whether it has lost rows. */
export interface Summary {
  digest: string;
  /** By table. Only the start of each id, which a restore keeps. */
  ids: Map<string, Set<string>>;
}

async function summarise(manifest: Manifest, rows: AsyncIterable<RawRow>) {
  const hash = createHash("sha256").update(JSON.stringify([manifest.preferences, manifest.access]));
  const ids = new Map<string, Set<string>>();
  for await (const { table, row } of rows) {
    // A sync that found nothing is no change.
    hash.update(JSON.stringify([table, { ...row, lastSyncedAt: undefined }]));
    const [name, id] = [currentNameOf(table), row[idColumnOf(table)]];
    if (typeof id === "string") ids.set(name, (ids.get(name) ?? new Set()).add(id.slice(0, KEPT_LENGTH)));
  }
  return { digest: hash.digest("hex"), ids };
}

/** Reads the file to its seal, so it also proves that the file is whole. */
export async function summariseFile(path: string, signal: AbortSignal): Promise<Summary> {
  const file = await open(path);
  async function* rows() {
    for await (const row of rawRows(file)) {
      signal.throwIfAborted();
      yield row;
    }
  }
  try {
    return await summarise(await readManifest(file), rows());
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
