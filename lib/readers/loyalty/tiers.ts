import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { type Brand, isSameTier, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { cellAt, type Grid, lineAt, type Place } from "./grid";
import type { Name } from "./names";
import { CONTEXT_LENGTH, FIRMNESS, firmnessOf, isAspiration } from "./tier-wording";

export interface TierMention {
  tier: string;
  row: number;
  firmness: number;
}

const MAX_MENTIONS = 200;
const ROWS_OF_A_STRIP = 3;

const TRANSLATIONS: Record<string, string> = {
  argent: "Silver",
  silber: "Silver",
  or: "Gold",
  platine: "Platinum",
  platin: "Platinum",
  diamant: "Diamond",
};
/** Ordinary words too, so they count only when capitalised. */
const COMMON_WORDS = /^(?:or|argent|club|blue|classic|limitless|red|elite|executive|explorer|ultimate)$/;
const PART_OF_A_NAME =
  /(?:rewards|priority|crown|le|vacation|live|kids)[ -]$|^ (?:passport|crown|coast|card|lounge|desk|room|accor|amex|credit|plus)|^\+/;

const BASE_TIER_FIELD = /\b(?:tier|status|level|statut|niveau)(?::| \|) (?:member|membre|mitglied)(?: \||$)/;

function tierPattern(brand: Brand): RegExp {
  const { tiers } = PROGRAMS[brand];
  const translated = Object.keys(TRANSLATIONS).filter((word) => tiers.includes(TRANSLATIONS[word] ?? ""));
  const names = [...tiers, ...translated]
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll("'", "['’]");
  return new RegExp(
    String.raw`(?<![\p{L}\d])(${names})( elite)?(?:(?![\p{L}\d])|(?=status|mitglied))`,
    "giu",
  );
}

function* mentionsInCell(
  grid: Grid,
  place: Place,
  { pattern, brand, recipients }: { pattern: RegExp; brand: Brand; recipients: Name[] },
): Generator<TierMention> {
  const cell = cellAt(grid, place.row, place.column);
  for (const { 0: written, 1: word = "", 2: elite, index } of cell.matchAll(pattern)) {
    const before = fold(cell.slice(Math.max(0, index - CONTEXT_LENGTH), index));
    const after = fold(cell.slice(index + written.length, index + written.length + CONTEXT_LENGTH));
    const isOrdinary =
      COMMON_WORDS.test(word) || (COMMON_WORDS.test(fold(word)) && PART_OF_A_NAME.test(before));
    if (isOrdinary || PART_OF_A_NAME.test(after.slice(0, 10))) continue;
    const name = TRANSLATIONS[fold(word)] ?? PROGRAMS[brand].tiers.find((tier) => fold(tier) === fold(word));
    if (!name) continue;
    yield {
      tier: `${name}${elite ? " Elite" : ""}`,
      row: place.row,
      firmness: firmnessOf(grid, { ...place, before, after }, recipients),
    };
  }
}

/** Every place that gives the reader a tier. Adverts, goals and lists of all the tiers are left out. */
export function findTiers(grid: Grid, brand: Brand, recipients: Name[]): TierMention[] {
  const pattern = tierPattern(brand);
  const mentions: TierMention[] = [];
  for (const [row, cells] of grid.entries()) {
    if (BASE_TIER_FIELD.test(fold(lineAt(grid, row))))
      mentions.push({ tier: "Member", row, firmness: FIRMNESS.stated });
    for (const column of cells.keys()) {
      for (const mention of mentionsInCell(grid, { row, column }, { pattern, brand, recipients })) {
        if (mentions.length < MAX_MENTIONS && mention.firmness > 0) mentions.push(mention);
      }
    }
  }
  const alone = mentions.filter(({ firmness }) => firmness === FIRMNESS.standingAlone);
  const isRung = (row: number) => grid[row]?.length === 1 && !/\d{6}/.test(lineAt(grid, row));
  const areInOneList = (one: number, other: number) =>
    one === other || (Math.abs(one - other) === 1 && isRung(one) && isRung(other));
  const isInLadder = (mention: TierMention) =>
    alone.includes(mention) &&
    alone.some(({ tier, row }) => !isSameTier(tier, mention.tier) && areInOneList(row, mention.row));
  return mentions.filter((mention) => !isInLadder(mention));
}

/** In rows. Between two numbers equally far off, a tier belongs to the one above it. */
const distance = (mention: TierMention, row: number) =>
  Math.abs(mention.row - row) - (mention.row > row ? 0.5 : 0);

/** The tier that goes with the number in `row`: the firmest mention, then the nearest, unless it is a rival's. */
export function tierNear(mentions: TierMention[], row: number, rivalRows: number[] = []): string | null {
  const isRivals = (mention: TierMention) =>
    rivalRows.some((rival) => distance(mention, rival) < Math.min(ROWS_OF_A_STRIP, distance(mention, row)));
  const isInReach = (mention: TierMention) =>
    mention.firmness !== FIRMNESS.standingAlone || distance(mention, row) <= ROWS_OF_A_STRIP;
  const [best] = mentions
    .filter((mention) => isInReach(mention) && !isRivals(mention))
    .sort((a, b) => b.firmness - a.firmness || distance(a, row) - distance(b, row));
  if (!best) return null;
  // A subject says "Gold" where the body says "Gold Elite".
  return mentions.find(({ tier }) => tier === `${best.tier} Elite`)?.tier ?? best.tier;
}

/** Whether the mail names the tier anywhere but in an advert, in whatever language. */
export function isNamedAsHeld(grid: Grid, tier: string): boolean {
  const sentences = grid.flat().flatMap((cell) => fold(cell).split(/[.!] /));
  const name = phrases(fold(tier));
  return sentences.some((sentence) => name.test(sentence) && !isAspiration(sentence));
}
