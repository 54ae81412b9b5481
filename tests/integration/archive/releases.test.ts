// What each released version wrote must open whole. Once a version is out, its fixtures never change.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { groupBy } from "@/lib/base/collections";
import { backUpBeforeMigrating } from "@/lib/features/account/backups/schedule";
import { config } from "@/lib/platform/config";
import { VERSION } from "@/lib/platform/config/version";
import { backupsFolder, newestBackup } from "@/lib/platform/data-folder/backups";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { createUser, json, owner, settle } from "@/tests/support";
import { linesOf } from "./bad-archives";
import { expectHousehold } from "./expect-household";

const FOLDER = join("tests", "fixtures", "releases");
const RENAMED: Record<string, string> = { Email: "Document" };
const versions = readdirSync(FOLDER);

it("has fixtures of this version, from `npm run fixtures:write`", () => {
  expect(versions).toContain(VERSION);
});

describe.each(versions)("version %s", (version) => {
  const read = (name: string) => readFileSync(join(FOLDER, version, name));
  const loadDatabase = () =>
    connection().inTransaction(async (session) => {
      await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${read("database.sql")}`);
    });

  it("restores its archive, every row of it", async () => {
    const [user, archive] = [await createUser(), read("archive.jsonl.gz")];
    const { restored } = await json(user, "POST /api/archive", archive);
    const tables = String(gunzipSync(archive)).match(/(?<=^{"table":")\w+/gm) ?? [];
    for (const [table, rows] of groupBy(tables, (name) => RENAMED[name] ?? name)) {
      // An edit of several fields became a row for each.
      if (table === "MemoryEdit") expect(restored[table]).toBeGreaterThanOrEqual(rows.length);
      else expect(restored[table], table).toBe(rows.length);
    }
    expect(await settle(user)).toEqual({ pending: 0, failed: 0, paused: 0 });
    await expectHousehold(user);
    await json(user, "DELETE /api/account", { confirm: "delete everything" });
  });

  it("upgrades its database", async () => {
    await loadDatabase();
    await migrate(connection());
    await expectHousehold(await owner());
  });

  it.runIf(!process.env.TEST_DATABASE_URL)(
    "backs its database up before the upgrade, in its own format",
    async () => {
      await loadDatabase();
      // Beside another version's backup, this database would seem to have lost rows.
      rmSync(backupsFolder(config().dataDir), { recursive: true, force: true });
      const { migration_name } = (
        await db().$queryRaw<[{ migration_name: string }]>`
      SELECT max(migration_name) AS migration_name FROM _prisma_migrations`
      )[0];
      await backUpBeforeMigrating(migration_name);
      await migrate(connection());

      const backup = readFileSync(newestBackup(config().dataDir) ?? "");
      const [[manifest, ...rows], [released, ...releasedRows]] = [
        linesOf(backup),
        linesOf(read("archive.jsonl.gz")),
      ];
      expect(JSON.parse(manifest ?? "").version).toBe(JSON.parse(released ?? "").version);
      expect(rows.slice(0, -1)).toEqual(releasedRows.slice(0, -1));

      const user = await createUser();
      await json(user, "POST /api/archive", backup);
      await settle(user);
      await expectHousehold(user);
    },
  );
});
