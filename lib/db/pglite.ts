import { existsSync, fsyncSync, renameSync, rmSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { PGlite, type QueryOptions, type Transaction, types } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { fromPglite } from "pg-boss";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { type Connection, transactionOptions } from "./connection";
import { PrismaClient } from "./generated/client";
import { startUpkeep } from "./pglite-upkeep";

const extensions = { vector };

const SETTINGS = [
  "fsync=on",
  "wal_sync_method=fsync",
  // ANALYZE holds the one session, so it samples 3,000 rows in place of 30,000.
  "default_statistics_target=10",
  // Every search of a GIN index reads its whole pending list, which is 4 MB by default.
  "gin_pending_list_limit=64kB",
];

/** PGlite and Prisma's adapter convert bytes one by one, which takes a quarter of a second for each megabyte of mail. */
function withNativeHex(options?: QueryOptions): QueryOptions {
  const toHex = (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString("hex")}`;
  const fromHex = (text: string) => new Uint8Array(Buffer.from(text.slice(2), "hex"));
  return {
    ...options,
    serializers: { ...options?.serializers, [types.BYTEA]: toHex },
    parsers: { ...options?.parsers, [types.BYTEA]: fromHex },
  };
}

/** PGlite answers in microtasks, so a run of awaited queries would starve every request. */
class YieldingPGlite extends PGlite {
  override async query<Row>(sql: string, values?: unknown[], options?: QueryOptions) {
    await setImmediate();
    return super.query<Row>(sql, values, withNativeHex(options));
  }

  override transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return super.transaction((tx) => {
      const query = tx.query.bind(tx);
      tx.query = (sql, values, options) =>
        setImmediate().then(() => query(sql, values, withNativeHex(options)));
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
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });
  await pglite.waitReady;
  passFsyncToDisk(pglite);

  const stopUpkeep = startUpkeep(pglite);
  return {
    backend: "pglite",
    prisma: new PrismaClient({ adapter: new PrismaPGlite(pglite), transactionOptions }),
    forQueue: fromPglite(pglite),
    inTransaction: (work) => pglite.transaction(work),
    async close() {
      stopUpkeep();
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
