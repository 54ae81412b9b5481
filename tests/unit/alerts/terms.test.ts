import { expect, test } from "vitest";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { readTerms } from "@/lib/readers/terms/read-terms";
import { makeMail } from "@/tests/fixtures/purchases/mail";

/** The mail is of 10 March 2026. */
async function termsOf(kind, subject, text) {
  const message = await parseMessage(makeMail({ subject, text }));
  return readTerms(
    message,
    { kind, total: kind === "none" ? undefined : "20.00" },
    { currency: "USD", timeZone: "UTC" },
  );
}

test.each([
  [
    "Your free trial ends soon",
    "Your free trial will end on\nMarch 17, 2026.\nAfter that you will be charged $12.99/month. Cancel before and you won't be charged.",
    "trial 2026-03-17 12.99 month",
  ],
  [
    "Your subscription starts soon",
    "Your subscription will automatically start on January 4 at $48.00 per year.",
    "trial 2027-01-04 48.00 year",
  ],
  [
    "Welcome",
    "Your 7-day trial ends in 3 days. Your plan is then $5.00 a month.",
    "trial 2026-03-13 5.00 month",
  ],
  [
    "Subscription confirmation",
    "Free trial for 1 week, starting March 10, 2026\nRenewal price $39.99/year\nRenews March 17, 2026",
    "trial 2026-03-17 39.99 year",
  ],
  [
    "Renewal reminder",
    "Your annual membership will renew on 2 April 2026 for $139.00.",
    "renewal 2026-04-02 139.00 year",
  ],
  [
    "Dein Probeabo",
    "Dein Probeabo endet am 24.03.2026. Danach kostet es 9,99 € pro Monat.",
    "trial 2026-03-24 9.99 month",
  ],
])("%s gives its date and price", async (subject, text, expected) => {
  const { kind, chargedOn, price, cadence } = (await termsOf("none", subject, text)).plan;
  expect([kind, chargedOn, price.amount, cadence].join(" ")).toBe(expected);
});

test.each([
  ["Start your free trial today", "Start your free trial. Your trial ends March 24, 2026, then $9.99/month."],
  [
    "Three months free",
    "Offer ends March 31, 2026. Free until June 1, 2026, then the plan is $9.99 a month.",
  ],
  [
    "Your trial ends soon",
    "Your trial ends on March 14, 2026. Upgrade now to keep your boards, for $8.00 a month.",
  ],
  ["Your flight", "Date of return: March 20, 2026. You will be charged $40.00 for a bag."],
])("%s is no coming charge", async (subject, text) => {
  expect(await termsOf("none", subject, text)).toBeNull();
});

test.each([
  [
    "purchase",
    "You may cancel this order within 14 days. Under our returns guarantee you have 30 days.",
    { returnDays: 30 },
  ],
  ["purchase", "Return by April 9, 2026", { returnBy: "2026-04-09" }],
  ["purchase", "Sie haben 14 Tage Widerrufsrecht.", { returnDays: 14 }],
  ["purchase", "All sales are final.", { returnDays: 0 }],
  ["purchase", "Returns are refunded within 5 business days. Ships within 2 days.", null],
  ["purchase", "Join the club plan for $9.99 a month.", null],
  [
    "purchase",
    "Pro plan, billed annually $20.00",
    { plan: expect.objectContaining({ kind: "receipt", cadence: "year" }) },
  ],
  ["refund", "Your refund will appear in 3-5 business days.", { refundBy: "2026-03-17" }],
])("a %s that says %s", async (kind, text, expected) => {
  expect(await termsOf(kind, "Your order", text)).toEqual(expected);
});

test("a delivery starts the window, and one that is only planned does not", async () => {
  const text = "Order number: FG-77120";
  expect(await termsOf("none", "Your package was delivered", text)).toEqual({
    delivered: { on: "2026-03-10", orderKeys: ["fg77120"] },
  });
  expect(await termsOf("none", "Your package will be delivered on Friday", text)).toBeNull();
});
