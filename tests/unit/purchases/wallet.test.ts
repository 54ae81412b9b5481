import { expect, test } from "vitest";
import { findWallet } from "@/lib/purchases/built-in/find-wallet";
import { toLines } from "@/lib/purchases/text/lines";

test.each(["Payment method: PayPal", "PayPal | $45.00", "Paid with PayPal", "Zahlungsart: PayPal"])(
  "a shop's mail says how it was paid: %s",
  (line) => expect(findWallet(toLines([line]))).toEqual(["Paid with PayPal"]),
);

test.each(["We accept payment by Visa and PayPal", "PayPal Pay in 4 is here", "Paid with Visa"])(
  "and this does not say PayPal was used: %s",
  (line) => expect(findWallet(toLines([line]))).toEqual([]),
);
