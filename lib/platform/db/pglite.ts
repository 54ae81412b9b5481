import { setImmediate } from "node:timers/promises";
import { PGlite, type QueryOptions, type Transaction, types } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";
import { fromPglite } from "pg-boss";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { type Connection, transactionOptions } from "./connection";
import { startPglite } from "./embedded/start";
import { PrismaClient } from "./generated/client";
import { queryAsGuestOr, SharedTransaction } from "./guests";
import { startUpkeep } from "./pglite-upkeep";

const SETTINGS = [
  "fsync=on",
  // The system caches the files too, and memory that WebAssembly has touched is never given back.
  "shared_buffers=32MB",
  "wal_sync_method=fsync",
  // A recycled segment of the log keeps its old text, deleted or not, and its room on the disk.
  "wal_recycle=off",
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
  /** How the open transaction ends. There is one at a time. */
  outcome?: Promise<unknown>;

  override async query<Row>(sql: string, values?: unknown[], options?: QueryOptions) {
    await setImmediate();
    const query = [sql, values, withNativeHex(options)] as const;
    return queryAsGuestOr(() => super.query<Row>(...query), ...query);
  }

  override transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    const outcome: Promise<T> = super.transaction((tx) => {
      this.outcome = outcome;
      const query = tx.query.bind(tx);
      const rollback = tx.rollback.bind(tx);
      const shared = new SharedTransaction(query);
      let rolledBack: Promise<unknown> | undefined;
      // Prisma's adapter does not wait for it, and one that fails has committed nothing either.
      tx.rollback = async () => {
        rolledBack = shared
          .close()
          .then(rollback)
          .catch(() => {});
        await rolledBack;
      };
      tx.query = (sql, values, options) =>
        setImmediate().then(() => shared.run(() => query(sql, values, withNativeHex(options))));
      return work(tx).finally(() => rolledBack ?? shared.close());
    });
    return outcome;
  }
}

/** Prisma's adapter drops the failure of a COMMIT, and reports success. */
class CheckedAdapter extends PrismaPGlite {
  constructor(private readonly pglite: YieldingPGlite) {
    super(pglite);
  }

  override async connect() {
    const adapter = await super.connect();
    const startTransaction = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const tx = await startTransaction(isolationLevel);
      const [commit, { outcome }] = [tx.commit.bind(tx), this.pglite];
      tx.commit = async () => {
        await commit();
        await outcome;
      };
      return tx;
    };
    return adapter;
  }
}

/** The caller must hold the data folder's lock: two processes on one folder lose each other's writes. */
export async function connectPglite(folder: string): Promise<Connection> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
    ...SETTINGS.flatMap((setting) => ["-c", setting]),
  ];
  const { pglite, manifest } = await startPglite(YieldingPGlite, folder, {
    extensions: { vector },
    startParams,
  });

  const stopUpkeep = startUpkeep(pglite, manifest);
  return {
    backend: "pglite",
    prisma: new PrismaClient({ adapter: new CheckedAdapter(pglite), transactionOptions }),
    forQueue: fromPglite(pglite),
    inTransaction: (work) => pglite.transaction(work),
    async close() {
      stopUpkeep();
      await pglite.close();
    },
  };
}
