// Writes this version's archive and database dump, which every later version's tests must open whole.
import { mkdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Column, quoted, readColumns } from "@/lib/features/account/archive/catalog";
import { exportArchive } from "@/lib/features/account/archive/export";
import { configure } from "@/lib/platform/config";
import { VERSION } from "@/lib/platform/config/version";
import { db } from "@/lib/platform/db";
import { MIGRATIONS_TABLE, readMigrations } from "@/lib/platform/db/migrate";
import { OWNER_ID } from "@/lib/platform/users";
import { startServices } from "@/server/services";
import { fillHousehold } from "@/tests/support/household";
import { buildTemplate, newDataFolder } from "@/tests/support/template";

function parentsFirst(columns: Column[]): string[] {
  const ordered = new Set<string>();
  function add(table: string): void {
    for (const { parent } of columns.filter((column) => column.table === table)) {
      if (parent && parent !== table) add(parent);
    }
    ordered.add(table);
  }
  for (const { table } of columns) add(table);
  return [...ordered];
}

async function insertsOf(table: string): Promise<string[]> {
  const rows = await db().$queryRaw<{ literal: string }[]>`
    SELECT quote_literal(row_to_json(stored)::text) AS literal FROM ${quoted(table)} stored`;
  return rows.map(
    ({ literal }) =>
      `INSERT INTO "${table}" SELECT * FROM json_populate_record(NULL::"${table}", ${literal});`,
  );
}

/** Plain SQL for an empty database of either kind. The job queue is left out: pg-boss migrates its own. */
async function dumpDatabase(): Promise<string> {
  const statements = [...readMigrations().map(({ sql }) => sql), `${MIGRATIONS_TABLE};`];
  for (const table of parentsFirst(await readColumns())) statements.push(...(await insertsOf(table)));
  const sequences = await db().$queryRaw<{ sql: string }[]>`
    SELECT format('SELECT setval(%L, %s);', quote_ident(sequencename), last_value) AS sql
    FROM pg_sequences WHERE schemaname = 'public' AND last_value IS NOT NULL`;
  return [...statements, ...sequences.map(({ sql }) => sql), ""].join("\n");
}

await buildTemplate();
const dataDir = newDataFolder();
configure({
  KEEPSAKE_DATA_DIR: dataDir,
  KEEPSAKE_SECRET: "a-root-secret-for-fixtures-only",
  KEEPSAKE_INBOUND_DOMAIN: "in.example",
  KEEPSAKE_LOG_LEVEL: "error",
});
const stop = await startServices();
await fillHousehold(OWNER_ID);

const folder = join("tests", "fixtures", "releases", VERSION);
mkdirSync(folder, { recursive: true });
await writeFile(join(folder, "archive.jsonl.gz"), await exportArchive(OWNER_ID));
await writeFile(join(folder, "database.sql"), await dumpDatabase());
await stop();
rmSync(dataDir, { recursive: true });
console.log(`Wrote ${folder}`);
// The embedder's worker thread would keep the process alive.
process.exit();
