import { randomUUID } from "node:crypto";
import pg from "pg";

/** A database of its own on the server that `serverUrl` names. */
export async function createDatabase(serverUrl: string) {
  const name = `keepsake_${randomUUID().replaceAll("-", "")}`;
  const administer = async (sql: string) => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  await administer(`CREATE DATABASE ${name}`);
  return {
    url: new URL(`/${name}`, serverUrl).href,
    drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}
