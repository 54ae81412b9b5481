// `npm run db:migration -- NAME` writes the migration that brings the database up to the schema.
// `npm run db:check` fails if one is needed. Both use Prisma's schema engine as WebAssembly, on PGlite.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import {
  bindMigrationAwareSqlAdapterFactory,
  type ColumnType,
  ColumnTypeEnum,
  type SqlDriverAdapter,
} from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { readMigrations } from "@/lib/platform/db/migrate";

/** By PostgreSQL's type id. Everything else reads as text. */
const CATALOGUE_TYPES: Record<number, ColumnType> = {
  16: ColumnTypeEnum.Boolean,
  18: ColumnTypeEnum.Character,
  20: ColumnTypeEnum.Int64,
  21: ColumnTypeEnum.Int32,
  23: ColumnTypeEnum.Int32,
  26: ColumnTypeEnum.Int64,
  1003: ColumnTypeEnum.TextArray,
  1009: ColumnTypeEnum.TextArray,
};

async function loadSchemaEngine(): Promise<typeof SchemaEngine> {
  const glue = await import("@prisma/schema-engine-wasm/schema_engine_bg");
  const wasm = readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  // Where the engine reports a panic.
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const start = instance.exports.__wbindgen_start;
  if (typeof start === "function") start();
  return glue.SchemaEngine;
}

/** The adapter is made for an app's queries, and refuses the types that only the catalogue uses. */
function adapterFor(database: PGlite): PrismaPGlite {
  const factory = new PrismaPGlite(database);
  const connect = factory.connect.bind(factory);
  const queryRaw: SqlDriverAdapter["queryRaw"] = async ({ sql, args }) => {
    const { fields, rows } = await database.query<unknown[]>(sql, args, { rowMode: "array" });
    return {
      columnNames: fields.map(({ name }) => name),
      columnTypes: fields.map(({ dataTypeID }) => CATALOGUE_TYPES[dataTypeID] ?? ColumnTypeEnum.Text),
      rows,
    };
  };
  factory.connect = async () => Object.assign(await connect(), { queryRaw });
  return factory;
}

/** The SQL that the migrations lack, or null. */
async function missingSql(): Promise<string | null> {
  const database = await PGlite.create({ extensions: { vector } });
  for (const { sql } of readMigrations()) await database.exec(sql);

  const paths = [
    "prisma/schema.prisma",
    ...readdirSync("prisma/models").map((name) => `prisma/models/${name}`),
  ];
  const files = paths.map((path) => ({ path, content: readFileSync(path, "utf8") }));
  const engine = await (await loadSchemaEngine()).new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(adapterFor(database)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", files, configDir: "prisma" },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  await database.close();
  return exitCode === 0 ? null : stdout;
}

const name = process.argv[2];
if (!name) throw new Error("Name the migration: npm run db:migration -- add_piles");
const sql = await missingSql();

if (!sql) {
  console.log("The migrations match the schema.");
} else if (name === "--check") {
  console.error(
    `The schema has changes that no migration makes. Run npm run db:migration -- NAME.\n\n${sql}`,
  );
  process.exitCode = 1;
} else {
  const folder = `prisma/migrations/${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`;
  mkdirSync(folder);
  writeFileSync(`${folder}/migration.sql`, sql);
  console.log(`Wrote ${folder}/migration.sql`);
}
