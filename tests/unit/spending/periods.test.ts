import { expect, it } from "vitest";
import { gapsIn } from "@/lib/features/spending/gaps";
import { periodBefore } from "@/lib/features/spending/periods";

const TODAY = "2026-03-30";

it.each([
  ["a whole month", ["2026-02-01", "2026-02-28"], ["2026-01-01", "2026-01-31"]],
  ["a running month, no further than its end", ["2026-03-01", "2026-03-31"], ["2026-02-01", "2026-02-28"]],
  ["a running year, to the same day", ["2026-01-01", "2026-12-31"], ["2025-01-01", "2025-03-30"]],
  ["any dates", ["2026-03-10", "2026-03-16"], ["2026-03-03", "2026-03-09"]],
])("the period before %s", (_, [from, to], expected) => {
  expect(Object.values(periodBefore({ from, to }, TODAY))).toEqual(expected);
});

it.each([
  ["is up to date", "2026-03-26", []],
  ["is stale", "2026-03-10", ["stale"]],
  ["was closed long ago", "2024-06-30", []],
])("an account that %s", (_, until, kinds) => {
  const gaps = gapsIn(
    [{ account: "Visa", from: "2024-01-01", until }],
    { from: "2026-03-01", to: "2026-03-31" },
    TODAY,
  );
  expect(gaps.map(({ kind }) => kind)).toEqual(kinds);
});
