import { describe, expect, it } from "vitest";
import { FIRST_SET } from "@/tests/fixtures/cards/first-set";
import { mailsOf, promotions } from "@/tests/fixtures/cards/mail";
import { SECOND_SET } from "@/tests/fixtures/cards/second-set";
import { THIRD_SET } from "@/tests/fixtures/cards/third-set";
import { open, outcomeOf, sightingsIn, simulateScan, toCards } from "./simulate";

const CASES = [...FIRST_SET, ...SECOND_SET, ...THIRD_SET];

describe("reading every mail", () => {
  it.each(CASES)("$name", async (example) => {
    const sightings = (await Promise.all(mailsOf(example).map(open))).flatMap(sightingsIn);
    const expected = { confirmed: example.confirmed, review: example.review ?? [] };
    expect(outcomeOf(toCards(sightings))).toEqual(expected);
    expect(outcomeOf(toCards(sightings.toReversed()))).toEqual(expected);
  });
});

describe.each([
  { style: "loud", newer: 30, older: 0 },
  { style: "asking for the number", newer: 30, older: 0 },
  { style: "quiet", newer: 30, older: 0 },
  { style: "quiet", newer: 30, older: 25 },
  { style: "loud", newer: 65, older: 25 },
] as const)(
  "the plan, between $newer newer and $older older promotions that are $style",
  ({ style, newer, older }) => {
    it.each(CASES)("$name", async (example) => {
      const mails = [
        ...promotions(example.brand, style, { count: newer }),
        ...mailsOf(example),
        ...promotions(example.brand, style, { count: older, fromDaysAgo: 210 }),
      ];
      const scan = simulateScan(example.brand, await Promise.all(mails.map(open)));
      expect(scan.confirmed).toEqual(example.confirmed);
      expect(example.review ?? []).toEqual(expect.arrayContaining(scan.review));
      expect(scan.searches.length).toBeLessThanOrEqual(5);
      expect(scan.reads.length).toBeLessThanOrEqual(10);
    });
  },
);
