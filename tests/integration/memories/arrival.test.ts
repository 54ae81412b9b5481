import fc from "fast-check";
import { expect, test } from "vitest";
import { receiptMail } from "@/tests/fixtures/memories/receipt-mail";
import { createUser, json, settle, type TestUser } from "@/tests/support";
import { importRows, memoriesOf } from "./support";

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
    { seed: 4, numRuns: 4, endOnFailure: true },
  );
});
