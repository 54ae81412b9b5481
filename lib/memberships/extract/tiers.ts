import type { HotelBrand } from "@/lib/mail/hotel-senders";
import { PROGRAMS } from "../programs";
import { anyWord, cellAt, cellInColumn, fold, type Grid, lineAt, type Place } from "./grid";

/** How firmly a mail says that a tier is the reader's own, weakest first. */
export const FIRMNESS = { inPassing: 1, standingAlone: 2, stated: 3, announced: 4 } as const;

export interface TierMention {
  tier: string;
  row: number;
  firmness: number;
}

const MAX_MENTIONS = 200;
const CONTEXT_LENGTH = 100;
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
const COMMON_WORDS = /^(?:or|argent|club|blue|classic|limitless)$/;
const PART_OF_A_NAME =
  /(?:rewards|priority|crown|le|vacation|live|kids)[ -]$|^ (?:passport|crown|coast|card|lounge|desk|room|accor|amex|credit)/;

const PROGRAM_WORD =
  "(?:marriott|bonvoy|hilton|h?honors|world of hyatt|ihg|one|rewards|all|accor|wyndham|choice|privileges|best western)";
const PROGRAM_WORDS = `(?:${PROGRAM_WORD} )*`;
const TIER_WORD =
  "(?:tier|status|level|statut|niveau|(?:mitglieds|status)?(?:status|stufe|level)|membership)";
const leadingTo = (...phrases: string[]) =>
  new RegExp(
    `\\b(?:${phrases.join("|")}) (?:(?:now|officially|a|an|the|valued|our|le|au|den|das|zum|ein|jetzt|nun|ab sofort|desormais|maintenant|membre|statut|niveau|status|mitglied) )*${PROGRAM_WORDS}$`,
  );

const ANNOUNCED = leadingTo(
  "you(?:'ve| have)?(?: just| now| officially)? (?:reached|earned|achieved|unlocked|attained|made it to|(?:re)?qualified for)",
  "(?:you(?:'re| are)|is|has|have) now|welcome to|congratulations on(?: reaching| earning| achieving| your)?",
  "(?:upgraded|promoted|moved(?: up| down)?|changed|downgraded|adjusted|updated)(?: you)?(?: from [a-z ]{3,20})? to",
  "vous (?:avez (?:atteint|obtenu)|etes (?:desormais|maintenant|passee?)|passez|voila)|bienvenue (?:au|dans)",
  "sie (?:sind|haben) (?:jetzt|nun|ab sofort)|willkommen (?:im|beim?)|(?:ist|lautet) (?:jetzt|nun|ab sofort)",
  `(?:new|nouveau|neuer) ${TIER_WORD}(?: is| est| ist)? ?:?`,
);
const OWNED = leadingTo(
  "you(?:'re| are)(?: currently| still)?|you (?:have|hold)|vous etes|sie sind|sie haben",
  `${TIER_WORD}(?: actuel)? (?:is|remains|est|ist|lautet)(?: currently)?`,
);
const IN_PASSING = leadingTo("your(?: current)?|votre|ihre?[nmrs]?|as|being|en tant que|als|dear|chere?");
const FIELD = new RegExp(
  `\\b${TIER_WORD}(?: actuel| level| de membre| de fidelite| all)?[ :]*${PROGRAM_WORDS}$`,
);
const NOT_YET = anyWord(
  "next|reach|until|unlock|away|towards?|could|would|if|when|once|almost|nearly|close|track|needed|more|goal|target",
  "earn|get|become|try|win|chance|apply|previous|former|old|was|last year'?s?|not|no longer",
  "prochain|atteindre|atteignez|devenez|devenir|plus que|si|ancien|nachste[rns]?|erreichen|fehlen|noch|wenn|bis zum?|bisherige[rs]?",
);
const NOT_YET_AFTER =
  /^[^.!]{0,30}\b(?:awaits|within reach|is (?:close|waiting|near)|away|could|challenge|match|in reach|if you|when you|after \d|erreichen|vous attend)|^[^.!]{0,12}\?/;
const STRIP_FILLER = new RegExp(
  `\\b(?:${PROGRAM_WORD}|member|membership|membre|mitglied|status|statut|tier|level|number|no|since|depuis|seit)\\b|[^a-z]`,
  "g",
);
const CONDITION =
  /\b(?:if|when|once|until|si|wenn|sobald|next|prochain|nachster)\b[^,]{0,12}$|\bmore\b.*\band $/;
const BASE_TIER_FIELD = /\b(?:tier|status|level|statut|niveau)(?::| \|) (?:member|membre|mitglied)(?: \||$)/;

function tierPattern(brand: HotelBrand): RegExp {
  const { tiers } = PROGRAMS[brand];
  const translated = Object.keys(TRANSLATIONS).filter((word) => tiers.includes(TRANSLATIONS[word] ?? ""));
  const names = [...tiers.toReversed(), ...translated].join("|");
  return new RegExp(
    String.raw`(?<![\p{L}\d])(${names})( elite)?(?:(?![\p{L}\d])|(?=status|mitglied))`,
    "giu",
  );
}

function firmnessOf(grid: Grid, place: Place, before: string, after: string): number {
  const sentence = before.split(/[.!?] /).at(-1) ?? "";
  if (NOT_YET_AFTER.test(after)) return 0;
  const lead = ANNOUNCED.exec(sentence) ?? OWNED.exec(sentence);
  if (lead) {
    if (CONDITION.test(sentence.slice(0, lead.index))) return 0;
    return ANNOUNCED.test(sentence) ? FIRMNESS.announced : FIRMNESS.stated;
  }
  if (NOT_YET.test(sentence)) return 0;
  if (FIELD.test(sentence) && (sentence.includes(":") || sentence.split(" ").length <= 4))
    return FIRMNESS.stated;
  if (IN_PASSING.test(sentence)) return FIRMNESS.inPassing;
  const isAlone = (text: string) => text.replace(STRIP_FILLER, "") === "";
  // In "Jane Doe, Gold Member, 123…" the commas divide the strip.
  if (!isAlone(sentence.split(/[,(]/).at(-1) ?? "") || !isAlone(after.split(/[,)#\d]/)[0] ?? "")) return 0;
  return firmnessOfValue(grid, place);
}

/** A cell that holds just a tier takes its meaning from the heading beside or above it. */
function firmnessOfValue(grid: Grid, place: Place): number {
  const headings = [cellAt(grid, place.row, place.column - 1), cellInColumn(grid, place, -1)]
    .map((heading) => fold(heading.slice(-CONTEXT_LENGTH)))
    .filter((heading) => heading.split(" ").length <= 5);
  if (headings.some((heading) => NOT_YET.test(heading) && !/\d/.test(heading))) return 0;
  if (headings.some((heading) => /^(?:new|nouveau|neuer) /.test(heading) && FIELD.test(heading)))
    return FIRMNESS.announced;
  return headings.some((heading) => FIELD.test(heading)) ? FIRMNESS.stated : FIRMNESS.standingAlone;
}

function* mentionsInCell(
  grid: Grid,
  place: Place,
  pattern: RegExp,
  brand: HotelBrand,
): Generator<TierMention> {
  const cell = cellAt(grid, place.row, place.column);
  for (const { 0: written, 1: word = "", 2: elite, index } of cell.matchAll(pattern)) {
    const before = fold(cell.slice(Math.max(0, index - CONTEXT_LENGTH), index));
    const after = fold(cell.slice(index + written.length, index + written.length + CONTEXT_LENGTH));
    const isOrdinary =
      COMMON_WORDS.test(word) || (COMMON_WORDS.test(fold(word)) && PART_OF_A_NAME.test(before));
    if (isOrdinary || PART_OF_A_NAME.test(after.slice(0, 10))) continue;
    const name = TRANSLATIONS[fold(word)] ?? PROGRAMS[brand].tiers.find((tier) => fold(tier) === fold(word));
    yield {
      tier: `${name}${elite ? " Elite" : ""}`,
      row: place.row,
      firmness: firmnessOf(grid, place, before, after),
    };
  }
}

/** Every place that gives the reader a tier. Adverts, goals and lists of all the tiers are left out. */
export function findTiers(grid: Grid, brand: HotelBrand): TierMention[] {
  const pattern = tierPattern(brand);
  const mentions: TierMention[] = [];
  for (const [row, cells] of grid.entries()) {
    if (BASE_TIER_FIELD.test(fold(lineAt(grid, row))))
      mentions.push({ tier: "Member", row, firmness: FIRMNESS.stated });
    for (const column of cells.keys()) {
      for (const mention of mentionsInCell(grid, { row, column }, pattern, brand)) {
        if (mentions.length < MAX_MENTIONS && mention.firmness > 0) mentions.push(mention);
      }
    }
  }
  const alone = mentions.filter(({ firmness }) => firmness === FIRMNESS.standingAlone);
  const isInLadder = (mention: TierMention) =>
    alone.includes(mention) &&
    alone.some(({ tier, row }) => !isSameTier(tier, mention.tier) && row === mention.row);
  return mentions.filter((mention) => !isInLadder(mention));
}

const isSameTier = (one: string, other: string) => one.replace(" Elite", "") === other.replace(" Elite", "");

/** The tier that goes with the number in `row`: the firmest mention, then the nearest. */
export function tierNear(mentions: TierMention[], row: number): string | null {
  const distance = (mention: TierMention) => Math.abs(mention.row - row - 0.25);
  const best = mentions
    .filter(
      (mention) => mention.firmness !== FIRMNESS.standingAlone || distance(mention) <= ROWS_OF_A_STRIP + 0.5,
    )
    .toSorted((a, b) => b.firmness - a.firmness || distance(a) - distance(b))[0];
  if (!best) return null;
  // A subject says "Gold" where the body says "Gold Elite".
  return mentions.find(({ tier }) => tier === `${best.tier} Elite`)?.tier ?? best.tier;
}

/** Whether the mail names the tier anywhere but in an advert, in whatever language. */
export function isNamedAsHeld(grid: Grid, tier: string): boolean {
  const sentences = grid.flat().flatMap((cell) => fold(cell).split(/[.!] /));
  const name = anyWord(fold(tier));
  return sentences.some((sentence) => name.test(sentence) && !NOT_YET.test(sentence));
}
