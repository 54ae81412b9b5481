import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "@/lib/base/dates";
import { listSpending } from "@/lib/features/memories/spending";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { plainMail, receiptMail } from "@/tests/fixtures/memories/receipt-mail";
import { createUser, json, settle, type TestUser } from "@/tests/support";
import { addReceipt, importRows, memoriesOf } from "./support";

const MARCH = [
  "2026-03-03,AMZN Mktp US*1A2B3,-60.00",
  "2026-03-04,STARBUCKS 0012,-4.50",
  "2026-03-04,STARBUCKS 0012,-4.50",
  "2026-03-09,AMZN Mktp US*9Z8Y7,-40.00",
  "2026-03-14,TST* JOES PIZZA,-36.00",
  "2026-03-20,PAYMENT THANK YOU,500.00",
  "2026-03-27,AMZN Mktp US,40.00",
];

const mail = (receipt: Parameters<typeof receiptMail>[0]) => (user: TestUser) =>
  json(user, "POST /api/import?name=receipt.eml", receiptMail(receipt));

const order = { shop: "Amazon.com", order: "112-7654321-1234567" };

const ARRIVALS = [
  (user: TestUser) => importRows(user, MARCH.slice(0, 5)),
  (user: TestUser) => importRows(user, MARCH.slice(3)),
  mail({
    ...order,
    date: "2026-03-02",
    items: [
      ["Desk Lamp", "60.00"],
      ["Kettle", "40.00"],
    ],
  }),
  mail({ ...order, date: "2026-03-24", items: [["Kettle", "40.00"]], isRefund: true }),
  mail({ shop: "Starbucks", date: "2026-03-04", order: "SB-55120", items: [["Latte", "4.50"]] }),
  mail({ shop: "Joe's Pizza", date: "2026-03-13", order: "JP-20417", items: [["Margherita", "30.00"]] }),
  mail({ shop: "Fernwood", date: "2026-03-18", order: "F-88120", items: [["Candle", "25.00"]] }),
];

test("any order and any repetition of the same mails and files gives the same memories", async () => {
  const twice = [...ARRIVALS, ...ARRIVALS];
  const shuffled = fc.shuffledSubarray(twice, { minLength: twice.length });
  const pauses = fc.array(fc.boolean(), { minLength: twice.length, maxLength: twice.length });
  await fc.assert(
    fc.asyncProperty(shuffled, pauses, async (arrivals, waits) => {
      const user = await createUser();
      for (const [index, arrive] of arrivals.entries()) {
        await arrive(user);
        if (waits[index]) await settle(user);
      }
      const lines = (await memoriesOf(user)).map(({ date, amount, basis }) => `${date} ${amount} ${basis}`);
      expect(lines.sort()).toEqual([
        "2026-03-02 40.00 shipment",
        "2026-03-02 60.00 shipment",
        "2026-03-04 4.50 charge",
        "2026-03-04 4.50 exact",
        "2026-03-13 36.00 tip",
        "2026-03-18 25.00 receipt",
        "2026-03-24 -40.00 exact",
      ]);
    }),
    { seed: 4, numRuns: 3, endOnFailure: true },
  );
});

// biome-ignore format: a table
const AWKWARD_MAIL: Parameters<typeof plainMail>[] = [
  ["Fernwood", "2026-03-02", "Order F-1001 confirmed", "Thanks for your order F-1001.\n\n1 x Wool Scarf    $42.00\n\nTotal: $42.00\nPaid with PayPal"],
  ["PayPal", "2026-03-02", "Receipt for your payment to Fernwood Goods LLC", "You sent a payment of $42.00 USD to Fernwood Goods LLC.\n\nTransaction ID: 8XK12345AB678901C\nTotal: $42.00 USD"],
  ["Quillon", "2026-03-05", "Order Q-2002 confirmed", "Thanks for your order.\nOrder number: Q-2002\n\n1 x Notebook    $18.00\n\nTotal: $18.00"],
  ["Quillon", "2026-03-06", "Your order Q-2002 has been cancelled", "Order number: Q-2002\nYour order has been cancelled. You have not been charged."],
  ["Heron Books", "2026-03-08", "Your receipt H-3003", "Order number: H-3003\n\n1 x Atlas    $50.00\n\nOrder total: $50.00\nGift card: -$20.00\nCharged to Visa: $30.00"],
  ["Lindenhof", "2026-03-10", "Your receipt L-4004", "Order number: L-4004\n\n1 x Teapot    €40.00\n\nTotal: €40.00"],
  ["Hotel Marlowe", "2026-03-12", "Your booking is confirmed", "Confirmation number: 55012345\nCheck-in: May 4, 2026\nCheck-out: May 7, 2026\n\nTotal price: $480.00\nYou will pay at the property."],
  ["Amazon.com", "2026-03-20", "Your Amazon.com order", "Order #112-1111111-2222222\nShipping to: Sam\n\n1 x Desk Lamp    $60.00\n1 x Kettle    $40.00\n\nSubtotal: $100.00\nTax: $8.00\nOrder Total: $108.00"],
];

test("a month of awkward mail and a pending charge adds up to the cent", async () => {
  const user = await createUser();
  const importFile = (rows: string[]) =>
    json(
      user,
      "POST /api/import?name=card.csv&spending=negative",
      ["Status,Date,Description,Amount", ...rows].join("\n"),
    );
  for (const sent of AWKWARD_MAIL) await json(user, "POST /api/import?name=mail.eml", plainMail(...sent));
  await importFile([
    "Cleared,2026-03-03,PAYPAL *FERNWOODGOO,-42.00",
    "Pending,2026-03-14,TST* JOES PIZZA,-30.00",
  ]);
  await importFile([
    "Cleared,2026-03-09,HERON BOOKS DENVER CO,-30.00",
    "Cleared,2026-03-11,LINDENHOF BERLIN DE,-43.91",
    "Cleared,2026-03-16,TST* JOES PIZZA BROOKLYN NY,-36.00",
    "Cleared,2026-03-22,AMZN Mktp US*1A2B3,-64.80",
  ]);
  expect((await memoriesOf(user)).map(({ amount, basis }) => `${amount} ${basis}`).sort()).toEqual([
    "30.00 exact",
    "36.00 charge",
    "42.00 exact",
    "43.20 remainder",
    "43.91 converted",
    "64.80 shipment",
  ]);
  const order = await listSpending({ userId: user.id, from: "2026-03-20", to: "2026-03-20" });
  expect(order.map(({ amount, parts }) => `${amount.minor} ${parts.map(({ name }) => name)}`).sort()).toEqual(
    ["4320 Kettle", "6480 Desk Lamp"],
  );
});

test("one receipt that displaces each later one is followed to the end, years on", async () => {
  const user = await createUser();
  const days = Array.from({ length: 150 }, (_, index) => addDays("2023-01-06", 5 * index));
  await importRows(
    user,
    days.map((day) => `${day},STARBUCKS 0012,-4.50`),
  );
  await deferEvents(user.id, async () => {
    for (const day of days.slice(0, -1)) await addReceipt(user, [day, "Starbucks", 450]);
  });
  const lastDay = async () => (await memoriesOf(user))[0].date;
  expect(await lastDay()).toBe(days.at(-1));

  await addReceipt(user, ["2023-01-01", "Starbucks", 450]);
  expect(await lastDay(), "the last charge now has the receipt before it").toBe(days.at(-2));
  expect(await memoriesOf(user)).toHaveLength(150);
});
