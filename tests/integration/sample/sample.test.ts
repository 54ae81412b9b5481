import { beforeAll, describe, expect, test } from "vitest";
import { gotBack, listPastAlerts, refreshAlerts } from "@/lib/features/alerts";
import { inboundAddressOf } from "@/lib/features/mail/inbound/address";
import { receiveMail } from "@/lib/features/mail/inbound/receive";
import { saveMailbox } from "@/lib/features/mail/mailboxes/manage";
import { reconcileStaleDays } from "@/lib/features/memories/store/run";
import { saveNote } from "@/lib/features/notes/store";
import { finishLoading, storeSampleRecords } from "@/lib/features/sample/load";
import { finishRemoval } from "@/lib/features/sample/remove";
import { db } from "@/lib/platform/db";
import { closeOutbox } from "@/lib/platform/jobs/outbox";
import { deeplyNested } from "@/tests/fixtures/mail/letters";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, owner, setSettings, settle, type TestUser } from "@/tests/support";
import { expectNoSample, getNotes, IDLE, OWN_LINE, sampleRowsOf } from "./expectations";

const CARD_FILE = "Date,Description,Amount\n2026-03-20,QUINCE BAKERY,-7.50";
const RECEIPT = makeMail({ rows: "Teapot | $20.00\nTotal | $20.00" });
const REPLACED = { status: "removed", isReplaced: true };
const HEADPHONES = {
  p_impulse_fast: 0.5,
  product: "Sennheiser Headphones",
  cost: 200,
  website: "audio.example",
};

const importCard = (user: TestUser) =>
  json(user, "POST /api/import?name=card.csv&spending=negative", CARD_FILE);
const itemsOf = async (user: TestUser, path: string) => (await json(user, `GET /api/${path}`)).items;

test("a refused file removes nothing, and the first real one all but what the user made", async () => {
  const user = await createUser();
  await json(user, "POST /api/sample");
  await settle(user);
  const safeway = await db().memory.findFirstOrThrow({ where: { userId: user.id, merchant: "Safeway" } });
  await json(user, `PATCH /api/memories/${safeway.id}`, { merchantCategory: "travel", pile: "cut" });
  const { "Budget.md": budget } = await getNotes(user.id);
  await saveNote({ userId: user.id, name: "Budget.md", content: budget + OWN_LINE });
  await json(user, "POST /api/scans", { brands: ["Marriott"] });

  const verdict = await json(user, "POST /api/analyze", HEADPHONES);
  expect(verdict.reasoning).toContain("sample data");
  expect(verdict.evidence[0].text).toContain("sample data");
  expect(JSON.stringify(verdict.evidence)).toContain("Bose");
  expect((await json(user, "GET /api/checkout/summary")).limits[0].name).toMatch(/\(sample\)$/);
  await json(user, `POST /api/decisions/${verdict.id}`, { outcome: "parked" });
  expect(await settle(user)).toEqual(IDLE);

  const before = await sampleRowsOf(user);
  expect(before.join()).toContain("CachedMail");
  const accounts = Array.from(
    { length: 101 },
    (_, at) =>
      `<STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>${1000 + at}</BANKACCTFROM>
      <STMTTRN><DTPOSTED>20260320<TRNAMT>-1.00<FITID>${at}<NAME>KIOSK</STMTTRN></STMTRS>`,
  );
  // The second is refused only once its transaction has removed the sample.
  const refused = {
    "a.csv": "nothing to read",
    "b.ofx": `<OFX>${accounts.join("")}</OFX>`,
    "c.eml": deeplyNested(),
  };
  const replies = [];
  for (const [name, file] of Object.entries(refused))
    replies.push(await (await call(user, `POST /api/import?name=${name}`, file)).text());
  expect(replies.join()).toMatch(/bank export.*more than 100 bank accounts.*nested/);
  expect((await call(user, "POST /api/archive", "no archive")).ok).toBe(false);
  await json(await createUser(), "DELETE /api/sample");
  expect(await sampleRowsOf(user)).toEqual(before);

  await importCard(user);
  expect(await db().transaction.count({ where: { userId: user.id } })).toBe(1);
  await expectNoSample(user, OWN_LINE);
  expect(await itemsOf(user, "decisions")).toMatchObject([
    { id: verdict.id, outcome: "parked", evidence: [] },
  ]);
  expect((await json(user, "POST /api/analyze", HEADPHONES)).reasoning).not.toContain("sample");

  expect(await json(user, "GET /api/sample")).toEqual(REPLACED);
  expect((await call(user, "POST /api/sample")).status).toBe(409);
  await json(user, "DELETE /api/sample");
  expect(await json(user, "GET /api/sample")).toBeNull();
  expect(await itemsOf(user, "memories")).toMatchObject([{ merchant: "Quince Bakery" }]);
}, 120_000);

test("a file that races the running load is all that is left", async () => {
  const user = await createUser({ currency: "CAD" });
  await json(user, "POST /api/sample");
  const countMemories = () => db().memory.count({ where: { userId: user.id } });
  await expect.poll(countMemories, { timeout: 60_000, interval: 10 }).toBeGreaterThan(0);
  await Promise.all([importCard(user), json(user, "POST /api/import?name=a.eml", RECEIPT)]);
  await expectNoSample(user);
  expect(await countMemories()).toBe(2);
}, 120_000);

describe("with the job's steps run one by one", () => {
  beforeAll(async () => {
    await closeOutbox();
    setSettings({ KEEPSAKE_INBOUND_DOMAIN: "in.example" });
  });

  async function finishJobs({ id: userId }: TestUser): Promise<void> {
    for (const step of [storeSampleRecords, finishLoading, finishRemoval, reconcileStaleDays])
      await step(userId);
    await db().task.deleteMany({ where: { userId } });
  }

  async function withSampleRecords(given?: TestUser): Promise<TestUser> {
    const user = given ?? (await createUser());
    await json(user, "POST /api/sample");
    await storeSampleRecords(user.id);
    return user;
  }

  const countOwn = async ({ id: userId }: TestUser) => {
    const select = { documents: true, transactions: true, memberships: true, mailboxes: true };
    return (await db().user.findUniqueOrThrow({ where: { id: userId }, select: { _count: { select } } }))
      ._count;
  };
  const NONE = { documents: 0, transactions: 0, memberships: 0, mailboxes: 0 };

  const ARRIVALS: [string, keyof typeof NONE, (user: TestUser) => Promise<unknown>][] = [
    ["a mail file", "documents", (user) => json(user, "POST /api/import?name=a.eml", RECEIPT)],
    [
      "a row by API",
      "transactions",
      (user) =>
        json(user, "POST /api/transactions", {
          transactions: [{ date: "2026-03-20", amount: "-7.50", description: "QUINCE BAKERY" }],
        }),
    ],
    [
      "a card added by hand",
      "memberships",
      (user) => json(user, "POST /api/memberships", { hotelBrand: "Hilton", membershipNumber: "900112233" }),
    ],
    [
      "a number typed over a sample card's",
      "memberships",
      async (user) => {
        const [{ id, tier }] = await itemsOf(user, "memberships");
        const card = await json(user, `PATCH /api/memberships/${id}`, {
          membershipNumber: "900112233",
          tier,
        });
        expect(card).toMatchObject({ id, membershipNumber: "900112233", tier: null, isSample: false });
      },
    ],
    [
      "a connected mailbox",
      "mailboxes",
      ({ id: userId }) =>
        saveMailbox({ userId, kind: "imap", address: "a@example.com", credentials: {}, backfillMonths: 0 }),
    ],
  ];

  test.each(ARRIVALS)("%s replaces a half-loaded sample at once", async (_, kind, arrive) => {
    const user = await withSampleRecords();
    await arrive(user);
    expect(await countOwn(user)).toEqual({ ...NONE, [kind]: 1 });
    await finishJobs(user);
    await expectNoSample(user);
    expect(await countOwn(user)).toEqual({ ...NONE, [kind]: 1 });
    expect(await json(user, "GET /api/sample")).toEqual(REPLACED);
    expect((await call(user, "POST /api/sample")).status).toBe(409);
  });

  test("it shows a double charge that was paid back, also after its alerts are worked out again", async () => {
    const user = await withSampleRecords();
    await finishJobs(user);
    await refreshAlerts(user.id);
    expect(await gotBack(user.id)).toEqual([{ minor: 4859, currency: "USD" }]);
    expect(await listPastAlerts(user.id)).toMatchObject([
      { text: "Juniper Books charged $48.59 twice.", status: "closed", recovered: "48.59" },
    ]);
  });

  test("a webhook's mail that comes before the first step keeps the sample out", async () => {
    const user = await owner();
    await json(user, "POST /api/sample");
    await receiveMail("postmark", { recipients: [(await inboundAddressOf(user.id)) ?? ""], raw: RECEIPT });
    await finishJobs(user);
    await expectNoSample(user);
    expect(await countOwn(user)).toEqual({ ...NONE, documents: 1 });
  });

  test("a repeated step adds nothing, and a removal by hand leaves no notice and allows another load", async () => {
    const user = await withSampleRecords();
    const loaded = await countOwn(user);
    await storeSampleRecords(user.id);
    expect(await countOwn(user)).toEqual(loaded);
    await json(user, "DELETE /api/sample");
    expect((await call(user, "POST /api/sample")).status).toBe(409);
    await finishJobs(user);
    await expectNoSample(user);
    expect(await json(user, "GET /api/sample")).toBeNull();
    expect(await countOwn(await withSampleRecords(user))).toEqual(loaded);
  });

  test("a restore replaces the sample, unless that would lose a line of the user's", async () => {
    const [source, user] = [await createUser(), await withSampleRecords()];
    await importCard(source);
    const archive = new Uint8Array(await (await call(source, "GET /api/archive")).arrayBuffer());
    const { "Budget.md": budget = "" } = await getNotes(user.id);
    await saveNote({ userId: user.id, name: "Budget.md", content: budget + OWN_LINE });
    expect((await call(user, "POST /api/archive", archive)).status).toBe(409);
    expect(await json(user, "GET /api/sample")).toMatchObject({ status: "loading" });

    await saveNote({ userId: user.id, name: "Budget.md", content: budget });
    await json(user, "POST /api/archive", archive);
    await finishJobs(user);
    await expectNoSample(user);
    expect(await countOwn(user)).toEqual({ ...NONE, transactions: 1 });
    expect(await json(user, "GET /api/sample")).toEqual(REPLACED);
  });
});
