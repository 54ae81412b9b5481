import { expect, test } from "vitest";
import { findWallet } from "@/lib/readers/receipt/built-in/find-wallet";
import { toLines } from "@/lib/readers/receipt/text/lines";

test.each([
  ["Payment method: PayPal", "PayPal"],
  ["PayPal | $45.00", "PayPal"],
  ["Zahlungsart: PayPal", "PayPal"],
  ["Payment method | Klarna", "Klarna"],
  ["Billed through the App Store", "Apple"],
])("a shop's mail says how it was paid: %s", (line, wallet) => {
  expect(findWallet(toLines([line]))).toBe(wallet);
});

test.each(["We accept payment by Visa and PayPal", "PayPal Pay in 4 is here", "Paid with Visa", "App Store"])(
  "this names no wallet that was used: %s",
  (line) => expect(findWallet(toLines([line]))).toBeNull(),
);
