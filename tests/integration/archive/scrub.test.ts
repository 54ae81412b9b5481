import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { openSnapshot } from "@/lib/features/account/archive/snapshot";
import { CURRENT_FORMAT } from "@/lib/features/account/archive/upgrades";
import { makeDailyBackups } from "@/lib/features/account/backups/schedule";
import { config } from "@/lib/platform/config";
import * as room from "@/lib/platform/data-folder/free-space";
import { db, transaction } from "@/lib/platform/db";
import { scrubNow, startScrubbing, withScrub } from "@/lib/platform/db/scrub";
import { createUser, json, owner, setSettings, settle, type TestUser } from "@/tests/support";
import { findWords } from "@/tests/support/canaries";
import { fillHousehold } from "@/tests/support/household";

const DELETION = { confirm: "delete everything" };
const CANARIES = [
  "Fernhill",
  "Quillon",
  "Tarnwick",
  "Imogen",
  "Marzipan",
  "Zephyr",
  "738291046",
  "robin@post",
];
const isServer = Boolean(process.env.TEST_DATABASE_URL);

const found = (...words: string[]) => findWords(config().dataDir, words);
const isOwed = () => existsSync(join(config().dataDir, "scrub-pending"));

async function userWith(word: string): Promise<TestUser> {
  const user = await createUser();
  await json(user, "PUT /api/notes/Goals.md", `- ${word}\n`);
  await settle(user);
  return user;
}

describe.runIf(!isServer)("the embedded database", () => {
  it("keeps none of a deleted account's text in any file, and all of another's", async () => {
    setSettings({ KEEPSAKE_INBOUND_DOMAIN: "in.example" });
    const [user, other] = [await owner(), await userWith("Bystander")];
    // As in 0.1.0, which kept old WAL segments for later use.
    await db().$executeRaw`SET wal_recycle = on`;
    await fillHousehold(user.id);
    // Too large and too random to stay in its row.
    const text = `${randomBytes(9000).toString("base64").replace(/.{60}/g, "$&\n")}\nToastword`;
    await db().noteVersion.updateMany({
      where: { note: { userId: user.id }, revision: 1 },
      data: { content: text },
    });
    await db().stepResult.create({ data: { runId: randomUUID(), stepId: "read", value: '"Stepword"' } });
    await db().$executeRaw`
      UPDATE pgboss.job SET output = '"Jobword"' WHERE data::text LIKE ${`%"${user.id}"%`}`;
    await makeDailyBackups();
    await db().$executeRaw`ANALYZE`;
    await db().$queryRaw`SELECT pg_switch_wal()::text`;
    await db().$executeRaw`CHECKPOINT`;
    const words = [...CANARIES, "Toastword", "Stepword", "Jobword"];
    const before = found(...words).join("\n");
    for (const part of [...words, "pg_wal", "database/base", "backups", "notes"])
      expect(before).toContain(part);

    expect(await json(user, "DELETE /api/account", DELETION)).toEqual({ notRevoked: [] });
    expect(found(...words)).toEqual([]);
    expect(isOwed()).toBe(false);
    expect(await db().note.count({ where: { userId: other.id, content: "- Bystander\n" } })).toBe(1);
  });

  it("finishes at the next start, with what a kill left of a rewrite and of an export", async () => {
    const user = await userWith("Leftword");
    const [{ file }] = await db().$queryRaw<
      [{ file: string }]
    >`SELECT pg_relation_filepath('"Note"') AS file`;
    const tables = dirname(join(config().dataDir, "database", file));
    const temporary = join(dirname(tables), "pgsql_tmp");
    mkdirSync(temporary, { recursive: true });
    writeFileSync(join(tables, "99999999"), "Leftword");
    writeFileSync(join(temporary, "pgsql_tmp42.7"), "Leftword");
    await withScrub(() => db().user.delete({ where: { id: user.id } }));

    await startScrubbing();
    expect(found("Leftword")).toEqual([]);
  });

  it("says so when the disk has no room for it, and does it later", async () => {
    const user = await userWith("Laterword");
    const full = vi.spyOn(room, "hasRoomFor").mockReturnValue(false);
    expect(await json(user, "DELETE /api/account", DELETION)).toMatchObject({ isScrubPending: true });
    full.mockRestore();
    expect(await scrubNow()).toBe(true);
    expect(found("Laterword")).toEqual([]);
  });
});

it("still owes a scrub for a deletion that was under way during another", async () => {
  await withScrub(async () => expect(await scrubNow()).toBe(true));
  expect(isOwed()).toBe(true);
  await scrubNow();
  expect(isOwed()).toBe(false);
});

it.runIf(isServer)(
  "rewrites a server's tables once no export sees the rows, waiting for no lock",
  async () => {
    const user = await userWith("Serverword");
    const holds = async (table: string) => {
      await db().$executeRaw`CHECKPOINT`;
      const [{ bytes }] = await db().$queryRaw<[{ bytes: Uint8Array }]>`
      SELECT pg_read_binary_file(pg_relation_filepath(${table}::text::regclass)) AS bytes`;
      return Buffer.from(bytes).includes("Serverword");
    };
    expect(await holds('"Note"')).toBe(true);
    const snapshot = await openSnapshot((await createUser()).id, CURRENT_FORMAT);
    expect(await json(user, "DELETE /api/account", DELETION)).toMatchObject({ isScrubPending: true });
    await snapshot.close();
    await transaction(null, async (tx) => {
      await tx.$executeRaw`LOCK "Document" IN ACCESS SHARE MODE`;
      expect(await scrubNow()).toBe(true);
    });
    expect([await holds('"Note"'), await holds('"NoteVersion"')]).toEqual([false, false]);
  },
);
