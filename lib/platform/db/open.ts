import { join } from "node:path";
import { config } from "@/lib/platform/config";
import { type Connection, opened } from "./connection";
import { migrate, upgradesFrom } from "./migrate";

async function connect(): Promise<Connection> {
  const { databaseUrl, dataDir } = config();
  if (databaseUrl) return (await import("./postgres")).connectPostgres(databaseUrl);
  return (await import("./pglite")).connectPglite(join(dataDir, "database"));
}

/** `beforeUpgrade` runs on a database that is about to be migrated, and is told its newest migration. */
export async function openDatabase(beforeUpgrade?: (lastMigration: string) => Promise<void>): Promise<void> {
  opened.connection = await connect();
  try {
    const lastMigration = await upgradesFrom(opened.connection);
    if (lastMigration) await beforeUpgrade?.(lastMigration);
    await migrate(opened.connection);
  } catch (error) {
    await closeDatabase();
    throw error;
  }
}

export async function closeDatabase(): Promise<void> {
  const { connection } = opened;
  opened.connection = undefined;
  await connection?.close();
}
