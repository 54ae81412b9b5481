import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { readColumns, readTables } from "@/lib/features/account/archive/catalog";
import { ARCHIVED, LEFT_OUT } from "@/lib/features/account/archive/tables";
import { starterOf } from "@/lib/features/notes/starters";
import { ownerLink, replaceOwnerLink } from "@/lib/platform/auth/owner-link";
import { config } from "@/lib/platform/config";
import { sha256 } from "@/lib/platform/config/crypto";
import { db } from "@/lib/platform/db";
import { OWNER_ID } from "@/lib/platform/users";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import {
  call,
  createUser,
  json,
  owner,
  setSettings,
  settle,
  type TestUser,
  withModel,
  withSession,
  withSettings,
} from "@/tests/support";
import { connectGmail } from "@/tests/support/gmail-consent";
import { fillHousehold, HOUSEHOLD_MAIL, HOUSEHOLD_STATEMENT } from "@/tests/support/household";
import { idsIn, rowReader, rowsOf, SHARED } from "@/tests/support/rows";
import { BAD_ARCHIVES, linesOf, resealed } from "./bad-archives";
import { expectHousehold } from "./expect-household";

const DELETION = { confirm: "delete everything" };
let source: TestUser;
let archive: Buffer;

const exportOf = async (user: TestUser) =>
  Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer());
const without = (table: string) => (text: string) =>
  text.replace(new RegExp(`^{"table":"${table}".*\n`, "gm"), "");

async function restored(packed: Uint8Array, user?: TestUser) {
  const target = user ?? (await createUser());
  const report = await json(target, "POST /api/archive", packed);
  expect(await settle(target)).toEqual({ pending: 0, failed: 0, paused: 0 });
  return { user: target, report };
}

beforeAll(async () => {
  setSettings({ KEEPSAKE_INBOUND_DOMAIN: "in.example" });
  source = await createUser();
  await fillHousehold(source.id);
  archive = await exportOf(source);
});

describe("what an archive holds", () => {
  it("has every table, or a reason to leave it out", async () => {
    const tables = new Set((await readColumns()).map(({ table }) => table));
    expect([...Object.keys({ ...ARCHIVED, ...LEFT_OUT }), "_prisma_migrations"].sort()).toEqual(
      [...tables].sort(),
    );
  });

  it("puts parents first, and knows every column that holds an id", async () => {
    const notOurs = [
      "Transaction.externalId",
      "PurchaseContext.orderId",
      "Memory.merchantId",
      "SubscriptionChoice.merchantId",
    ];
    const seen = ["User"];
    for (const { name: table, columns, ids = [], mentions = [] } of await readTables()) {
      for (const { name, parent } of columns) {
        if (parent) expect(seen).toContain(parent);
        else if (/Ids?$/.test(name) && !notOurs.includes(`${table}.${name}`))
          expect([...ids, ...mentions]).toContain(name);
      }
      seen.push(table);
    }
  });

  it("names its format, and holds no secret", async () => {
    const lines = linesOf(archive);
    expect(JSON.parse(lines[0] ?? "")).toMatchObject({ format: "keepsake-archive", version: 2 });
    const tokens = await db().apiToken.findMany({ where: { userId: source.id } });
    const { credentials } = await db().mailbox.findFirstOrThrow({ where: { userId: source.id } });
    for (const secret of [credentials, ...tokens.map(({ hash }) => hash)])
      expect(lines.join()).not.toContain(secret);
  });

  it("carries more rows than one page, and a large mail byte for byte", async () => {
    const user = await createUser();
    const versions = Array.from({ length: 45 }, (_, index) => ({
      revision: index + 1,
      content: "",
      author: "user" as const,
    }));
    await db().note.create({
      data: { userId: user.id, name: "Goals.md", content: "", revision: 45, versions: { create: versions } },
    });
    const raw = makeMail({
      text: "A photo",
      attachments: [{ name: "a.jpg", type: "image/jpeg", content: randomBytes(1_500_000) }],
    });
    await json(user, "POST /api/import?name=photo.eml", raw);
    const copy = await restored(await exportOf(user));
    expect(copy.report.restored).toMatchObject({ NoteVersion: 45, Document: 1 });
    expect(sha256((await db().document.findFirstOrThrow({ where: { userId: copy.user.id } })).raw)).toBe(
      sha256(raw),
    );
  });
});

describe("restoring", () => {
  it("copies an account beside its source, sharing no id with it and calling no model", async () => {
    let calls = 0;
    await withModel(() => {
      calls++;
      throw new Error("A restore must not ask the model");
    });
    const before = await rowsOf(source.id);
    const { user, report } = await restored(archive);
    await expectHousehold(user);
    expect(calls).toBe(0);
    expect(await rowsOf(source.id)).toEqual(before);
    expect(idsIn(await rowsOf(user.id)).filter((id) => idsIn(before).includes(id))).toEqual([]);
    expect(report.reconnect).toContainEqual({
      text: expect.stringContaining("Another account here has your old"),
      path: "/settings/mail",
    });
  });

  it("knows the same files again, and keeps choices through the next reconciling", async () => {
    const { user } = await restored(gunzipSync(archive));
    for (const mail of HOUSEHOLD_MAIL) await json(user, "POST /api/import?name=a.eml", mail);
    await json(user, "POST /api/import?name=march.csv&account=Juniper Visa", HOUSEHOLD_STATEMENT);
    await json(user, "POST /api/transactions", {
      transactions: [{ date: "2026-03-13", amount: "900.00", description: "PAYROLL" }],
    });
    await settle(user);
    await expectHousehold(user);
  });

  it("makes sense of an export that ran while things changed", async () => {
    const midway = resealed(archive, (text) =>
      without("Memory")(without("PurchaseContext")(text))
        .replaceAll('"status":"read"', '"status":"waiting"')
        .replace('"status":"done"', '"status":"running"')
        .replace(/("name":"Budget.md".*"revision":)2/, "$11"),
    );
    const { user, report } = await restored(midway);
    expect(report.restored).toMatchObject({ PairChoice: 0, MemoryEdit: 6 });
    expect((await json(user, "GET /api/purchases")).items).toHaveLength(2);
    expect(await db().scan.findMany({ where: { userId: user.id } })).toMatchObject([{ status: "stopped" }]);
    expect(await json(user, "PUT /api/notes/Budget.md", "- Tea: $5")).toMatchObject({ revision: 2 });
  });

  it("cannot hang rows on another user's records by naming their ids", async () => {
    const before = await rowsOf(source.id);
    const orphans = resealed(archive, (text) =>
      ["Document", "BankAccount", "Note"].reduce((rest, table) => without(table)(rest), text),
    );
    const { user, report } = await restored(orphans);
    const edits = await db().memoryEdit.findMany({ where: { userId: user.id } });
    expect(edits.filter(({ sourceId }) => before.join().includes(sourceId))).toEqual([]);
    expect(report.restored).toMatchObject({
      PurchaseContext: 0,
      Transaction: 0,
      Item: 0,
      NoteVersion: 0,
      Observation: 0,
    });
    expect(await rowsOf(source.id)).toEqual(before);
  });

  it("takes no deleted card for a holding, and counts none as restored", async () => {
    const user = await createUser();
    const { id } = await json(user, "POST /api/memberships", {
      hotelBrand: "Hyatt",
      membershipNumber: "551029384",
    });
    await json(user, `DELETE /api/memberships/${id}`);
    const { report } = await restored(await exportOf(user), user);
    expect(report.restored.Membership).toBe(0);
    expect(await db().membership.findMany({ where: { userId: user.id } })).toMatchObject([
      { status: "rejected" },
    ]);
  });

  it("refuses an account that holds something, a note edited on disk included", async () => {
    const reply = await call(source, "POST /api/archive", archive);
    expect([reply.status, (await reply.json()).message]).toEqual([
      409,
      expect.stringContaining("holds mail, a connected mailbox"),
    ]);
    writeFileSync(join(config().dataDir, "notes", "Goals.md"), "- A canoe\n");
    expect((await (await call(await owner(), "POST /api/archive", archive)).json()).message).toContain(
      "holds notes.",
    );
  });
});

describe("a bad archive", () => {
  let user: TestUser;
  let readRows: () => Promise<string[]>;
  beforeAll(async () => {
    user = await createUser();
    await json(user, "GET /api/status");
    readRows = await rowReader(user.id);
  });

  async function refusalOf(bytes: Uint8Array): Promise<string> {
    const before = await readRows();
    const reply = await call(user, "POST /api/archive", bytes);
    expect([413, 422]).toContain(reply.status);
    expect(await readRows()).toEqual(before);
    return (await reply.json()).message;
  }

  it.each(BAD_ARCHIVES)("is refused, and changes nothing: %s", async (_, make, cause) => {
    expect(await refusalOf(make(archive))).toContain(cause);
  });

  it("is refused wherever it is cut or a bit is flipped", async () => {
    const plain = gunzipSync(archive);
    const cases = fc.sample(fc.tuple(fc.constantFrom(archive, plain), fc.nat(), fc.boolean()), {
      seed: 9,
      numRuns: 40,
    });
    for (const [whole, number, isCut] of cases) {
      // The first ten bytes of a gzip file hold a time, and the last of a plain one is a line break.
      const at = 10 + (number % (whole.length - 11));
      await refusalOf(
        isCut ? whole.subarray(0, at) : whole.map((byte, index) => (index === at ? byte ^ 1 : byte)),
      );
    }
    expect(readdirSync(config().dataDir).filter((name) => name.startsWith("restore"))).toEqual([]);
  });
});

it("exports memories and purchases as CSV in which nothing is a formula", async () => {
  const { user } = await restored(archive);
  const [{ id }] = (await json(user, "GET /api/purchases")).items;
  await json(user, `PATCH /api/purchases/${id}`, { merchant: "=1+1" });
  await json(user, `PATCH /api/memories/${id}`, { description: "@SUM(A1)" });
  const sheet = async (name: string) =>
    parse<Record<string, string>>(await (await call(user, `GET /api/${name}/export`)).text(), {
      columns: true,
      bom: true,
    });
  expect(await sheet("purchases")).toMatchObject([
    { Merchant: "'=1+1", Items: "Crème brûlée" },
    { Amount: "69.28", Order: "FG-20417" },
  ]);
  const memories = await sheet("memories");
  expect(memories.map(({ Amount }) => Amount)).toEqual(["-15.00", "40.00", "9.50", "9.50", "69.28"]);
  expect(memories.map(({ Description }) => Description)).toContain("'@SUM(A1)");
});

describe("deleting the account", () => {
  it("cascades to every table that is not shared, whether or not it has rows here", async () => {
    const reached = await db().$queryRaw<{ name: string }[]>`
      WITH RECURSIVE reached(id) AS (
        SELECT '"User"'::regclass::oid
        UNION
        SELECT conrelid FROM pg_constraint JOIN reached ON confrelid = reached.id
          JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
        WHERE confdeltype = 'c' AND attnotnull)
      SELECT relname::text AS name FROM pg_class JOIN reached ON oid = reached.id`;
    const tables = new Set((await readColumns()).map(({ table }) => table));
    expect([...reached.map(({ name }) => name), ...SHARED].sort()).toEqual([...tables].sort());
  });

  it("removes every row and revokes Google's token, or says that it could not", async () => {
    const google = await startGoogle();
    const gmail = await startGmail(google);
    onTestFinished(async () => void (await Promise.all([gmail.stop(), google.stop()])));
    withSettings(gmail.env);
    const { user } = await restored(archive);
    await connectGmail(await withSession(user.id));
    await db().mailbox.create({
      data: { userId: user.id, kind: "gmail", address: "old@gmail.example", credentials: "sealed elsewhere" },
    });

    expect((await call(user, "DELETE /api/account", {})).status).toBe(422);
    expect(await json(user, "DELETE /api/account", DELETION)).toEqual({ notRevoked: ["old@gmail.example"] });
    expect(google.revoked).toEqual([google.account.email]);
    expect(await rowsOf(user.id)).toEqual([]);
    expect((await call(user, "GET /api/status")).status).toBe(401);
  });

  it("leaves the owner signed in to an empty account, into which another can move", async () => {
    const { inboundAddress } = await json(source, "GET /api/status");
    await json(source, "DELETE /api/account", DELETION);
    const link = await replaceOwnerLink("");
    const [browser, otherBrowser, script] = [
      await withSession(OWNER_ID),
      await withSession(OWNER_ID),
      await owner(),
    ];
    await json(browser, "PUT /api/notes/Budget.md", "- Tea: $5\n");
    const budgetFile = () => readFileSync(join(config().dataDir, "notes", "Budget.md"), "utf8");

    await json(browser, "DELETE /api/account", DELETION);
    expect(budgetFile()).toBe(starterOf("Budget.md"));
    expect(await ownerLink()).toBe(link);
    for (const other of [otherBrowser, script])
      expect((await call(other, "GET /api/status")).status).toBe(401);

    const { report } = await restored(archive, browser);
    await expectHousehold(browser);
    expect(budgetFile()).toContain("Marzipan");
    expect(await json(browser, "GET /api/status")).toMatchObject({ inboundAddress });
    expect(report.reconnect.map(({ text }: { text: string }) => text)).toEqual([
      "Reconnect the mailbox robin@post.example.",
      expect.stringContaining(inboundAddress),
      expect.stringContaining("“Nightly script”"),
      expect.stringContaining("“Test”"),
    ]);
  });
});
