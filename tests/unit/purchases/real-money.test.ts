import { expect, test } from "vitest";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { readReceipt } from "@/lib/readers/receipt/read-receipt";
import { LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { makeMail } from "@/tests/fixtures/purchases/mail";

const read = async (subject: string, rows: string) =>
  (await readReceipt(await parseMessage(makeMail({ subject, rows })), { currency: "USD", timeZone: "UTC" }))
    .outcome;

test.each([
  ["Fern Cash | $10.00\nVisa ending in 2210 | $50.48", "10.00"],
  ["Visa ending in 2210 | $50.48\nAcorns | $10.00", "10.00"],
  ["Acorns | -$10.00\nMastercard ••••2210 | $50.48", "10.00"],
  ["Rewards | -$10.00\nAmount charged | $50.48", "10.00"],
  ["Gift card ending in 9921 | $4.00\nFern Bucks | $6.00\nFern Rewards Visa | $50.48", "10.00"],
  ["Gift card balance | $10.00\nCard ending in 2210 | $50.48\nPoints earned | $1.20", "10.00"],
  ["Fern Cash applied | $10.00\n$50.48 was charged to your Visa", "10.00"],
  ["Paid with 1,000 points\nVisa ending in 2210 | $50.48", "10.00"],
  ["Fern Cash | -$10.00\nVisa ending in 2210", "10.00"],
  ["Payment method: Visa ending in 2210 ($50.48), Fern Cash ($10.00)", "10.00"],
  ["Fern Club earnings | $10.00\nFernCard *2210 | $50.48", "10.00"],
  ["Paid with store credit", "60.48"],
  ["Visa ending in 2210 | $50.48\nAmex ending in 1005 | $10.00", null],
  ["Visa ending in 2210 | $50.48\nDue at delivery | $10.00", null],
  ["Visa ending in 2210 | $60.48\nFern Cash earned | $10.00", null],
  ["Visa ending in 2210\nYour rewards balance | $10.00", null],
  ["Cash | $60.48", null],
  ["PayPal balance | $60.48", null],
  ["Balance | $60.48", null],
])("below a total, %j leaves %s off the card", async (tenders, paidFromCredit) => {
  expect(await read("Your receipt", `${LAMP_ORDER}\n${tenders}`)).toMatchObject({
    total: "60.48",
    paidFromCredit,
    doubt: null,
  });
});

test("the ways of paying may stand above the items", async () => {
  const rows = `Visa ending in 2210 | $50.48\nFern Cash | $10.00\n${LAMP_ORDER}`;
  expect(await read("Your receipt", rows)).toMatchObject({
    total: "60.48",
    paidFromCredit: "10.00",
    doubt: null,
  });
});

test.each([
  "Credit Card Holder | $20.00\nLeather Wallet | $30.00\nTotal | $50.00",
  "Order total | $50.00\nFernhill eGift Card | $50.00\nPaid with Visa ending in 2210",
])("goods that sound like ways of paying paid nothing: %j", async (rows) => {
  expect(await read("Your receipt", rows)).toMatchObject({ total: "50.00", paidFromCredit: null });
});

test("small print does not make a mail restate its order", async () => {
  const terms =
    "This offer is not available in every state, and may be unavailable on some days of the year in the others.";
  expect(await read("Your receipt", `${LAMP_ORDER}\n${terms}`)).toMatchObject({ isUpdate: false });
});

test.each(["We need you to confirm the address for this one.", "Order date: February 2, 2026"])(
  "a mail that repeats an order's figures after %j is unsure",
  async (remark) => {
    const outcome = await read(
      "About your lamp",
      `${remark}\nOrder FG-2041\nLamp | $48.00\nTotal | $48.00\nVisa ending in 2210`,
    );
    expect(outcome).toMatchObject({ doubt: expect.stringContaining("does not say that it is a receipt") });
  },
);

test("a total that credit has brought to nothing is no doubt", async () => {
  const rows = "Desk Lamp | $48.00\nSubtotal | $48.00\nStore credit | -$48.00\nTotal | $0.00";
  expect(await read("Your receipt", rows)).toMatchObject({ total: "0.00", doubt: null });
});

test.each([
  ["Refunded to your gift card balance.", "48.00"],
  ["We have issued it as store credit.", "48.00"],
  ["It has been added to your Fernhill wallet.", "48.00"],
  ["Refund method\nGift card", "48.00"],
  ["Store credit | $48.00", "48.00"],
  ["Refund to gift card | $18.00\nRefund to Visa ending in 2210 | $30.00", "18.00"],
  ["$30.00 goes back to your Visa.\n$18.00 goes back to your gift card.", "18.00"],
  ["It will appear on your Visa in 3 days.\nIf you paid by gift card, it goes back to your gift card.", null],
  ["Refunded to your credit card.", null],
  ["Refunded to your PayPal balance.", null],
  ["Refunded to your original payment method.\nGift cards make great presents.", null],
])("a refund that says %j keeps %s from the card", async (destination, paidFromCredit) => {
  const outcome = await read("Your refund", `Order FG-2041\nRefund total | $48.00\n${destination}`);
  expect(outcome).toMatchObject({ kind: "refund", total: "48.00", paidFromCredit, doubt: null });
});

test.each([
  "Item refund | $48.00\nTax refund | $3.84\nReturn postage | -$5.00\nRefund total | $46.84",
  "Refund subtotal | $51.84\nRestocking fee | $5.00\nTotal refunded | $46.84",
  "Refund amount | $51.84\nLess return label | -$5.00\nTotal | $46.84",
  "Desk Lamp | $51.84\nA $5.00 return fee was deducted, so we have refunded $46.84 to your card.",
])("a refund less a fee is what comes back: %j", async (rows) => {
  expect(await read("Your refund", `Order FG-2041\n${rows}`)).toMatchObject({
    total: "46.84",
    paidFromCredit: null,
    doubt: null,
  });
});

const BASKET = "Order FG-2041\nPears | $3.10\nOat Milk | $4.00\nSubtotal | $7.10\nTotal | $7.10";

test.each([
  ["Your order was delivered", `Out of stock: Rye Bread\n${BASKET}`, "purchase"],
  ["Your order was picked up", `${BASKET}\nCharged to Visa ending in 2210`, "purchase"],
  ["Thanks for picking up your order", `${BASKET}\nFinal total | $7.10`, "purchase"],
  ["Some items are unavailable", "Order FG-2041\nRye Bread | $3.00\nYour new total is $7.10", "purchase"],
  ["Your order was delivered", BASKET, "none"],
  ["Your order is ready for pickup", `${BASKET}\nIf an item is unavailable, we will tell you.`, "none"],
  ["Your order has shipped", `Out of stock: Rye Bread\n${BASKET}`, "none"],
])("%s, with %j, is a final bill or not: %s", async (subject, rows, kind) => {
  expect(await read(subject, rows)).toMatchObject(
    kind === "none" ? { kind } : { kind, total: "7.10", isUpdate: true, doubt: null },
  );
});

test("a cancellation with no number keeps the words that name its order", async () => {
  const outcome = await read(
    "Sorry, we could not fill your order",
    "The Desk Lamp has run out, so we cancelled it.",
  );
  expect(outcome).toMatchObject({
    kind: "cancellation",
    orderId: null,
    mentions: expect.arrayContaining([expect.stringContaining("Desk Lamp")]),
  });
});

test.each([
  ["$10.00 came off your gift card ending 9921. The other $50.48 went on your Visa ending in 2210.", "10.00"],
  ["You used a $10.00 gift card, so we charged $50.48 to your card.", "10.00"],
  ["Payment: Acorns $10.00 / Visa 2210 $50.48", "10.00"],
  ["We applied $10.00 of your store credit to this order.", "10.00"],
  ["Your Visa ending in 2210 was charged $50.48. Your account credit covered the rest.", "10.00"],
  ["Gift card | Visa 2210\n$10.00 | $50.48", "10.00"],
  ["Your $10.00 of store credit can be used at any of our shops.", null],
  ["We have applied $10.00 of store credit to your next order with us.", null],
  ["You used $10.00 of store credit. Your remaining balance is $15.00.", "10.00"],
  ["A $10.00 gift card was applied at checkout.", "10.00"],
  ["Your $10.00 store credit will be applied to this order when it ships.", "10.00"],
  ["Sorry that your order was late: we applied a $10.00 credit to your account.", null],
  ["Refer a friend and get a $10.00 credit applied to your account automatically.", null],
  ["So far this year you have redeemed $25.00 in rewards with Fernhill Club.", null],
  ["Tell a friend about us, and a $10.00 credit will be applied to your order.", null],
  ["We put $10.00 on your Amex ending in 1005. The other $50.48 went on your Visa.", null],
])("in a sentence or in columns, %j leaves %s off the card", async (tenders, paidFromCredit) => {
  const outcome = await read("Your receipt", `${LAMP_ORDER}\n${tenders}`);
  expect(outcome).toMatchObject({ total: "60.48", paidFromCredit });
});

test("credit that the total is already less by is not taken off again", async () => {
  const rows = "Desk Lamp | $48.00\nTotal | $38.00\nWe applied $10.00 of your store credit to this order.";
  expect(await read("Your receipt", rows)).toMatchObject({ total: "38.00", paidFromCredit: null });
});

test.each([
  [
    "We got your lamp ($48.00) back. After deducting a $5.00 label fee, $43.00 will go to your card.",
    "43.00",
  ],
  ["Item total | $48.00\nReturn postage | -$5.00\nComing your way | $43.00", "43.00"],
  ["We refunded $43.00 to your Visa ($48.00 less a $5.00 restocking fee).", "43.00"],
  ["Your refund is $48.00. A $5.00 return fee will be deducted, so you get $43.00.", "43.00"],
  ["Desk Lamp | $43.00\nShipping | $5.00\nRefund total | $48.00", "48.00"],
  ["Refund amount | $48.00\nLess shipping and handling | $5.00\nYou get back | $43.00", "43.00"],
  ["$43.00 is on its way to your Visa.\nItem refund | $48.00\nReturn shipping | -$5.00", "43.00"],
  ["We sent $43.00 to your Visa.\nYour refund of $48.00 had a $5.00 return fee deducted.", "43.00"],
  ["Refund total | $53.00\nDesk Lamp | -$48.00\nShipping | -$5.00", "53.00"],
  ["Refund total | $53.00\nShipping | -$5.00\nDesk Lamp | -$48.00", "53.00"],
  ["Refund total | $20.00\nDesk Lamp | $15.00\nShade | $10.00\nReturn shipping | -$5.00", "20.00"],
  ["Refund total | $48.00\nIf you use our label, we deduct a $5.00 fee.\nDesk Lamp | $43.00", "48.00"],
])("of %j, %s comes back", async (rows, total) => {
  const outcome = await read("Your refund for order FG-2041", rows);
  expect(outcome).toMatchObject({ kind: "refund", total, doubt: null });
});

test("a return is a refund once its sum is credited", async () => {
  const rows = "Order FG-2041\nDesk Lamp | $48.00\nLabel | -$5.00\nTotal credited | $43.00";
  expect(await read("Your return", rows)).toMatchObject({ kind: "refund", total: "43.00" });
});

test("a refund that may be before or after its fee is unsure", async () => {
  const outcome = await read("Your refund", "Your refund of $48.00, less a fee of $5.00, went to your Visa.");
  expect(outcome).toMatchObject({ doubt: expect.stringContaining("fee") });
});

test.each([
  ["We couldn't complete your order", "The shop has closed and had to cancel your order.", "cancellation"],
  ["Your cancellation is complete", "Desk Lamp\nYou won't be charged for this item.", "cancellation"],
  ["Your order was voided", "Your order of a Desk Lamp has been voided.", "cancellation"],
  [
    "Complete your order",
    "Desk Lamp | $48.00\nIf we ever had to cancel your order, we would say so.",
    "none",
  ],
])("%j, with %j, is of the kind %s", async (subject, rows, kind) => {
  expect(await read(subject, rows)).toMatchObject({ kind });
});

test.each([
  ["This charge will appear on your statement as PADDLE.NET* QUILLSOFT.", ["Quillsoft"]],
  ["It will appear on your statement as soon as it clears.", []],
])("%j gives the other names %j", async (remark, otherNames) => {
  expect(await read("Your receipt", `${LAMP_ORDER}\n${remark}`)).toMatchObject({ otherNames });
});

test.each([
  ["The Lamp Loft <hello@brightgoods.example>", ["brightgoods"]],
  ["The Lamp Loft <hello@lamploft.example>", []],
  ["The Lamp Loft <lamploft@gmail.com>", []],
])("a mail from %s gives the other names %j", async (from, otherNames) => {
  const mail = await parseMessage(makeMail({ from, rows: LAMP_ORDER }));
  const { outcome } = await readReceipt(mail, { currency: "USD", timeZone: "UTC" });
  expect(outcome).toMatchObject({ otherNames });
});

test.each([
  ["Your receipt", `${LAMP_ORDER}\nTotal credited to your rewards account | $1.20`],
  ["Your order is confirmed", `Your earlier order was voided and this one replaces it.\n${LAMP_ORDER}`],
])("%j, with %j, stays a purchase", async (subject, rows) => {
  expect(await read(subject, rows)).toMatchObject({ kind: "purchase", total: "60.48", doubt: null });
});

test.each([
  ["Your card was temporarily authorized for $70.00.", "70.00"],
  ["Your card was authorized for $60.48.", undefined],
  ["Spend $70.00 next time for free delivery.", undefined],
])("%j gives the earlier total %s", async (remark, earlierTotal) => {
  const outcome = await read("Your receipt", `${LAMP_ORDER}\n${remark}`);
  expect([outcome.total, outcome.earlierTotal]).toEqual(["60.48", earlierTotal]);
});

test("a completed return is a sure refund only where its sum is called one", async () => {
  const rows = (label: string) => `Return processed\nDesk Lamp | $48.00\n${label} | $48.00`;
  expect(await read("Your order FG-2041", rows("Total refund"))).toMatchObject({
    kind: "refund",
    doubt: null,
  });
  expect(await read("Return complete: your receipt", rows("Total"))).toMatchObject({
    doubt: "No amount is called a refund.",
  });
});
