// Docker is not needed: the setup script of compose.yaml runs in psql, on a real server.
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { AppProcess } from "@/tests/support/app-process";
import { createDatabase } from "@/tests/support/postgres";
import { emptyFolder } from "@/tests/support/template";
import { startOwnPostgres } from "./own-postgres";

const programs = process.env.TEST_POSTGRES_BIN;
if (!programs)
  throw new Error("Set TEST_POSTGRES_BIN to the programs of a PostgreSQL with pgvector, as .ci/run does.");

const compose = readFileSync("compose.yaml", "utf8");
const ROLE = /DATABASE_URL: postgresql:\/\/(\w+):/.exec(compose)?.[1];

const postgres = await startOwnPostgres(programs);
afterAll(() => postgres.dispose());

async function psql(url: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, POSTGRES_PASSWORD: "it's a password" };
  const flags = ["--single-transaction", "--set=ON_ERROR_STOP=1", "-XAt"];
  return (await promisify(execFile)(join(programs, "psql"), [...flags, ...args, url], { env })).stdout.trim();
}

const setUpRole = (url: string) => psql(url, "--file=scripts/postgres-role.sql");
const asApp = (url: string) => url.replace("//postgres@", `//${ROLE}@`);
const chargesIn = async (url: string) => Number(await psql(url, "-c", 'SELECT count(*) FROM "Transaction"'));

/** The real command, which migrates the database and runs its jobs on pg-boss. */
async function importCharge(url: string, shop: string): Promise<void> {
  const app = new AppProcess({ DATABASE_URL: url, KEEPSAKE_SECRET: "s".repeat(32) }, emptyFolder());
  onTestFinished(() => app.dispose());
  const file = join(app.dataDir, "card.csv");
  writeFileSync(file, `Date,Description,Amount\n2026-03-14,${shop},-4.50\n`);
  await app.run("import", file);
}

test("on a new volume, Keepsake migrates and works without a superuser's rights or password", async () => {
  const { url } = await createDatabase(postgres.url);
  await psql(url, "-c", "ALTER ROLE postgres PASSWORD 'from initdb'");
  await setUpRole(url);
  await importCharge(asApp(url), "STARBUCKS");

  expect(await chargesIn(asApp(url))).toBe(1);
  const withPassword =
    "SELECT rolname, rolsuper OR rolcreaterole OR rolcreatedb FROM pg_authid WHERE rolpassword IS NOT NULL";
  expect(await psql(url, "-c", withPassword)).toBe(`${ROLE}|f`);
});

test("a volume that the superuser filled keeps its data, and later migrations can change all of it", async () => {
  const { url } = await createDatabase(postgres.url);
  await psql(url, "--file=tests/fixtures/releases/0.1.0/database.sql");
  await importCharge(url, "STARBUCKS");
  const before = await chargesIn(url);

  await setUpRole(url);
  await setUpRole(url);
  await importCharge(asApp(url), "BLUE BOTTLE");
  expect(await chargesIn(asApp(url))).toBe(before + 1);

  const dump = await promisify(execFile)(join(programs, "pg_dump"), ["--schema-only", url]);
  expect(dump.stdout).toMatch(/ALTER TABLE pgboss\.\w+ OWNER TO/);
  expect(new Set(dump.stdout.match(/(?<=OWNER TO )\w+/g))).toEqual(new Set([ROLE]));
});

test("every image is pinned to a version", () => {
  const images = `${compose}${readFileSync("Dockerfile", "utf8")}`.match(
    /(?<=image: (?:&\S+ )?|FROM )\w\S+/g,
  );
  expect(images).toHaveLength(5);
  for (const image of images) expect(image).toMatch(/:v?\d+\.\d+\.\d+/);
});
