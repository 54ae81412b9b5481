import fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { importFile } from "@/lib/features/imports/import-file";
import { configure } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";
import { opened } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { connectPglite } from "@/lib/platform/db/pglite";
import { replaceFs, systemError } from "@/tests/support/disk";
import { mainJob } from "@/tests/support/main-job";
import { emptyFolder } from "@/tests/support/template";

const CAUSES = { ENOSPC: "the disk is full", EIO: "input/output error", EPERM: "denied permission" };
const CODES = Object.keys(CAUSES);
const SEED = Number(process.env.FAULT_SEED) || 1;
const CALLS = {
  writeSync: "write",
  writeFileSync: "write",
  ftruncateSync: "ftruncate",
  fsyncSync: "fsync",
  renameSync: "rename",
};

const dataDir = emptyFolder();
let printed: string[];
let exitCodes: unknown[];
/** Called before each write or sync, with its descriptor or path. */
let onCall: (syscall: string, file: number | string) => void;

async function start() {
  opened.connection = await connectPglite(join(dataDir, "database"));
}

beforeAll(async () => {
  configure({ KEEPSAKE_DATA_DIR: dataDir, KEEPSAKE_LOG_LEVEL: "silent" });
  await start();
  await migrate(opened.connection);
  await opened.connection.close();
});

beforeEach(async () => {
  [printed, exitCodes, onCall] = [[], [], () => {}];
  // Upkeep would add writes at moments of its own.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  vi.spyOn(process, "exit").mockImplementation((code) => {
    exitCodes.push(code);
    throw new Error("The process has ended");
  });
  for (const [name, syscall] of Object.entries(CALLS)) {
    replaceFs(name, (real) => (file, ...rest) => {
      if (file === process.stderr.fd) return printed.push(rest[0]);
      onCall(syscall, file);
      // No power is cut here, and a restart syncs every file.
      return syscall === "fsync" ? undefined : real(file, ...rest);
    });
  }
  await start();
});

afterEach(async () => {
  onCall = () => {};
  await opened.connection?.close();
  opened.connection = undefined;
  vi.useRealTimers();
});

afterAll(() => fs.rmSync(dataDir, { recursive: true }));

const checkpoint = () => db().$executeRaw`CHECKPOINT`;
const isDirectory = (file: number | string) => typeof file === "number" && fs.fstatSync(file).isDirectory();

async function importFor(userId: string, name: "receipt" | "statement") {
  const content = async function* () {
    yield Buffer.from(mainJob()[name]);
  };
  await importFile({ userId, name: name === "receipt" ? "order.eml" : "card.csv" }, content());
}

const storedFor = async (userId: string) => ({
  receipt: await db().document.count({ where: { userId } }),
  statement: await db().transaction.count({ where: { userId } }),
});
const WHOLE = { receipt: 1, statement: 2 };

/** Fails the nth write or sync of `work`, and restarts. False when `work` has fewer. */
async function failCall(nth: number, code: string, work: () => Promise<unknown>): Promise<boolean> {
  let calls = 0;
  onCall = (syscall, file) => {
    // EPERM from a directory is no failure, and has a test of its own.
    if (code === "EPERM" && isDirectory(file)) return;
    if (calls++ === nth) throw systemError(code, syscall);
  };
  const failure = await work().then(
    () => null,
    (error) => error,
  );
  onCall = () => {};
  if (calls <= nth) {
    expect(failure).toBeNull();
    return false;
  }
  expect({ failed: failure !== null, calls, exitCodes, printed }, `${code} at call ${nth}`).toEqual({
    failed: true,
    calls: nth + 1,
    exitCodes: [1],
    printed: [expect.stringMatching(new RegExp(`^Keepsake has stopped: .*${CAUSES[code]}.*\n$`))],
  });
  await expect(db().user.count()).rejects.toThrow();
  [printed, exitCodes] = [[], []];
  await start();
  return true;
}

test("whichever write or sync of an import fails, it says why, and what was acknowledged is there once", async () => {
  const users: string[] = [];
  let trials = 0;
  // Each trial costs a restart, so each call gets one error, drawn by the seed. FAULT_SEED=all tries all three.
  const drawn = fc.sample(fc.constantFrom(...CODES), { seed: SEED, numRuns: 100 });
  for (const fixedCode of process.env.FAULT_SEED === "all" ? CODES : [null]) {
    for (let nth = 0, hasFailed = true; hasFailed; nth++) {
      const { id } = await db().user.create({ data: {} });
      users.push(id);
      const acknowledged = {};
      hasFailed = await failCall(nth, fixedCode ?? drawn[nth], async () => {
        for (const name of ["receipt", "statement"] as const) {
          await importFor(id, name);
          acknowledged[name] = WHOLE[name];
        }
      });
      trials += Number(hasFailed);
      const stored = await storedFor(id);
      expect(stored).toMatchObject(acknowledged);
      expect([0, WHOLE.statement]).toContain(stored.statement);
      // A mail is never stored without the task that will read it.
      expect(await db().task.count({ where: { userId: id } })).toBeGreaterThanOrEqual(stored.receipt);
      await importFor(id, "receipt");
      await importFor(id, "statement");
    }
  }
  expect(trials).toBeGreaterThanOrEqual(4);
  for (const id of users) expect(await storedFor(id)).toEqual(WHOLE);
}, 600_000);

test("nor is anything lost to a failure in a new segment of the log, a vacuum or a checkpoint", async () => {
  await db().$executeRaw`CREATE TABLE scratch (line text)`;
  async function prepare() {
    const { id } = await db().user.create({ data: {} });
    await importFor(id, "receipt");
    await db().$executeRaw`INSERT INTO scratch SELECT 'a line' FROM generate_series(1, 1000)`;
    await checkpoint();
    await db().$executeRaw`DELETE FROM scratch`;
    await importFor(id, "statement");
    return id;
  }
  async function upkeep() {
    await db().$executeRaw`VACUUM scratch`;
    await db().$executeRaw`SELECT pg_switch_wal()`;
    await checkpoint();
  }
  await prepare();
  const syscalls: string[] = [];
  onCall = (syscall) => syscalls.push(syscall);
  await upkeep();
  onCall = () => {};

  for (const syscall of new Set(Object.values(CALLS))) {
    const places = syscalls.flatMap((name, nth) => (name === syscall ? nth : []));
    const trials = fc.tuple(fc.constantFrom(...places), fc.constantFrom(...CODES));
    for (const [nth, code] of fc.sample(trials, {
      seed: SEED,
      numRuns: process.env.FAULT_SEED === "all" ? 12 : 1,
    })) {
      const id = await prepare();
      await failCall(nth, code, upkeep);
      expect(await storedFor(id)).toEqual(WHOLE);
    }
  }
}, 600_000);

test("Windows' refusal to sync a directory does no harm", async () => {
  let refusals = 0;
  onCall = (syscall, file) => {
    if (syscall === "fsync" && isDirectory(file) && ++refusals) throw systemError("EPERM", syscall);
  };
  const { id } = await db().user.create({ data: {} });
  await checkpoint();
  await db().$executeRaw`SELECT pg_switch_wal()`;
  await importFor(id, "receipt");
  await importFor(id, "statement");
  await opened.connection.close();
  await start();
  expect(await storedFor(id)).toEqual(WHOLE);
  expect([refusals > 0, exitCodes]).toEqual([true, []]);
});

test("a full disk at the start is named as that, not as damage, and the next start works", async () => {
  await opened.connection.close();
  onCall = (syscall) => {
    throw systemError("ENOSPC", syscall);
  };
  await expect(start()).rejects.toThrow(/^Keepsake has stopped: the disk is full/);
  onCall = () => {};
  await start();
  await db().user.create({ data: {} });
});

test("a long log is freed without waiting for the next vacuum", async () => {
  const segments = () =>
    fs.readdirSync(join(dataDir, "database", "pg_wal")).filter((name) => /^0/.test(name));
  for (let count = 0; count < 5; count++) {
    await db().$executeRaw`SELECT pg_switch_wal()`;
    await db().user.create({ data: {} });
  }
  expect(segments().length).toBeGreaterThan(5);
  vi.advanceTimersByTime(5_000);
  while (segments().length > 2) await db().user.count();
  expect(segments().length).toBeLessThanOrEqual(2);
});
