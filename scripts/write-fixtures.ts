// Writes this version's archives and database dumps, which every later version's tests must open whole.

import { mkdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { deleteAccount } from "@/lib/features/account";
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
import { fillUsedAccount, holdingsOf } from "@/tests/support/used-account";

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

async function write(kind: string, files: Record<string, Parameters<typeof writeFile>[1]>): Promise<void> {
  const folder = join("tests", "fixtures", kind, VERSION);
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  console.log(`Wrote ${folder}`);
}

await fillHousehold(OWNER_ID);
await write("releases", {
  "archive.jsonl.gz": await exportArchive(OWNER_ID),
  "database.sql": await dumpDatabase(),
});

await deleteAccount(OWNER_ID, null);
await fillUsedAccount(OWNER_ID);
await write("upgrade", {
  "archive.jsonl.gz": await exportArchive(OWNER_ID),
  "database.sql.gz": gzipSync(await dumpDatabase()),
  "holdings.jsonl": `${(await holdingsOf(OWNER_ID)).join("\n")}\n`,
});
await stop();
rmSync(dataDir, { recursive: true });
// The embedder's worker thread would keep the process alive.
process.exit();
