import { existsSync, fsyncSync, renameSync, rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { PGlite, type QueryOptions, type Transaction } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { fromPglite } from "pg-boss";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { log } from "@/lib/log";
import { type Connection, transactionOptions } from "./connection";
import { PrismaClient } from "./generated/client";

const UPKEEP_EVERY_MS = 10 * 60_000;
const extensions = { vector };

/** PGlite answers in microtasks, so a run of awaited queries would starve every request. */
class YieldingPGlite extends PGlite {
  override async query<Row>(sql: string, values?: unknown[], options?: QueryOptions) {
    await setImmediate();
    return super.query<Row>(sql, values, options);
  }

  override transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return super.transaction((tx) => {
      const query = tx.query.bind(tx);
      tx.query = (...args) => setImmediate().then(() => query(...args));
      return work(tx);
    });
  }
}

/** The caller must hold the data folder's lock: two processes on one folder lose each other's writes. */
export async function connectPglite(folder: string): Promise<Connection> {
  if (!existsSync(folder)) await initialise(folder);
  const pglite = new YieldingPGlite(folder, {
    extensions,
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
    ],
  });
  await pglite.waitReady;
  passFsyncToDisk(pglite);

  const upkeep = setInterval(() => void vacuum(pglite), UPKEEP_EVERY_MS).unref();
  return {
    backend: "pglite",
    prisma: new PrismaClient({ adapter: new PrismaPGlite(pglite), transactionOptions }),
    forQueue: fromPglite(pglite),
    inTransaction: (work) => pglite.transaction(work),
    async close() {
      clearInterval(upkeep);
      await pglite.close();
    },
  };
}

/** Built aside and moved into place, so that a kill during the first start leaves no half-made database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { extensions })).close();
  renameSync(draft, folder);
}

interface EmscriptenInternals {
  NODEFS: { stream_ops: { fsync(stream: { nfd?: number }): number } };
}

/** Emscripten's file system ignores fsync, so a commit would not survive a power cut. */
function passFsyncToDisk(pglite: PGlite): void {
  const { NODEFS } = pglite.Module as unknown as EmscriptenInternals;
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    // Directories have no descriptor.
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
}

/** PGlite has no autovacuum. One table at a time, so that other queries get through in between. */
async function vacuum(pglite: PGlite): Promise<void> {
  try {
    const { rows } = await pglite.query<{ name: string }>(
      "SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pgboss')",
    );
    for (const { name } of rows) await pglite.query(`VACUUM ANALYZE ${name}`);
    await pglite.query("CHECKPOINT");
  } catch (err) {
    log.warn({ err }, "vacuum failed");
  }
}
