import { expect, test } from "vitest";
import { paceOf } from "@/lib/features/spending/pace";

const LIMIT = 30_000;
const dollars = (minor: number) => ({ minor, currency: "USD" });

test.each([
  [10_000, "2026-04-10", { evenMinor: 10_000, standing: "on-pace" }],
  [13_001, "2026-04-10", { evenMinor: 10_000, standing: "ahead" }],
  [30_000, "2026-04-30", { evenMinor: 30_000, standing: "on-pace" }],
  [30_001, "2026-04-10", { evenMinor: 10_000, standing: "over" }],
  [-5_000, "2026-04-01", { evenMinor: 1_000, standing: "on-pace" }],
  [29_000, "2026-05-02", { evenMinor: null, standing: "within" }],
])("%i of April's limit, seen on %s", (spent, today, pace) => {
  const left = dollars(LIMIT - Math.max(0, spent));
  expect(paceOf({ from: "2026-04-01", to: "2026-04-30", spent: dollars(spent), left }, today)).toEqual(pace);
});
