// From 0.2.0 on, each release leaves an account that has used every feature, and a list of what it held.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { VERSION } from "@/lib/platform/config/version";
import { transaction } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { OWNER_ID } from "@/lib/platform/users";
import { createUser, json, settle } from "@/tests/support";
import { holdingsOf } from "@/tests/support/used-account";

const FOLDER = "tests/fixtures/upgrade";
const versions = readdirSync(FOLDER).filter((version) => version !== "0.1.0");

it("has this version's account, from `npm run fixtures:write`", () => {
  expect(versions).toContain(VERSION);
});

describe.each(versions)("version %s", (version) => {
  const read = (name: string) => readFileSync(`${FOLDER}/${version}/${name}`);

  async function expectWhole(id: string) {
    expect(await settle({ id })).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(await holdingsOf(id)).toEqual(String(read("holdings.jsonl")).trimEnd().split("\n"));
  }

  it("opens whole from its archive", async () => {
    const user = await createUser();
    await json(user, "POST /api/archive", read("archive.jsonl.gz"));
    await expectWhole(user.id);
  });

  it("opens whole from its database, and stays so when its memories are formed again", async () => {
    await connection().inTransaction(async (session) => {
      await session.exec(
        `DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${gunzipSync(read("database.sql.gz"))}`,
      );
    });
    await migrate(connection());
    await transaction(OWNER_ID, (tx) => markAllDaysStale(OWNER_ID, tx));
    await expectWhole(OWNER_ID);
  });
});
