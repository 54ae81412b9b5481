// What each released version wrote must open whole. Once a version is out, its fixtures never change.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { VERSION } from "@/lib/config/version";
import { connection } from "@/lib/db/connection";
import { migrate } from "@/lib/db/migrate";
import { createUser, json, owner, settle } from "@/tests/support";
import { expectHousehold } from "./expect-household";

const FOLDER = join("tests", "fixtures", "releases");
const versions = readdirSync(FOLDER);

it("has fixtures of this version, from `npm run fixtures:write`", () => {
  expect(versions).toContain(VERSION);
});

describe.each(versions)("version %s", (version) => {
  const read = (name: string) => readFileSync(join(FOLDER, version, name));

  it("restores its archive, every row of it", async () => {
    const [user, archive] = [await createUser(), read("archive.jsonl.gz")];
    const { restored } = await json(user, "POST /api/archive", archive);
    const rows = Object.values<number>(restored).reduce((sum, count) => sum + count);
    expect(rows).toBe(String(gunzipSync(archive)).match(/^{"table"/gm)?.length);
    expect(await settle(user)).toEqual({ pending: 0, failed: 0, paused: 0 });
    await expectHousehold(user);
    await json(user, "DELETE /api/account", { confirm: "delete everything" });
  });

  it("upgrades its database", async () => {
    await connection().inTransaction(async (session) => {
      await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${read("database.sql")}`);
    });
    await migrate(connection());
    await expectHousehold(await owner());
  });
});
