// The fixture is an archive that 0.1.0 wrote. It has the sample, with rules made on its Safeway and Trader Joe's,
// a scan and a line of the user's. Beside it are three bank rows (one at Trader Joe's), a receipt, a card, a rule
// for Quince Bakery and a parked purchase.
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { sha256 } from "@/lib/platform/config/crypto";
import { db } from "@/lib/platform/db";
import { connection } from "@/lib/platform/db/connection";
import { migrate } from "@/lib/platform/db/migrate";
import { flushOutbox } from "@/lib/platform/jobs/outbox";
import { createUser, json, settle, type TestUser, withToken } from "@/tests/support";
import { expectNoSample, IDLE, OWN_LINE } from "./expectations";

const [manifest = "", ...rest] = String(
  gunzipSync(readFileSync("tests/fixtures/sample/mixed-0.1.0.jsonl.gz")),
)
  .trimEnd()
  .split("\n");
const MIXED = rest.slice(0, -1);

/** Without the user's records, and what refers to them. */
function sampleAlone(): string[] {
  const own = ["osprey", "quince", "900112233", "main account"];
  const isOwn = (line = "") => own.some((word) => line.toLowerCase().includes(word));
  for (const line of MIXED) {
    const id = JSON.parse(line).row?.id;
    if (id && isOwn(line)) own.push(id);
  }
  // A mail's bytes are on the line before its row.
  return MIXED.filter((line, at) => !isOwn(line.startsWith('{"bytes"') ? MIXED[at + 1] : line));
}

function archiveOf(lines: string[]): Buffer {
  const text = `${[manifest, ...lines].join("\n")}\n`;
  return gzipSync(`${text}${JSON.stringify({ seal: sha256(text) })}\n`);
}

async function expectOwnDataAlone(user: TestUser): Promise<void> {
  await expectNoSample(user, OWN_LINE);
  const itemsOf = async (path: string) => (await json(user, `GET /api/${path}`)).items;
  expect(await itemsOf("memories")).toMatchObject([
    { merchant: "Quince Bakery", category: "travel" },
    { description: expect.stringContaining("Claw hammer") },
    { merchant: "Trader Joe's", category: "groceries" },
  ]);
  expect(await itemsOf("memberships")).toMatchObject([{ membershipNumber: "900112233", isSample: false }]);
  expect(await itemsOf("decisions")).toMatchObject([{ product: "Sennheiser Headphones", outcome: "parked" }]);
  expect(await json(user, "GET /api/sample")).toEqual({ status: "removed", isReplaced: true });
}

async function expectSampleKept(user: TestUser): Promise<void> {
  expect(await settle(user)).toEqual(IDLE);
  expect(await json(user, "GET /api/sample")).toMatchObject({ status: "ready" });
  expect((await json(user, "GET /api/purchases")).items).toHaveLength(18);
  expect(await db().decision.count({ where: { userId: user.id } })).toBe(5);
  await json(user, "DELETE /api/sample");
  await expectNoSample(user, OWN_LINE);
}

/** Puts the rows into 0.1.0's own tables, as those of a user with this id. */
function insertsOf(userId: string, lines: string[]): string {
  const parsed = lines.map((line) => JSON.parse(line));
  const inserts = parsed.flatMap(({ table, row }, at) => {
    if (!table) return [];
    const raw = parsed[at - 1]?.bytes && `\\x${Buffer.from(parsed[at - 1].bytes, "base64").toString("hex")}`;
    const given = { signature: "", ...row, userId, raw };
    const values = `jsonb_populate_record(NULL::"${table}", $row$${JSON.stringify(given)}$row$)`;
    return `INSERT INTO "${table}" SELECT * FROM ${values};`;
  });
  return `INSERT INTO "User" (id) VALUES ('${userId}'); ${inserts.join("\n")}`;
}

const CASES = [
  ["loses the sample when it has data of its own", MIXED, expectOwnDataAlone],
  ["keeps the sample when it has nothing else", sampleAlone(), expectSampleKept],
] as const;

describe("an account of 0.1.0", () => {
  test.each(CASES)(
    "restored from an archive, %s",
    async (_, lines, expectEnd) => {
      const user = await createUser();
      await json(user, "POST /api/archive", archiveOf(lines));
      await expectEnd(user);
    },
    120_000,
  );

  test.each(CASES)(
    "in an upgraded database, %s",
    async (_, lines, expectEnd) => {
      const released = readFileSync("tests/fixtures/releases/0.1.0/database.sql", "utf8");
      await connection().inTransaction(async (session) => {
        await session.exec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public; ${released}`);
        await session.exec(insertsOf("robin", lines));
      });
      await migrate(connection());
      flushOutbox();
      await expectEnd(await withToken("robin"));
    },
    120_000,
  );
});
