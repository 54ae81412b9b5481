import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { migrate } from "@/lib/platform/db/migrate";
import { connectPglite } from "@/lib/platform/db/pglite";
import { emptyFolder } from "@/tests/support/template";

const folder = emptyFolder();
const connection = await connectPglite(join(folder, "database"));
const { prisma } = connection;
await migrate(connection);

afterAll(async () => {
  await connection.close();
  fs.rmSync(folder, { recursive: true });
});

test("a commit is flushed to the disk before it is acknowledged", async () => {
  const fsync = vi.spyOn(fs, "fsyncSync");
  syncBuiltinESMExports();
  await prisma.user.create({ data: {} });
  expect(fsync).toHaveBeenCalled();
});

test("a commit that fails is not reported as a success", async () => {
  await prisma.$executeRaw`CREATE TABLE once (number int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
  const twice = prisma.$transaction((tx) => tx.$executeRaw`INSERT INTO once VALUES (1), (1)`);
  await expect(twice).rejects.toThrow("duplicate key");
  expect(await prisma.$queryRaw`SELECT FROM once`).toEqual([]);
});

test("a run of queries lets other work in, inside a transaction too", async () => {
  async function turnsDuring(queries: () => Promise<unknown>) {
    let turns = 0;
    let next = setImmediate(function count() {
      turns += 1;
      next = setImmediate(count);
    });
    await queries();
    clearImmediate(next);
    return turns;
  }
  async function twentyQueries(client) {
    for (let count = 0; count < 20; count++) await client.user.count();
  }
  expect(await turnsDuring(() => twentyQueries(prisma))).toBeGreaterThanOrEqual(20);
  expect(await turnsDuring(() => prisma.$transaction(twentyQueries))).toBeGreaterThanOrEqual(20);
});

test("every byte of a mail comes back as it went in, inside a transaction too", async () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, value) => value);
  const echo = (client) =>
    client.$queryRaw`SELECT ${bytes}::bytea AS bytes, length(${bytes}::bytea) AS length`;
  expect(await echo(prisma)).toEqual([{ bytes, length: 256 }]);
  expect(await prisma.$transaction(echo)).toEqual([{ bytes, length: 256 }]);
});

test("the planner learns of a table's growth without waiting for a vacuum", async () => {
  await prisma.$executeRaw`CREATE TABLE grown AS SELECT generate_series(1, 5000) AS number`;
  await expect
    .poll(() => prisma.$queryRaw`SELECT reltuples FROM pg_class WHERE relname = 'grown'`, { timeout: 60_000 })
    .toEqual([{ reltuples: 5000 }]);
});

test("migrating again changes nothing, and a database from a later version is refused", async () => {
  await migrate(connection);
  await prisma.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '29990101000000_later', now())`;
  await expect(migrate(connection)).rejects.toThrow(/from a newer Keepsake \(it has 29990101000000_later\)/);
});
