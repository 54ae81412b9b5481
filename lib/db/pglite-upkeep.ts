// PGlite has no autovacuum, so this does its two jobs. One table at a time, so that other queries get through.
import type { PGlite } from "@electric-sql/pglite";
import { log } from "@/lib/log";
import { giveWay } from "@/lib/runtime/right-of-way";

const ANALYZE_EVERY_MS = 5_000;
const VACUUM_EVERY_MS = 10 * 60_000;

const TABLES = `
  SELECT oid::regclass::text AS name FROM pg_class
  WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'pgboss')`;
const HAS_DOUBLED = "pg_relation_size(oid) / 8192 > relpages * 2 + 10";

async function forEachTable(pglite: PGlite, tables: string, command: string): Promise<void> {
  const { rows } = await pglite.query<{ name: string }>(tables);
  for (const { name } of rows) {
    await giveWay();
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

/** Returns how to stop. */
export function startUpkeep(pglite: PGlite): () => void {
  const every = (ms: number, chore: (pglite: PGlite) => Promise<void>) =>
    setInterval(() => chore(pglite).catch((err: unknown) => log.warn({ err }, "upkeep failed")), ms).unref();
  const timers = [every(ANALYZE_EVERY_MS, analyzeGrownTables), every(VACUUM_EVERY_MS, vacuum)];
  return () => timers.forEach(clearInterval);
}
