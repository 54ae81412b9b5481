import { DOMAINS_BY_BRAND, type HotelBrand, SHARED_SENDER_DOMAIN } from "@/lib/catalog/loyalty/hotel-senders";
import { PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { toWords } from "@/lib/readers/query/words";
import {
  allPreviews,
  type BrandProgress,
  barrenReads,
  fruitfulReads,
  hasSeenEverything,
  isListing,
  numbersIn,
  type PastRead,
} from "./progress";
import {
  ACCOUNT_SUBJECTS,
  ADVERT_PHRASES,
  ADVERT_SUBJECT,
  NEWS_OF_A_TIER,
  NUMBER_LABELS,
} from "./vocabulary";

/** These keep a query within the length that Gmail takes. */
const MAX_EXCLUSIONS = 6;
const MAX_NUMBERS = 4;
const MAX_ADVERT_WORDS = 30;
const MAX_WORD_LENGTH = 24;

const quote = (phrase: string) => (/^[\p{L}\d.-]+$/u.test(phrase) ? phrase : `"${phrase}"`);
const anyOf = (phrases: string[]) => `(${[...new Set(phrases)].map(quote).join(" OR ")})`;
const noneOf = (phrases: string[]) =>
  [...new Set(phrases)].slice(0, MAX_EXCLUSIONS).map((phrase) => `-${quote(phrase)}`);
const seconds = (date: Date) => Math.floor(date.getTime() / 1000);
const says = (read: PastRead, phrase: string) => read.words.includes(toWords(phrase));

export function fromBrand(brand: HotelBrand): string {
  // One word stands for all of Best Western's country domains. Every sender is checked again when read.
  const senders = DOMAINS_BY_BRAND[brand].map((domain) =>
    domain.startsWith("bestwestern.") ? "bestwestern" : domain,
  );
  return `from:${anyOf(senders)}`;
}

/** Where a mail with no number used one of the phrases, rules out that use: "member number ready". */
function withoutIdleUses(phrases: string[], barren: PastRead[]): string[] {
  const idleUses = barren.flatMap(({ words }) =>
    phrases.flatMap((phrase) => {
      const [, rest] = words.split(toWords(phrase), 2);
      return rest === undefined
        ? []
        : [[phrase, ...rest.split(" ", 2).filter((word) => word.length <= MAX_WORD_LENGTH)].join(" ").trim()];
    }),
  );
  return [anyOf(phrases), ...noneOf(idleUses)];
}

/** Each number found, whole and in the digit groups that its mail used. */
function numbersAsWritten(progress: BrandProgress): string[] {
  const forms = fruitfulReads(progress).flatMap((read) =>
    numbersIn(read).flatMap((number) => [
      number,
      new RegExp([...number].join(" ?"), "i").exec(read.words)?.[0] ?? number,
    ]),
  );
  return [...new Set(forms)].slice(0, MAX_NUMBERS);
}

const labelsOf = (brand: HotelBrand) => [...PROGRAMS[brand].labels, ...NUMBER_LABELS];

/** Mail that labels a number, other than those already found. */
export function labelQuery(progress: BrandProgress): string {
  const labels = withoutIdleUses(labelsOf(progress.brand), barrenReads(progress));
  const pointsShop = `from:${SHARED_SENDER_DOMAIN} ${quote(PROGRAMS[progress.brand].name)}`;
  return [
    `(${fromBrand(progress.brand)} OR (${pointsShop}))`,
    ...labels,
    ...noneOf(numbersAsWritten(progress)),
  ].join(" ");
}

/** The next page of the brand's mail. */
export function olderQuery({ brand, searches }: BrandProgress): string | null {
  const oldest = searches.findLast(isListing)?.previews.at(-1);
  // One second more, so that a mail sent in the same second as the page's last is not skipped.
  return oldest ? `${fromBrand(brand)} before:${seconds(oldest.sentAt) + 1}` : null;
}

export function subjectQuery(progress: BrandProgress): string {
  const barren = barrenReads(progress).map(({ subject }) => toWords(subject));
  const subjects = ACCOUNT_SUBJECTS.filter(
    (word) => barren.filter((subject) => subject.includes(toWords(word))).length < 2,
  );
  return [
    fromBrand(progress.brand),
    `subject:${anyOf(subjects)}`,
    ...noneOf(numbersAsWritten(progress)),
  ].join(" ");
}

/** The words that mark the subjects seen so far as adverts. */
function advertWords(progress: BrandProgress): string[] {
  const words = allPreviews(progress).flatMap(
    ({ subject }) => ADVERT_SUBJECT.exec(toWords(subject))?.[0] ?? [],
  );
  return [...new Set(words)].filter((word) => word.length <= MAX_WORD_LENGTH).slice(0, MAX_ADVERT_WORDS);
}

/** Mail unlike the adverts so far: a telling phrase of each one read is ruled out, and so are their subjects. */
export function unlikeAdvertsQuery(progress: BrandProgress): string | null {
  const telling = barrenReads(progress).flatMap(
    (read) => ADVERT_PHRASES.find((phrase) => says(read, phrase)) ?? [],
  );
  // Once every subject is known, ranking does better than a filter: an advert can carry the number too.
  const subjects = hasSeenEverything(progress) ? [] : advertWords(progress);
  const filters = [...noneOf(telling), ...(subjects.length > 0 ? [`-subject:${anyOf(subjects)}`] : [])];
  return filters.length > 0 ? [fromBrand(progress.brand), ...filters].join(" ") : null;
}

/** Mail since `since` that shows a found number, whole or masked, or brings news of a tier. */
export function tierQuery(progress: BrandProgress, since: Date): string {
  const { brand } = progress;
  const numbers = numbersAsWritten(progress);
  const endings = numbers.map((number) => number.replaceAll(" ", "").slice(-4));
  const masked = endings.flatMap((ending) => [ending, `XXXXX${ending}`]);
  const welcomes = PROGRAMS[brand].tiers.map((tier) => `welcome to ${tier}`);
  const silent = progress.reads.filter(({ sightings }) => sightings.every(({ tier }) => tier === null));
  const phrases = withoutIdleUses([...numbers, ...masked, ...welcomes, ...NEWS_OF_A_TIER], silent);
  return [fromBrand(brand), `after:${seconds(since)}`, ...phrases].join(" ");
}

/** A number in mail from anyone else: the program's points shop, a travel agent, a forward. */
export function elsewhereQuery({ brand }: BrandProgress): string {
  const signs = `(from:${SHARED_SENDER_DOMAIN} OR ${anyOf(labelsOf(brand))})`;
  return `${quote(PROGRAMS[brand].name)} ${signs} -${fromBrand(brand)}`;
}
