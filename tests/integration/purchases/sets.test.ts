import fc from "fast-check";
import { expect, test } from "vitest";
import { findDocumentsWith, storeDocuments } from "@/lib/features/documents";
import { readSettingsOf, readStored, saveRead } from "@/lib/features/purchases/read-document";
import { db } from "@/lib/platform/db";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { plainMail, receiptMail } from "@/tests/fixtures/memories/receipt-mail";
import { createUser, settle } from "@/tests/support";

const order = (date: string, number: string, name: string, price: string, isRefund = false) =>
  receiptMail({ shop: "Fernwood", date, order: number, items: [[name, price]], isRefund });
const notice = (date: string, subject: string, body: string) => plainMail("Fernwood", date, subject, body);

const MAILS = [
  order("2026-03-02", "FW-10001", "Desk Lamp", "60.00"),
  order("2026-03-03", "FW-10001", "Desk Lamp", "60.00"),
  order("2026-03-20", "FW-10001", "Desk Lamp", "60.00", true),
  order("2026-03-04", "FW-10002", "Copper Kettle", "40.00"),
  notice("2026-03-05", "Your order FW-10002 has been cancelled", "Your order FW-10002 has been cancelled."),
  order("2026-03-06", "FW-10003", "Wool Blanket", "85.00"),
  notice("2026-03-07", "Your order has been cancelled", "We have cancelled your order of Wool Blanket."),
  order("2026-09-01", "FW-10004", "Garden Hose", "25.00"),
  notice("2026-03-08", "Spring is here", "Come and see our new colours."),
];

const store = (userId: string, status: "held" | "waiting") =>
  storeDocuments(
    userId,
    MAILS.map((mail) => ({ raw: Buffer.from(mail), source: "mbox", status })),
  );

/** Which row stands for an order depends on arrival, so only those that stand for one are compared. */
async function ordersAfter(sets: number[][]) {
  const { id: userId } = await createUser();
  const stored = await store(userId, "held");
  const settings = await readSettingsOf(userId);
  for (const set of sets) {
    const read = [];
    for (const index of set) {
      const document = await db().document.findUniqueOrThrow({ where: { id: stored[index].id } });
      read.push(await readStored(document, settings));
    }
    await saveRead(userId, read);
  }
  const rows = await db().purchaseContext.findMany({
    where: { userId, status: { not: "merged" } },
    include: { items: true },
  });
  return rows
    .map(({ orderId, kind, status, amountMinor, date, items }) =>
      [orderId, kind, status, amountMinor, date.toISOString(), ...items.map(({ name }) => name)].join(" "),
    )
    .sort();
}

test("mail saved in sets, in any order and some of it twice, gives the orders that it gives one by one", async () => {
  const indexes = [...MAILS.keys()];
  const oneByOne = await ordersAfter(indexes.map((index) => [index]));
  expect(oneByOne.map((line) => line.split(" ", 3).join(" "))).toEqual([
    "FW-10001 purchase active",
    "FW-10001 refund active",
    "FW-10002 purchase cancelled",
    "FW-10003 purchase cancelled",
    "FW-10004 purchase active",
  ]);
  const cut = fc.nat(MAILS.length);
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(indexes, { minLength: MAILS.length }),
      cut,
      cut,
      async (all, a, b) => {
        const [first, second] = [Math.min(a, b), Math.max(a, b)];
        const sets = [
          all.slice(0, first),
          all.slice(first, second),
          [...all.slice(second), ...all.slice(0, 1)],
        ];
        expect(await ordersAfter(sets.map((set) => [...new Set(set)]))).toEqual(oneByOne);
      },
    ),
    { seed: 7, numRuns: 15 },
  );
});

test("a search of purchases does not parse the mail that waits to be read", async () => {
  const user = await createUser();
  await deferEvents(user.id, async () => {
    await store(user.id, "waiting");
    await findDocumentsWith(user.id, "hose");
    expect(await db().documentWords.count({ where: { document: { userId: user.id } } })).toBe(0);
  });
  await settle(user);
  expect(await findDocumentsWith(user.id, "hose")).toHaveLength(1);
});
