import { expect, test } from "vitest";
import { plainPairs } from "@/components/needs/plain-pairs";

const side = { text: "", date: "2026-03-10", amount: "12.00", currency: "USD" };
const charge = (transactionId: string, more = {}) => ({ ...side, transactionId, reasons: [], ...more });
const match = (purchaseId: string, ...charges: ReturnType<typeof charge>[]) => ({
  ...side,
  purchaseId,
  merchant: "Marlowe",
  charges,
});

test("only a receipt with one charge of its own, for the same sum, is linked with the rest", () => {
  const matches = [
    match("plain", charge("a")),
    match("two charges", charge("b"), charge("c")),
    match("rival", charge("c")),
    match("other sum", charge("d", { amount: "12.50" })),
    match("other currency", charge("e", { currency: "EUR" })),
  ];
  expect(plainPairs(matches)).toEqual([{ purchaseId: "plain", transactionId: "a" }]);
});
