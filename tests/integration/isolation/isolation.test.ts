import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { NextRequest } from "next/server";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { exportArchive } from "@/lib/features/account/archive/export";
import { config } from "@/lib/platform/config";
import { backupsFolder } from "@/lib/platform/data-folder/backups";
import { db } from "@/lib/platform/db";
import { OWNER_ID } from "@/lib/platform/users";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import {
  createUser,
  json,
  setSettings,
  settle,
  type TestUser,
  withSession,
  withToken,
} from "@/tests/support";
import { connectGmail } from "@/tests/support/gmail-consent";
import { fillHousehold } from "@/tests/support/household";
import { dispatch, routeFiles } from "@/tests/support/routes";
import { idsIn, rowReader } from "@/tests/support/rows";
import { expectAsDocumented } from "./reference";
import { type Attempt, findIds, type Ids, ROUTES } from "./routes";

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const PRIVATE_WORDS = [
  "Fernhill",
  "Copper",
  "Zoë",
  "Quillon",
  "Tarnwick",
  "Imogen",
  "Juniper",
  "Marzipan",
  "lanterns",
  "Zephyr",
  "738291046",
  "Honors statement",
  "robin@post",
  "robin@gmail",
  "Nightly",
  "Chicago",
  "09-00-00Z-daily",
];
const BACKUP = "2026-03-01T09-00-00Z-daily.jsonl.gz";
const attempts = Object.entries(ROUTES);

const google = await startGoogle();
const gmail = await startGmail(google);
let browser: TestUser;
let extension: TestUser;
let stranger: TestUser;
let ids: Ids;
let secrets: string[];
let ownerRows: () => Promise<string[]>;
let strangerRows: () => Promise<string[]>;
let untouched: string[];

async function send(user: TestUser | null, route: string, attempt: Attempt, given = ids) {
  const [method, pattern = ""] = route.split(" ");
  const values = (attempt.params ?? []).map((value) => new Map(Object.entries(given)).get(value) ?? value);
  const path = pattern.replace(/\[.*?\]/g, () => values.shift() ?? "");
  const content = attempt.body?.(given);
  const body = typeof content === "string" ? content : JSON.stringify(content);
  const url = `${config().url}${path}?${attempt.query?.(given) ?? ""}`;
  const reply = await dispatch(
    new NextRequest(url, { method, headers: { ...user?.headers, ...attempt.headers }, body }),
  );
  const bytes = Buffer.from(await reply.arrayBuffer());
  const type = reply.headers.get("content-type");
  // The extension's zip is the same for everyone, and compressed noise could spell anything.
  const text =
    type === "application/zip" ? "" : String(type === "application/gzip" ? gunzipSync(bytes) : bytes);
  return {
    status: reply.status,
    type,
    text: `${reply.headers.get("location") ?? ""}${text}`,
    cookies: reply.headers.getSetCookie(),
  };
}

const leaksIn = (text: string) =>
  secrets.filter((secret) => text.toLowerCase().includes(secret.toLowerCase()));

/** What only a bad day leaves in an account, so that the routes for it have something to reveal or destroy. */
async function addTroubles(userId: string): Promise<void> {
  const { purchase, transaction, email } = ids;
  await db().document.updateMany({ where: { userId, status: "not_a_purchase" }, data: { status: "held" } });
  await db().inboundAddress.update({
    where: { userId },
    data: { forwardingCode: "4417", forwardingAccount: "robin@post.example" },
  });
  await db().personChoice.createMany({
    data: ["Imogen Vale", "Ash Lane"].map((name) => ({
      userId,
      key: name.toLowerCase(),
      name,
      isHousehold: true,
    })),
  });
  await db().doubtfulPair.create({
    data: {
      userId,
      purchaseId: purchase,
      transactionId: transaction,
      receiptDate: new Date("2026-03-10"),
      score: 0.5,
      reasons: [],
    },
  });
  await db().task.create({
    data: {
      id: randomUUID(),
      userId,
      event: "document/received",
      data: { userId, documentId: email },
      key: "",
      fencingToken: randomUUID(),
      status: "failed",
      reason: "Marzipan",
    },
  });
}

/** The scheduled sync would change the owner's rows while they are being watched. */
async function allowSync(isAllowed: boolean): Promise<void> {
  await db().mailbox.update({ where: { id: ids.mailbox }, data: { needsReconnect: !isAllowed } });
}

beforeAll(async () => {
  setSettings({ ...gmail.env, KEEPSAKE_INBOUND_DOMAIN: "in.example" });
  await fillHousehold(OWNER_ID);
  [browser, extension] = [await withSession(OWNER_ID), await withToken(OWNER_ID, "extension")];
  await connectGmail(browser);
  // A token's first use is recorded.
  await json(extension, "GET /api/checkout/summary");
  ids = { ...(await findIds(OWNER_ID)), backup: BACKUP };
  const backups = backupsFolder(config().dataDir);
  await mkdir(backups, { recursive: true });
  await writeFile(join(backups, BACKUP), await exportArchive(OWNER_ID));
  await addTroubles(OWNER_ID);
  await allowSync(false);
  await settle(browser);

  // With records of their own, so that no search of theirs stops early for want of any.
  stranger = await withSession((await createUser()).id);
  const mail = makeMail({
    from: "Orbit Tools <shop@orbit.example>",
    rows: "Claw hammer | Qty 1 | $69.28\nTotal | $69.28",
  });
  await json(stranger, "POST /api/import?name=a.eml", mail);
  await settle(stranger);
  // The notice that the sample is gone.
  await db().sample.create({
    data: { userId: OWNER_ID, status: "removed", isReplaced: true, day: new Date() },
  });

  [ownerRows, strangerRows] = [await rowReader(OWNER_ID), await rowReader(stranger.id)];
  untouched = await ownerRows();
  const { key } = await db().inboundAddress.findUniqueOrThrow({ where: { userId: OWNER_ID } });
  secrets = [...PRIVATE_WORDS, key, ...idsIn(untouched)];
});
afterAll(() => Promise.all([gmail.stop(), google.stop()]));

it("has every route and method in its table", async () => {
  const routes = await Promise.all(
    routeFiles.map(async ({ path, load }) =>
      Object.keys(await load()).flatMap((name) => (METHODS.includes(name) ? `${name} ${path}` : [])),
    ),
  );
  expect(Object.keys(ROUTES).sort()).toEqual(routes.flat().sort());
});

it("finds no server action, which would be a way in that the table misses", () => {
  const sources: Record<string, string> = import.meta.glob(
    ["/{app,components,lib}/**/*.{ts,tsx}", "!/lib/platform/db/generated"],
    {
      query: "?raw",
      import: "default",
      eager: true,
    },
  );
  expect(sources["/app/layout.tsx"]).toContain("export default");
  expect(Object.keys(sources).filter((file) => /["']use server["']/.test(sources[file] ?? ""))).toEqual([]);
});

describe("nobody, and the extension outside its routes", () => {
  it.each(attempts)("%s", async (route, attempt) => {
    const { access = "user", status } = attempt;
    const replies = [await send(null, route, attempt)];
    if (access === "user" || access === "tools") replies.push(await send(extension, route, attempt));
    const expected = { public: [status], user: [401, 403], tools: [401, 403], extension: [401], open: [401] }[
      access
    ];
    expect(replies.map((reply) => reply.status)).toEqual(expected);
    expect(leaksIn(JSON.stringify(replies))).toEqual([]);
    expect(replies.flatMap(({ cookies }) => cookies).join()).not.toContain("keepsake.session");
    expect(await ownerRows()).toEqual(untouched);
  });
});

describe("another user", () => {
  it.each(attempts)("%s", async (route, attempt) => {
    const reply = await send(stranger, route, attempt);
    expect(reply.status, reply.text).toBe(attempt.stranger ?? attempt.status);
    expect(leaksIn(reply.text)).toEqual([]);
    if (attempt.stranger === 404) {
      const missing = Object.fromEntries(Object.keys(ids).map((name) => [name, randomUUID()]));
      expect(reply, "someone else's record looks like a missing one").toEqual(
        await send(stranger, route, attempt, missing),
      );
    }
    await settle(stranger);
    expect(leaksIn((await strangerRows()).join())).toEqual([]);
    expect(await ownerRows()).toEqual(untouched);
  });
});

describe("the owner, with the extension's token where that is enough", () => {
  beforeAll(() => allowSync(true));

  it.each(attempts)("%s", async (route, attempt) => {
    const { access = "user", status, shows = "" } = attempt;
    const reply = await send(
      access === "extension" || access === "open" ? extension : browser,
      route,
      attempt,
    );
    expect(reply.status, reply.text).toBe(status);
    expect(reply.text).toContain(shows);
    await expectAsDocumented(route, reply);
    await settle(browser);
  });
});
