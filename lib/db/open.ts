import { join } from "node:path";
import { config } from "@/lib/config";
import { type Connection, opened } from "./connection";
import { migrate } from "./migrate";

async function connect(): Promise<Connection> {
  const { databaseUrl, dataDir } = config();
  if (databaseUrl) return (await import("./postgres")).connectPostgres(databaseUrl);
  return (await import("./pglite")).connectPglite(join(dataDir, "database"));
}

export async function openDatabase(): Promise<void> {
  opened.connection = await connect();
  try {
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
