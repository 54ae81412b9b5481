import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { AppError, messageOf } from "@/lib/base/errors";
import { log } from "@/lib/platform/log";
import { type Connection, transactionOptions } from "./connection";
import { PrismaClient } from "./generated/client";

export async function connectPostgres(connectionString: string): Promise<Connection> {
  const pool = new pg.Pool({
    connectionString,
    max: 15,
    connectionTimeoutMillis: 10_000,
    // A server that vanishes without closing its connections would leave their queries waiting for good.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Prisma's adapter sends and reads timestamps without an offset.
    onConnect: (client) => client.query("SET TIME ZONE 'UTC'"),
  });
  // Without listeners, a database restart would end the process.
  pool.on("error", (err) => log.warn({ err }, "lost a database connection"));
  pool.on("connect", (client) => client.on("error", () => {}));

  try {
    await pool.query("SELECT 1");
  } catch (cause) {
    await pool.end();
    const reason = messageOf(cause) || "no answer";
    throw new AppError("unavailable", `Cannot connect to PostgreSQL (${reason}). Check DATABASE_URL.`, {
      cause,
    });
  }

  return {
    backend: "postgres",
    prisma: new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions }),
    forQueue: { executeSql: (sql, values) => pool.query(sql, values) },
    async inTransaction(work) {
      const client = await pool.connect();
      try {
        await client.query("BEGIN");
        await work({
          query: (sql, values) => client.query(sql, values),
          exec: (script) => client.query(script),
        });
        await client.query("COMMIT");
      } finally {
        // Closing the connection rolls back whatever did not commit.
        client.release(true);
      }
    },
    close: () => pool.end(),
  };
}
