import type { Db } from "pg-boss";
import { processWide } from "@/lib/base/process-wide";
import { Queues } from "@/lib/base/queues";
import type { PrismaClient } from "./generated/client";

/** Plain SQL, for what Prisma cannot send: a script of many statements. */
interface SqlSession {
  query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  exec(script: string): Promise<unknown>;
}

/** What the embedded database and a PostgreSQL server both provide. */
export interface Connection {
  backend: "pglite" | "postgres";
  prisma: PrismaClient;
  forQueue: Db;
  inTransaction(work: (session: SqlSession) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

// PGlite runs one transaction at a time, so waiting for a turn is normal.
export const transactionOptions = { maxWait: 120_000, timeout: 120_000 };

/** Where each user's transactions wait, so that they hold no connection meanwhile and their time limit has not begun. */
export const userTurns = processWide("user-turns", () => new Queues());

export const opened = processWide<{ connection?: Connection }>("database", () => ({}));

export function connection(): Connection {
  if (!opened.connection) throw new Error("The database is not open. Start Keepsake with `npm start`.");
  return opened.connection;
}
