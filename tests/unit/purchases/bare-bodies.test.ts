import { expect, test } from "vitest";
import { readWithEngine } from "@/lib/features/purchases/read-with-engine";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { SURE } from "@/lib/readers/receipt/reading";

const OPTIONS = { currency: "USD", timeZone: "UTC", userId: null, withoutModel: true };
const TABLE = "Desk Lamp   $40.00\nSubtotal   $40.00\nShipping   $3.00\nTotal   $43.00";
const PAID = `Order #55123\n${TABLE}\nVisa ending in 1234`;

const read = async (body: string) =>
  (await readWithEngine(await parseSavedFile(Buffer.from(body)), OPTIONS)).outcome;
const titled = (title: string, text: string) =>
  `<html><head><title>${title}</title></head><body>${text.replaceAll("\n", "<br>")}</body></html>`;

test.each([
  ["a priced table", `Good choice!\n${TABLE}\nFernhill Goods Ltd, 1 High Street`, false],
  ["a table and a card", `Hi Robin,\n${PAID}\nThanks,\nFernhill Goods`, true],
  ["a parcel to track", `Fernhill Goods\nTrack your parcel\n${PAID}`, false],
  ["a survey above it", `Fernhill Goods\nHow was your visit?\n${PAID}`, true],
  ["a sentence", "Hello,\nWe have taken $43.00 from your Visa card.\nRegards,\nFernhill Goods", false],
  ["refunds in the small print", `Fernhill Goods\n${PAID}\nFaulty goods are refunded.`, false],
  [
    "a renewal to come",
    "Fernhill Goods\nYour plan will renew each year.\nAmount paid   $43.00\nVisa 1234",
    false,
  ],
  [
    "thanks, and a hint of shipping",
    `Fernhill Goods\nThanks for your order.\nHi Robin,\nWe hope you love it.\nIt's on its way.\n${PAID}`,
    false,
  ],
])("a body with no headers is a purchase: %s", async (_, body, isSure) => {
  const outcome = await read(body);
  expect(outcome).toMatchObject({ kind: "purchase", merchant: "Fernhill Goods", total: "43.00" });
  expect(outcome.kind !== "none" && outcome.confidence >= SURE).toBe(isSure);
});

test.each([
  ["shipped, says the title", titled("Your order has shipped", PAID)],
  [
    "shipped, after the thanks",
    `Fernhill Goods\nRobin\nThanks for your order.\nYour lamp has shipped.\n${PAID}`,
  ],
  ["a carrier's number", `Good things come in boxes\n1Z999AA10123456784\n${PAID}`],
  ["a cart", `These won't wait\n${TABLE}\nCheck out now`],
  ["a failed charge", `We tried to bill your card, but it did not work.\n${PAID}`],
  ["a sale", `Jo bought your item.\n${PAID}`],
  ["a renewal", "Your Pro plan renews on June 1.\nAmount: $96.00\nVisa ending in 4242"],
])("a body with no headers is no purchase: %s", async (_, body) => {
  expect((await read(body)).kind).toBe("none");
});

test("says so when it leaves items out", async () => {
  const items = Array.from({ length: 210 }, (_, at) => `Brass Hinge No${at}a   $1.00`);
  expect(await read(`Your receipt\n${items.join("\n")}\nTotal   $210.00`)).toMatchObject({
    total: "210.00",
    emailContext: expect.stringContaining("Only the first 200 items are listed."),
  });
});
