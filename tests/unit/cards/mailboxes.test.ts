import { describe, expect, it } from "vitest";
import { BRANDS, type Brand } from "@/lib/catalog/loyalty/programs";
import { CASES } from "@/tests/fixtures/cards/cases";
import { LANGUAGES } from "@/tests/fixtures/cards/languages";
import { LAYOUTS } from "@/tests/fixtures/cards/layouts";
import { type Case, mailsOf, type PROMOTIONS, promotions, SENDERS } from "@/tests/fixtures/cards/mail";
import { TIERS } from "@/tests/fixtures/cards/tiers";
import { TRAVEL } from "@/tests/fixtures/cards/travel";
import { type OpenMail, open, openAll, outcomeOf, searchConnected, sightingsIn, toCards } from "./simulate";

const FEW = ["American Airlines", "Delta", "Alaska Airlines", "Avis"];
/** The other cases turn on whose number it is, which no crowd of promotions changes. */
const TO_FIND = [...LAYOUTS, ...LANGUAGES, ...TIERS, ...TRAVEL.filter(({ brand }) => FEW.includes(brand))];
const STYLES = ["loud", "asking for the number", "quiet"] as const;

describe("reading every mail", () => {
  it.each(CASES)("$name", async (example) => {
    const sightings = (await openAll(mailsOf(example))).flatMap(sightingsIn);
    const expected = { confirmed: example.confirmed, review: example.review ?? [] };
    expect(outcomeOf(toCards(sightings))).toEqual(expected);
    expect(outcomeOf(toCards(sightings.toReversed()))).toEqual(expected);
  });
});

const crowds = new Map<string, Promise<OpenMail[]>>();

/** Parsed once for all the cases of a brand. */
function crowd(brand: Brand, style: keyof typeof PROMOTIONS, newer: number, older: number) {
  const key = [brand, style, newer, older].join();
  const mails = [
    ...promotions(brand, style, { count: newer }),
    ...promotions(brand, style, { count: older, fromDaysAgo: 210 }),
  ];
  const opened = crowds.get(key) ?? Promise.all(mails.map(open));
  crowds.set(key, opened);
  return opened;
}

async function scanBetween(example: Case, style: keyof typeof PROMOTIONS, newer: number, older: number) {
  const own = await openAll(mailsOf(example));
  const scan = await searchConnected(example.brand, [
    ...own,
    ...(await crowd(example.brand, style, newer, older)),
  ]);
  expect(example.confirmed, example.name).toEqual(expect.arrayContaining(scan.confirmed));
  expect(example.review ?? [], example.name).toEqual(expect.arrayContaining(scan.review));
  expect(scan.searches.length).toBeLessThanOrEqual(5);
  return scan.confirmed;
}

describe.each(STYLES)("behind 30 promotions that are %s", (style) => {
  it.each(TO_FIND)("the plan finds $name", async (example) => {
    expect(await scanBetween(example, style, 30, 0)).toEqual(example.confirmed);
  });
});

// An unlabelled number, in a mail that looks like the rest, can lie beyond five queries' reach.
it.each([
  ["quiet", 30],
  ["loud", 65],
] as const)(
  "the plan finds nineteen in twenty among %s promotions, %i newer and 25 older",
  async (style, newer) => {
    const found = [];
    for (const example of TO_FIND) found.push(...(await scanBetween(example, style, newer, 25)));
    expect(found.length / TO_FIND.flatMap(({ confirmed }) => confirmed).length).toBeGreaterThanOrEqual(0.95);
  },
);

it("the plan finds a bland, unlabelled first mail behind 300 adverts that read like it", async () => {
  const body = "Nora Lindqvist | Gold | 604118273\nBook now.";
  const first = await open({ from: SENDERS.Hilton, subject: "Hello", body, daysAgo: 2000 });
  const scan = await searchConnected("Hilton", [first, ...(await crowd("Hilton", "quiet", 300, 0))]);
  expect(scan.confirmed).toEqual(["604118273 Gold"]);
});

it.each(BRANDS)("%s costs one query when it has no mail", async (brand) => {
  expect((await searchConnected(brand, [])).searches).toHaveLength(1);
});
