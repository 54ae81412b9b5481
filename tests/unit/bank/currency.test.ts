import { expect, it } from "vitest";
import { currencyOfLocale } from "@/lib/base/currencies";

it.each([
  ["en-US", "USD"],
  ["en-GB", "GBP"],
  ["en-IE", "EUR"],
  ["de", "EUR"],
  ["de-CH", "CHF"],
  ["zh-Hant-TW", "TWD"],
  ["ko", "KRW"],
  ["es-419", null],
  ["eo", null],
])("proposes for %s the currency %s", (tag, currency) => {
  expect(currencyOfLocale(tag)).toBe(currency);
});
