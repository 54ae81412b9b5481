import { expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/platform/db";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import { call, createUser, json, settle, type TestUser, withSession, withSettings } from "@/tests/support";
import { connectGmail } from "@/tests/support/gmail-consent";
import { rowsOf } from "@/tests/support/rows";
import { scan } from "../cards/helpers";

const HOTEL = "Hilton Honors <noreply@h5.hilton.com>";
const rows =
  "Order number | HH-20419\nYour Hilton Honors number | 604118273\nWalnut Headphones | $180.00\nTotal | $180.00";
const ORDER = makeMail({ from: HOTEL, subject: "Your Zanzibar order confirmation", rows });
const REPEAT = makeMail({
  from: HOTEL,
  subject: "Your Zanzibar receipt",
  rows,
  date: "Wed, 11 Mar 2026 09:00:00 -0500",
});
const OTHER = makeMail({ rows: "Teapot | $20.00\nTotal | $20.00" });
const PRIVATE = /zanzibar|walnut|HH-?20419|604118273/i;

const itemsOf = async (user: TestUser, path: string) => (await json(user, `GET /api/${path}`)).items;
const privateRows = async (user: TestUser) => (await rowsOf(user.id)).filter((row) => PRIVATE.test(row));
const mboxOf = (...mails: Buffer[]) =>
  mails.map((mail) => `From a@example.com Tue Mar 10 14:05:00 2026\n${mail}\n`).join("");

async function userWith(...mails: Buffer[]) {
  const user = await createUser();
  for (const mail of mails) await json(user, "POST /api/import?name=mail.eml", mail);
  await settle(user);
  const [{ id }] = await itemsOf(user, "purchases?q=walnut");
  return { user, path: `/api/purchases/${id}` };
}

async function statusesOf(user: TestUser, emailIds: string[]): Promise<number[]> {
  const paths = emailIds.flatMap((id) => [`GET /api/emails/${id}/raw`, `GET /api/emails/${id}/view`]);
  return Promise.all(paths.map(async (path) => (await call(user, path)).status));
}

test("a deleted purchase's mails are not served, listed or searched until it is restored", async () => {
  const { user, path } = await userWith(ORDER, REPEAT, OTHER);
  const emailIds = (await json(user, `GET ${path}`)).mails.map(({ id }: { id: string }) => id);
  const scanned = await scan(user, { brands: ["Hilton"] });
  const shown = async () => [
    await itemsOf(user, "emails"),
    await itemsOf(user, "memories"),
    await db().cachedMail.findMany({ where: { userId: user.id } }),
    await db().chunk.findMany({ where: { userId: user.id } }),
  ];
  expect(JSON.stringify(scanned)).toMatch(PRIVATE);

  await json(user, `DELETE ${path}`);
  await settle(user);
  expect(await statusesOf(user, emailIds)).toEqual([404, 404, 404, 404]);
  expect((await call(user, `POST /api/emails/${emailIds[0]}/read-again`)).status).toBe(404);
  expect(JSON.stringify([await shown(), await json(user, `GET /api/scans/${scanned.id}`)])).not.toMatch(
    PRIVATE,
  );
  expect(await itemsOf(user, "memberships")).toMatchObject([{ evidence: null, sourceEmailSubject: null }]);
  expect(JSON.stringify([await scan(user, { brands: ["Hilton"] }), await shown()])).not.toMatch(PRIVATE);
  expect(await itemsOf(user, "emails")).toHaveLength(1);
  expect(await itemsOf(user, "purchases?status=deleted")).toMatchObject([{ amount: "180.00" }]);

  await json(user, `PATCH ${path}`, { deleted: false });
  expect(await statusesOf(user, emailIds)).toEqual([200, 200, 200, 200]);
  expect(await itemsOf(user, "emails")).toHaveLength(3);
  expect(await itemsOf(user, "purchases?status=deleted")).toEqual([]);
  expect(JSON.stringify(await scan(user, { brands: ["Hilton"] }))).toMatch(PRIVATE);
});

test.each(["deleted first", "not deleted"])(
  "erasing a purchase, %s, leaves no text and nothing brings it back",
  async (when) => {
    const { user, path } = await userWith(ORDER, REPEAT, OTHER);
    const charge = { date: "2026-03-10", amount: "-180.00", description: "HILTON" };
    await json(user, "POST /api/transactions", { transactions: [charge] });
    await scan(user, { brands: ["Hilton"] });
    const { wordingKey: key } = await db().memory.findFirstOrThrow({
      where: { userId: user.id, amountMinor: 18_000 },
    });
    await db().wording.create({
      data: { userId: user.id, key, description: "Walnut cans", category: "other", engine: "a-model" },
    });
    await json(user, "POST /api/analyze", {
      p_impulse_fast: 0.5,
      product: "Sony Headphones",
      cost: 200,
      website: "a.example",
    });
    const tables = (await privateRows(user)).map((row) => row.split(" ")[0]);
    expect(tables).toEqual(
      expect.arrayContaining(["CachedMail", "Chunk", "Decision", "Membership", "Memory", "ScanCall"]),
    );

    if (when === "deleted first") await json(user, `DELETE ${path}`).then(() => settle(user));
    await json(user, `POST ${path}/erase`);
    expect(await privateRows(user)).toEqual([]);
    expect((await call(user, `PATCH ${path}`, { deleted: false })).status).toBe(404);
    expect(await settle(user)).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(await itemsOf(user, "memories")).toHaveLength(2);

    const restored = await createUser();
    await json(
      restored,
      "POST /api/archive",
      new Uint8Array(await (await call(user, "GET /api/archive")).arrayBuffer()),
    );
    for (const each of [user, restored]) {
      expect((await call(each, "POST /api/import?name=mail.eml", ORDER)).status).toBe(409);
      await json(each, "POST /api/import?name=all.mbox", mboxOf(ORDER, REPEAT));
      await settle(each);
      expect(await privateRows(each)).toEqual([]);
      expect(await db().document.count({ where: { userId: each.id } })).toBe(1);
    }
    expect((await call(await createUser(), "POST /api/import?name=mail.eml", ORDER)).ok).toBe(true);
  },
);

test("a forward of several receipts is hidden and erased with any one of them", async () => {
  const attachments = [ORDER, OTHER].map((content, at) => ({
    name: `${at}.eml`,
    type: "message/rfc822",
    content,
  }));
  const { user, path } = await userWith(
    makeMail({ subject: "Fwd: receipts", text: "Two of them.", attachments }),
  );
  const wrapper = await db().document.findFirstOrThrow({
    where: { userId: user.id, subject: "Fwd: receipts" },
  });
  expect(await statusesOf(user, [wrapper.id])).toEqual([200, 200]);
  await json(user, `DELETE ${path}`);
  expect(await statusesOf(user, [wrapper.id])).toEqual([404, 404]);
  await json(user, `POST ${path}/erase`);
  expect(await itemsOf(user, "emails")).toMatchObject([{ subject: "Your receipt" }]);
  expect(await itemsOf(user, "purchases")).toMatchObject([{ amount: "20.00" }]);
});

test("a connected mailbox's copy of an erased mail is neither synced nor scanned", async () => {
  const google = await startGoogle();
  const gmail = await startGmail(google);
  onTestFinished(async () => void (await Promise.all([gmail.stop(), google.stop()])));
  withSettings(gmail.env);
  const { user, path } = await userWith(ORDER);
  await json(user, `POST ${path}/erase`);

  google.account = { sub: user.id, email: "robin@gmail.example", name: "Robin" };
  await gmail.add(ORDER);
  await connectGmail(await withSession(user.id), "months=240");
  expect(gmail.fetched).not.toEqual([]);
  gmail.fetched.length = 0;
  expect(await scan(user, { brands: ["Hilton"] })).toMatchObject({ status: "done" });
  expect(gmail.fetched).not.toEqual([]);
  expect(await privateRows(user)).toEqual([]);
});
