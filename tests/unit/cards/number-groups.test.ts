import { expect, it } from "vitest";
import { groupsOfNumber } from "@/components/cards/number-groups";

it.each([
  "604 118 273",
  "902 771 3846",
  "4819 2037",
  "EK 418 203 957",
  "204 958 173 G",
  "5RT20N4",
  "6006 6372 8193 0457",
])("shows a number as %s", (shown) =>
  expect(groupsOfNumber(shown.replaceAll(" ", "")).join(" ")).toBe(shown),
);
