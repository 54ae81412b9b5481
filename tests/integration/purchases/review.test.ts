import { expect, test } from "vitest";
import { sumOf } from "@/lib/base/collections";
import { toMinor } from "@/lib/base/money";
import { hasMemorySql } from "@/lib/features/memories";
import { countPurchasesToReview } from "@/lib/features/purchases";
import type { Purchase } from "@/lib/features/purchases/contract";
import { LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";

const ORDER = { subject: "Order confirmation", rows: LAMP_ORDER };
const TWIN = { ...ORDER, rows: LAMP_ORDER.replace("FG-2041", "FG-2042") };
const CANCELLATION = {
  subject: "Your order has been cancelled",
  text: "We have cancelled your order for the Brass Desk Lamp and the bulb.",
  date: "Wed, 11 Mar 2026 09:00:00 -0500",
};

async function send(user: TestUser, ...mails: MailParts[]) {
  for (const mail of mails) {
    await json(user, "POST /api/import?name=mail.eml", makeMail(mail));
    await settle(user);
  }
}

const purchases = async (user: TestUser, query = "") =>
  (await json(user, `GET /api/purchases${query}`)).items;
const reasons = async (user: TestUser) =>
  (await json(user, "GET /api/emails")).items.flatMap(
    ({ reason }: { reason: string | null }) => reason ?? [],
  );

test("a cancellation with no number says that it found no order, until the order comes", async () => {
  const user = await createUser();
  await send(user, CANCELLATION);
  expect(await reasons(user)).toEqual([expect.stringContaining("no order was found")]);
  await send(user, ORDER);
  expect(await purchases(user)).toMatchObject([{ status: "cancelled" }]);
  expect(await reasons(user)).toEqual([expect.stringContaining("matched to its order")]);
});

test("a twin order puts both in doubt, until it is erased", async () => {
  const user = await createUser();
  await send(user, ORDER, CANCELLATION, TWIN);
  const both = await purchases(user);
  const doubted = { status: "review", doubt: expect.stringContaining("may be about this order") };
  expect(both).toMatchObject([doubted, doubted]);
  await call(user, `DELETE /api/purchases/${both[0].id}`);
  await call(user, `POST /api/purchases/${both[0].id}/erase`);
  expect(await purchases(user)).toMatchObject([{ id: both[1].id, status: "cancelled" }]);
});

// biome-ignore format: a table
test.each([
  ["An update on your order", "The Brass Desk Lamp was removed from your order, but your Bulb ships today.", "active", "8.64"],
  ["Item removed from your order", "We've removed Brass Desk Lamp from your order.\nBulb × 2 | $8.00\nTax | $0.64\nTotal | $8.64", "active", "8.64"],
  ["About your order", "Order #FG-2041\nSorry, Brass Desk Lamp has been removed from your order.", "active", "8.64"],
  ["Changes to your order", "The following item was removed from your order:\nBrass Desk Lamp | $48.00", "review", "60.48"],
  ["Your order is on its way", "If the Brass Desk Lamp was removed from your order, we will tell you.", "active", "60.48"],
  ["Your order is on its way", "Items that are sold out are removed from your order.", "active", "60.48"],
  ["Still thinking?", "The Brass Desk Lamp was removed from your cart.", "active", "60.48"],
])("%s: %j leaves the order %s at %s", async (subject, rows, status, amount) => {
  const user = await createUser();
  await send(user, ORDER, { subject, rows, date: CANCELLATION.date });
  expect(await purchases(user)).toMatchObject([{ status, amount }]);
});

test("an item that is removed and then refunded comes off once", async () => {
  const user = await createUser();
  const { date } = CANCELLATION;
  const removal = { subject: "About your order", rows: "Brass Desk Lamp was removed from your order.", date };
  const rows = "We have issued your refund.\nBrass Desk Lamp | $48.00\nTax | $3.84\nRefund total | $51.84";
  await send(user, ORDER, removal, { subject: "Your refund", rows, date });
  expect((await purchases(user)).map(({ amount }: Purchase) => amount).sort()).toEqual(["51.84", "60.48"]);
});

test("a saved page with no date waits until it is given one", async () => {
  const user = await createUser();
  await json(
    user,
    "POST /api/import?name=page.html",
    Buffer.from(`<p>Your receipt from Fernhill<br>${LAMP_ORDER.replaceAll("\n", "<br>")}</p>`),
  );
  await settle(user);
  const [purchase] = await purchases(user);
  expect(purchase).toMatchObject({ status: "review", doubt: "Neither the receipt nor its mail has a date." });
  expect(await json(user, `PATCH /api/purchases/${purchase.id}`, { date: "2026-03-10" })).toMatchObject({
    status: "active",
  });
});

test("an unsure refund waits for review only until its credit arrives", async () => {
  const user = await createUser();
  await send(user, {
    subject: "About your order",
    rows: "We have processed your return.\nOrder FG-2041\nTotal | $48.00",
  });
  const waiting = () => countPurchasesToReview(user.id, hasMemorySql("purchaseId"));
  expect([await waiting(), await purchases(user, "?status=review")]).toMatchObject([1, [{ kind: "refund" }]]);

  const rows =
    "Date,Description,Amount\n2026-03-02,CORNER GROCER,-12.00\n2026-03-03,CORNER GROCER,-15.00\n2026-03-12,FERNHILL GOODS,48.00\n";
  await json(user, "POST /api/import?name=card.csv", Buffer.from(rows));
  await settle(user);
  expect([await waiting(), await purchases(user, "?status=review")]).toEqual([0, []]);
  const [refund] = await purchases(user, "?status=active");
  expect(await json(user, `GET /api/purchases/${refund.id}`)).toMatchObject({
    status: "active",
    doubt: null,
  });
});

test("a refund to a gift card, and the order that then spends it, leave what the card paid", async () => {
  const user = await createUser();
  await send(
    user,
    ORDER,
    {
      subject: "Your refund",
      rows: "Order FG-2041\nRefund total | $60.48\nRefunded to your gift card balance.",
    },
    {
      ...ORDER,
      rows: "Order FG-2077\nWool Rug | $70.00\nTotal | $70.00\nGift card | $60.48\nVisa ending in 2210 | $9.52",
    },
  );
  const credits = (await purchases(user)).map(({ paidFromCredit }: Purchase) => paidFromCredit);
  expect(credits.sort()).toEqual(["60.48", "60.48", null]);
  const { items } = await json(user, "GET /api/memories");
  expect(sumOf(items.map(({ amount }: { amount: string }) => toMinor(amount, "USD")))).toBe(7000);
});
