import fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { configure } from "@/lib/platform/config";
import { backupsFolder } from "@/lib/platform/data-folder/backups";
import { connectPglite } from "@/lib/platform/db/pglite";
import { inDataFolder } from "@/server/data-folder";
import { contentsOf, pathsIn } from "@/tests/support/disk";
import { emptyFolder } from "@/tests/support/template";

const ROWS = 300;
const root = emptyFolder();
/** The same data, after a clean stop and as a kill would leave it. */
const originals = { stopped: join(root, "stopped"), killed: join(root, "killed") };
const files = { table: "", toast: "", index: "" };

const open = (dataDir: string, settings = {}) =>
  inDataFolder(configure({ KEEPSAKE_DATA_DIR: dataDir, KEEPSAKE_LOG_LEVEL: "silent", ...settings }), () =>
    connectPglite(join(dataDir, "database")),
  );

async function countRows(dataDir: string, settings = {}) {
  const { prisma, close } = await open(dataDir, settings);
  const [{ count }] = await prisma.$queryRaw`SELECT count(*)::int FROM receipts`.finally(close);
  return count;
}

const sharedWithOthers = (dataDir: string) =>
  ["", ...pathsIn(dataDir)].filter((name) => fs.lstatSync(join(dataDir, name)).mode & 0o077);

beforeAll(async () => {
  const umask = process.umask(0);
  fs.mkdirSync(originals.stopped);
  const { prisma, close } = await open(originals.stopped);
  await prisma.$executeRaw`CREATE TABLE receipts (id serial PRIMARY KEY, raw text STORAGE EXTERNAL)`;
  const add = () =>
    prisma.$executeRaw`INSERT INTO receipts (raw) SELECT repeat('x', 3000) FROM generate_series(1, ${ROWS / 3}::int)`;
  await add();
  await add();
  await prisma.$executeRaw`CHECKPOINT`;
  await add();
  const [paths] = await prisma.$queryRaw`
    SELECT pg_relation_filepath(oid) AS "table", pg_relation_filepath(reltoastrelid) AS toast,
      pg_relation_filepath('receipts_pkey') AS index FROM pg_class WHERE relname = 'receipts'`;
  Object.assign(files, paths);
  fs.mkdirSync(backupsFolder(originals.stopped), { mode: 0o700 });
  for (const day of ["2026-01-01", "2026-01-02"]) {
    fs.writeFileSync(join(backupsFolder(originals.stopped), `${day}.jsonl.gz`), "", { mode: 0o600 });
  }
  fs.cpSync(originals.stopped, originals.killed, { recursive: true });
  await close();
  process.umask(umask);
});

afterAll(() => fs.rmSync(root, { recursive: true }));

function copyOf(state: keyof typeof originals): string {
  const dataDir = emptyFolder();
  onTestFinished(() => fs.rmSync(dataDir, { recursive: true }));
  fs.cpSync(originals[state], dataDir, { recursive: true });
  return dataDir;
}

type Harm = (at: (name: string) => string) => void;

const remove =
  (name: string): Harm =>
  (at) =>
    fs.rmSync(at(name), { recursive: true });
const cut =
  (name: string, size: number): Harm =>
  (at) =>
    fs.truncateSync(at(name), size);
const ofRelation =
  (kind: keyof typeof files, harm: (name: string) => Harm): Harm =>
  (at) =>
    harm(`database/${files[kind]}`)(at);
const empty = (name: string) => cut(name, 0);
const walOf = (at) =>
  at(`database/pg_wal/${fs.readdirSync(at("database/pg_wal")).findLast((name) => /^0/.test(name))}`);
const cutWal: Harm = (at) => fs.truncateSync(walOf(at), 100_000);

/** The file keeps its size, as when a copy had reserved the space. */
const zeroWal =
  (lostBytes: number): Harm =>
  (at) => {
    const wal = fs.readFileSync(walOf(at));
    fs.writeFileSync(walOf(at), wal.fill(0, Math.max(0, wal.findLastIndex(Boolean) - lostBytes)));
  };

/** 0.1.0 kept neither of these records. */
const asReleased =
  (harm: Harm): Harm =>
  (at) => {
    for (const name of ["keepsake-manifest.json", "keepsake-wal-mark"]) fs.rmSync(at(`database/${name}`));
    harm(at);
  };

test.for<[string, keyof typeof originals, Harm, RegExp]>([
  ["no PG_VERSION", "stopped", remove("database/PG_VERSION"), /PG_VERSION is missing/],
  ["no database", "stopped", remove("database"), /its database is missing/],
  ["an empty secret", "stopped", empty("secret"), /"secret" is empty or cut short/],
  ["a short secret", "stopped", cut("secret", 40), /"secret" is empty or cut short/],
  ["no secret", "stopped", remove("secret"), /"secret" is missing/],
  ["no log", "stopped", remove("database/pg_wal"), /pg_wal, is missing/],
  ["a short log", "stopped", cutWal, /pg_wal\/\w+ is cut short/],
  ["a short log", "killed", cutWal, /pg_wal\/\w+ is cut short/],
  ["a log whose end is zeroed", "killed", zeroWal(50_000), /newest part of the database's log/],
  ["a log of zeros", "stopped", zeroWal(Number.POSITIVE_INFINITY), /does not start \(.*checkpoint/],
  ["no file for a table", "stopped", ofRelation("table", remove), /base\/[\d/]+ is missing/],
  ["an emptied table", "killed", ofRelation("table", empty), /base\/[\d/]+ is cut short/],
  ["half a table", "stopped", ofRelation("toast", (name) => cut(name, 8192 * 20)), /is cut short/],
  ["no record of commits", "stopped", remove("database/pg_xact"), /pg_xact\/0000 is missing/],
  [
    "no file for a table, from 0.1.0",
    "stopped",
    asReleased(ofRelation("table", remove)),
    /it holds receipts/,
  ],
  [
    "an emptied table, from 0.1.0",
    "stopped",
    asReleased(ofRelation("table", empty)),
    /table receipts cannot/,
  ],
  ["emptied mail, from 0.1.0", "stopped", asReleased(ofRelation("toast", empty)), /cannot be read/],
  ["an emptied index, from 0.1.0", "stopped", asReleased(ofRelation("index", empty)), /receipts_pkey/],
  ["no catalog, from 0.1.0", "stopped", asReleased(remove("database/base/5/1259")), /does not start/],
])("a folder with %s (%s) is refused, and left as it was", async ([, state, harm, problem]) => {
  const dataDir = copyOf(state);
  harm((name) => join(dataDir, name));
  const before = contentsOf(dataDir);
  const { message } = await open(dataDir).then(
    ({ close }) => close(),
    (error) => error,
  );
  expect(message).toMatch(problem);
  expect(message).toContain(`keepsake restore "${join(backupsFolder(dataDir), "2026-01-02.jsonl.gz")}"`);
  expect(contentsOf(dataDir)).toEqual(before);
});

test.for(["stopped", "killed"] as const)("a whole folder (%s) opens, from 0.1.0 too", async (state) => {
  expect(await countRows(copyOf(state))).toBe(ROWS);
  const released = copyOf(state);
  asReleased(() => {})((name) => join(released, name));
  expect(await countRows(released)).toBe(ROWS);
});

test("files that Postgres itself shrank or replaced just before a kill are no damage", async () => {
  const [dataDir, killed] = [copyOf("stopped"), join(root, "killed-again")];
  const { prisma, close } = await open(dataDir);
  await prisma.$executeRaw`DELETE FROM receipts WHERE id > 5`;
  await prisma.$executeRaw`VACUUM receipts`;
  await prisma.$executeRaw`VACUUM FULL receipts`;
  fs.cpSync(dataDir, killed, { recursive: true });
  await close();
  expect([await countRows(killed), await countRows(dataDir)]).toEqual([5, 5]);
});

test("with KEEPSAKE_SECRET, the database of a lost secret is kept", async () => {
  const dataDir = copyOf("stopped");
  fs.truncateSync(join(dataDir, "secret"));
  expect(await countRows(dataDir, { KEEPSAKE_SECRET: "s".repeat(64) })).toBe(ROWS);
});

test("the owner's word for a new database counts once, and a kill does not use it up", async () => {
  const dataDir = copyOf("stopped");
  const config = configure({ KEEPSAKE_DATA_DIR: dataDir });
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  fs.truncateSync(join(dataDir, "secret"));
  fs.renameSync(join(dataDir, "database"), join(dataDir, "database.damaged"));
  await expect(inDataFolder(config, () => Promise.reject(new Error("killed")))).rejects.toThrow("killed");
  await (await open(dataDir)).close();
  expect(fs.readFileSync(join(dataDir, "secret"), "utf8")).toMatch(/^[0-9a-f]{64}\n$/);
  expect(pathsIn(dataDir)).toContainEqual(expect.stringMatching(/^set-aside.+database.damaged.PG_VERSION$/));

  fs.rmSync(join(dataDir, "database"), { recursive: true });
  await expect(open(dataDir)).rejects.toThrow("its database is missing");
});

test("all that is made is its owner's alone, whatever the umask", () => {
  expect(sharedWithOthers(originals.stopped)).toEqual([]);
});

test("an open folder is tightened, but not what is someone else's or behind a link", async () => {
  const [dataDir, vault] = [copyOf("stopped"), join(root, "vault.md")];
  const modeOf = (path: string) => fs.statSync(path).mode & 0o777;
  const loosen = () => {
    for (const name of ["", ...pathsIn(dataDir)]) fs.chmodSync(join(dataDir, name), 0o777);
  };
  fs.writeFileSync(join(dataDir, ".env"), "");
  fs.mkdirSync(join(dataDir, "notes"));
  loosen();
  await countRows(dataDir);
  expect(sharedWithOthers(dataDir)).toEqual([]);

  fs.writeFileSync(vault, "");
  fs.symlinkSync(vault, join(dataDir, "notes", "Goals.md"));
  fs.mkdirSync(join(dataDir, "photos"));
  loosen();
  await countRows(dataDir);
  expect(sharedWithOthers(dataDir)).toEqual(["", join("notes", "Goals.md"), "photos"]);
  expect(modeOf(vault)).toBe(0o777);
});
