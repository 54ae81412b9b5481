// PGlite has no autovacuum and no checkpointer, so this does their jobs.
// One table at a time, so that other queries get through.
import type { PGlite } from "@electric-sql/pglite";
import { MEGABYTE } from "@/lib/base/bytes";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { log } from "@/lib/platform/log";
import type { Manifest } from "./embedded/manifest";

const ANALYZE_EVERY_MS = 5_000;
const VACUUM_EVERY_MS = 10 * 60_000;
const CHECK_WAL_EVERY_MS = 5_000;
const MAX_WAL_BYTES = 48 * MEGABYTE;

const TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'pgboss')`;
const HAS_DOUBLED = "pg_relation_size(oid) / 8192 > relpages * 2 + 10";

async function forEachTable(pglite: PGlite, tables: string, command: string): Promise<void> {
  const { rows } = await pglite.query<{ name: string }>(tables);
  for (const { name } of rows) {
    await yieldToRequests();
    await pglite.query(`${command} ${name}`);
  }
}

/** After an import, a planner that still takes the tables for small reads all of a user's rows to find three. */
function analyzeGrownTables(pglite: PGlite): Promise<void> {
  return forEachTable(pglite, `${TABLES} AND ${HAS_DOUBLED}`, "ANALYZE");
}

async function vacuum(pglite: PGlite): Promise<void> {
  await forEachTable(pglite, TABLES, "VACUUM ANALYZE");
  await pglite.query("CHECKPOINT");
}

/** Only a checkpoint frees the log, which during an import takes as much of the disk as the mail itself. */
async function checkpointIfDue(pglite: PGlite, manifest: Manifest): Promise<void> {
  const { rows } = await pglite.query<{ isLong: boolean }>(
    `SELECT pg_current_wal_lsn() - redo_lsn > ${MAX_WAL_BYTES} AS "isLong" FROM pg_control_checkpoint()`,
  );
  if (rows[0]?.isLong || manifest.isWithdrawn) await pglite.query("CHECKPOINT");
}

/** Returns how to stop. */
export function startUpkeep(pglite: PGlite, manifest: Manifest): () => void {
  const every = (ms: number, chore: (pglite: PGlite) => Promise<void>) =>
    setInterval(() => chore(pglite).catch((err: unknown) => log.warn({ err }, "upkeep failed")), ms).unref();
  const timers = [
    every(ANALYZE_EVERY_MS, analyzeGrownTables),
    every(VACUUM_EVERY_MS, vacuum),
    every(CHECK_WAL_EVERY_MS, () => checkpointIfDue(pglite, manifest)),
  ];
  return () => timers.forEach(clearInterval);
}
