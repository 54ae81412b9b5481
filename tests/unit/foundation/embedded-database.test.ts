import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { migrate } from "@/lib/db/migrate";
import { connectPglite } from "@/lib/db/pglite";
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

test("migrating again changes nothing, and a database from a later version is refused", async () => {
  await migrate(connection);
  await prisma.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '29990101000000_later', now())`;
  await expect(migrate(connection)).rejects.toThrow(/from a newer Keepsake \(it has 29990101000000_later\)/);
});
