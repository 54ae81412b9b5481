import { expect, test } from "vitest";
import { addDays, dayIn } from "@/lib/base/dates";
import { listSkipped } from "@/lib/features/checkout/decisions";
import { partsSchema } from "@/lib/features/memories/shown/parts";
import { sumMemories } from "@/lib/features/memories/sums";
import { monthAtAGlance } from "@/lib/features/overview/glance";
import { listNeeds } from "@/lib/features/overview/needs-you";
import { memoriesOfLimit } from "@/lib/features/spending/limit-memories";
import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { createUser, json, settle, type TestUser, withModel } from "@/tests/support";

const IDLE = { pending: 0, failed: 0, paused: 0 };

async function importCard(user: TestUser, rows: string[]) {
  const file = ["Date,Description,Amount,Currency", ...rows].join("\n");
  await json(user, "POST /api/import?name=card.csv&spending=negative", file);
  await settle(user);
}

const glanceOf = async (user: TestUser, filters = {}) => monthAtAGlance(await getUser(user.id), filters);

test("a month's figures are net of refunds, keep currencies apart and follow an edit", async () => {
  const [user, stranger] = [await createUser(), await createUser()];
  await importCard(user, [
    "2025-02-10,SAFEWAY #12,-10.00,USD",
    "2025-03-01,SAFEWAY #12,-40.25,USD",
    "2025-03-31,SAFEWAY #77,-20.50,USD",
    "2025-03-05,BEST BUY 0042,-100.00,USD",
    "2025-03-09,BEST BUY 0042 REFUND,70.00,USD",
    "2025-03-12,CARREFOUR PARIS,-500.00,EUR",
  ]);
  expect(await glanceOf(stranger)).toBeNull();
  expect(await glanceOf(user)).toMatchObject({
    month: { from: "2025-03-01", spent: { minor: 9075, currency: "USD" }, piles: { unsorted: 9075 } },
    otherCurrencies: [{ minor: 50_000, currency: "EUR" }],
    before: { to: "2025-02-28", spent: { minor: 1000 } },
    merchants: [
      { name: "Safeway", count: 2, spent: { minor: 6075 } },
      { name: "Best Buy", spent: { minor: 3000 } },
    ],
    largest: { length: 4 },
  });
  expect((await glanceOf(user))?.trend.map(({ spent }) => spent.minor)).toEqual([
    ...Array(10).fill(0),
    1000,
    9075,
  ]);
  expect((await glanceOf(user, { currency: "EUR" }))?.month.spent).toEqual({
    minor: 50_000,
    currency: "EUR",
  });
  expect(await glanceOf(user, { to: "0001-01-01" })).toMatchObject({
    month: { from: "2025-02-01" },
    earlier: null,
  });

  expect(await glanceOf(user, { merchant: "Safeway" })).toMatchObject({
    filtered: { spent: { minor: 7075 } },
    month: { spent: { minor: 6075 } },
  });

  const before = await json(user, "GET /api/status");
  const [latest] = (await json(user, "GET /api/memories")).items;
  await json(user, `PATCH /api/memories/${latest.id}`, { pile: "need" });
  expect((await glanceOf(user))?.month.piles).toEqual({ need: 2050, want: 0, cut: 0, unsorted: 7025 });
  expect((await json(user, "GET /api/status")).memoriesVersion).toBeGreaterThan(before.memoriesVersion);
});

test("the sample calls no model and lights up everything", async () => {
  const user = await createUser();
  let modelCalls = 0;
  await withModel(() => {
    modelCalls++;
    return { json: {} };
  });
  await json(user, "POST /api/sample");
  await json(user, "POST /api/sample");
  expect(await settle(user)).toEqual(IDLE);
  expect(modelCalls).toBe(0);
  expect(await json(user, "GET /api/purchases/reread")).toMatchObject({ count: 0 });

  const glance = await glanceOf(user);
  expect(glance?.limits).toHaveLength(4);
  expect(glance?.notSpent).toHaveLength(1);
  for (const limit of glance?.limits ?? []) {
    const { memories } = await memoriesOfLimit(user.id, limit);
    expect(memories.reduce((sum, { share }) => sum + share.minor, 0)).toBe(limit.spent.minor);
  }
  expect(
    await listSkipped({ userId: user.id, from: addDays(dayIn("UTC"), -6), to: dayIn("UTC") }),
  ).toMatchObject([{ amount: "328.00" }, { amount: "168.00" }]);
  expect(
    (await json(user, "GET /api/alerts")).items.map(({ kind, amount }) => `${kind} ${amount}`).sort(),
  ).toEqual([
    "double_charge 139.32",
    "price_rose 2.50",
    "refund_missing 23.75",
    "return_window 140.00",
    "trial_ending 14.99",
  ]);
  expect(glance?.recurring).toHaveLength(6);
  for (const { from, to, spent } of glance?.trend ?? [])
    expect(await sumMemories(user.id, { from, to, currency: "USD" })).toMatchObject([spent]);
  expect(await db().memory.count({ where: { userId: user.id, basis: "shipment" } })).toBe(2);
  expect(await db().memory.count({ where: { userId: user.id, refundOfId: { not: null } } })).toBe(2);
  expect(await listNeeds(user.id)).toMatchObject({
    matches: { listed: [{ merchant: "Fernwood" }] },
    receipts: { listed: [{ merchant: "Kiln Street Pottery" }] },
    cards: [{ hotelBrand: "Hyatt" }],
    checkout: { parked: [{ product: "Espresso Machine" }] },
  });
  expect((await json(user, "GET /api/status")).needsYou).toBe(9);
  expect((await json(user, "GET /api/debts")).items).toMatchObject([{ debtor: "Sam", open: "82.25" }]);
  const memoryOf = async (merchant: string) =>
    (await json(user, `GET /api/memories?merchant=${merchant}`)).items;
  expect(await memoryOf("ATM")).toMatchObject([{ amount: "33.75" }]);
  const { items: entries } = await json(user, "GET /api/imports?limit=100");
  expect(entries).toContainEqual(expect.objectContaining({ type: "bank", isSynced: true }));
  expect(entries).toContainEqual(expect.objectContaining({ type: "orders", orders: 2 }));
  const mixed = await db().memory.findFirstOrThrow({ where: { userId: user.id, amountMinor: 9448 } });
  expect(mixed).toMatchObject({ purchaseId: expect.any(String), transactionId: expect.any(String) });
  expect(new Set(partsSchema.parse(mixed.parts).map(({ category }) => category)).size).toBe(3);
  // The lines that come with the photo are what the recogniser finds in it.
  const photo = entries.find(({ from }: { from?: string }) => from === "A picture");
  const bakery = [{ amount: "12.25", date: addDays(dayIn("UTC"), -3) }];
  expect(await memoryOf("Millstone Bakery")).toMatchObject(bakery);
  await json(user, `POST /api/emails/${photo.id}/read-again`);
  expect(await settle(user)).toEqual(IDLE);
  expect(await json(user, `GET /api/purchases/${photo.purchaseId}`)).toMatchObject({
    merchant: "Millstone Bakery",
    ...bakery[0],
  });
  expect((await json(user, "GET /api/memberships")).items).toMatchObject(Array(7).fill({ isSample: true }));
  expect(await json(user, "GET /api/memberships/for-site?host=marriott.com")).toEqual({ card: null });
}, 120_000);

test("failed work, a broken mailbox and held mail each need the user once", async () => {
  const user = await createUser();
  const userId = user.id;
  const task = {
    userId,
    event: "document/received",
    data: {},
    status: "failed",
    fencingToken: "",
    reason: "Down",
  } as const;
  await db().task.createMany({ data: ["a", "b"].map((key) => ({ ...task, id: `${userId}${key}`, key })) });
  await db().mailbox.create({
    data: { userId, kind: "gmail", address: "a@example.com", credentials: "", needsReconnect: true },
  });
  const mail = {
    userId,
    source: "mbox",
    raw: new Uint8Array(),
    subject: "",
    fromName: "",
    fromAddress: "",
    sentAt: new Date(),
    status: "held",
  } as const;
  await db().document.createMany({ data: ["a", "b"].map((fingerprint) => ({ ...mail, fingerprint })) });
  expect(await listNeeds(userId)).toMatchObject({ mailboxes: [{ health: "reconnect" }], hasHeldMail: true });
  expect((await json(user, "GET /api/status")).needsYou).toBe(3);
});
