import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, dayIn, daysBetween, makeDay, monthOf } from "@/lib/base/dates";
import { formatMoney, toDecimal, toMinor } from "@/lib/base/money";

test.each([
  ["19.99", "USD", 1999],
  ["1.005", "USD", 101],
  ["-0.5", "EUR", -50],
  ["-0.00", "EUR", 0],
  ["1200", "JPY", 1200],
  ["1.234", "KWD", 1234],
  ["4990.50", "HUF", 499_050],
])("%s %s is %d minor units", (decimal, currency, minor) => {
  expect(toMinor(decimal, currency)).toBe(minor);
});

test("an amount survives being written and read", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -1e11, max: 1e11 }),
      fc.constantFrom("USD", "JPY", "KWD"),
      (minor, currency) => {
        expect(toMinor(toDecimal(minor, currency), currency)).toBe(minor);
      },
    ),
    { seed: 1 },
  );
});

test("only a whole amount is trimmed", () => {
  expect(formatMoney({ minor: 129_900, currency: "USD" }, { trim: true })).toBe("$1,299");
  expect(formatMoney({ minor: 129_950, currency: "USD" }, { trim: true })).toBe("$1,299.50");
});

test("days follow the calendar, not the clock", () => {
  expect(makeDay(2026, 2, 29)).toBeNull();
  expect(addDays("2028-02-28", 2)).toBe("2028-03-01");
  expect(daysBetween("2026-03-07", "2026-03-09")).toBe(2);
  expect(monthOf("2026-01-31", -2)).toEqual({ from: "2025-11-01", to: "2025-11-30" });
  expect(dayIn("America/Los_Angeles", new Date("2026-07-04T03:00:00Z"))).toBe("2026-07-03");
});
