import { groupBy } from "@/lib/base/collections";
import { type Brand, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { toWords } from "@/lib/readers/query/words";
import {
  allMail,
  type BrandProgress,
  barrenMail,
  fruitfulMail,
  numbersIn,
  pagesOf,
  type SeenMail,
} from "./progress";
import {
  ACCOUNT_SUBJECTS,
  ADVERT_PHRASES,
  ADVERT_SUBJECT,
  NEWS_OF_AN_ACCOUNT,
  NUMBER_LABELS,
} from "./vocabulary";

/** These keep a query within the length that Gmail takes. */
const MAX_EXCLUSIONS = 6;
const MAX_NUMBERS = 4;
const MAX_ADVERT_WORDS = 15;
const MAX_ENDINGS = 3;
const MAX_WORD_LENGTH = 20;

const quote = (phrase: string) => (/^[\p{L}\d.-]+$/u.test(phrase) ? phrase : `"${phrase}"`);
const anyOf = (phrases: string[]) => `(${[...new Set(phrases)].map(quote).join(" OR ")})`;
const noneOf = (phrases: string[]) =>
  [...new Set(phrases)].slice(0, MAX_EXCLUSIONS).map((phrase) => `-${quote(phrase)}`);
const seconds = (date: Date) => Math.floor(date.getTime() / 1000);
const says = (read: SeenMail, phrase: string) => read.words.includes(toWords(phrase));

export function fromBrand(brand: Brand): string {
  const { domains } = PROGRAMS[brand];
  // One word stands for a long list of country domains. Every sender is checked again when read.
  const byName = groupBy(domains, (domain) => domain.split(".")[0] ?? domain);
  return `from:${anyOf([...byName].flatMap(([name, own]) => (own.length > MAX_ENDINGS ? name : own)))}`;
}

/** The brand's own mail, and anyone's that names its program: a points shop, a travel agent, a forward. */
export function anyMailQuery(brand: Brand): string {
  const { name, formerNames = [] } = PROGRAMS[brand];
  return `(${[fromBrand(brand), ...[name, ...formerNames].map(quote)].join(" OR ")})`;
}

/** Where mail with no number used one of the phrases, those uses, the commonest first: "member number ready". */
function idleUses(phrases: string[], texts: string[], following: number): string[] {
  const uses = phrases.flatMap((phrase) => {
    const words = toWords(phrase);
    return texts.flatMap((text) => {
      const [, rest] = text.split(words, 2);
      const next = rest?.split(" ", following).filter((word) => word && word.length <= MAX_WORD_LENGTH) ?? [];
      return next.length > 0 ? [phrase, ...next].join(" ") : [];
    });
  });
  return [...groupBy(uses, (use) => use)].sort(([, a], [, b]) => b.length - a.length).map(([use]) => use);
}

function withoutIdleUses(phrases: string[], barren: SeenMail[]): string[] {
  const texts = barren.map(({ words }) => words);
  return [anyOf(phrases), ...noneOf(idleUses(phrases, texts, 2))];
}

/** Each number found, whole and in the digit groups that its mail used. */
function numbersAsWritten(progress: BrandProgress): string[] {
  const forms = fruitfulMail(progress).flatMap((read) =>
    numbersIn(read).flatMap((number) => [
      number,
      new RegExp([...number].join(" ?"), "i").exec(read.words)?.[0] ?? number,
    ]),
  );
  return [...new Set(forms)].slice(0, MAX_NUMBERS);
}

/** Mail that labels a number, other than those already found. */
export function labelQuery(progress: BrandProgress): string {
  const { brand } = progress;
  const labels = withoutIdleUses([...PROGRAMS[brand].labels, ...NUMBER_LABELS], barrenMail(progress));
  return [anyMailQuery(brand), ...labels, ...noneOf(numbersAsWritten(progress))].join(" ");
}

/** The brand's mail before the pages seen so far. */
export function olderQuery(progress: BrandProgress): string | null {
  const oldest = pagesOf(progress).at(-1)?.mails.at(-1);
  // One second more, so that a mail sent in the same second as the page's last is not skipped.
  return oldest ? `${fromBrand(progress.brand)} before:${seconds(oldest.sentAt) + 1}` : null;
}

/** "Welcome summer" is ruled out, and not "welcome", which the mail that is wanted may say too. */
export function subjectQuery(progress: BrandProgress): string {
  const barren = barrenMail(progress).map(({ subject }) => toWords(subject));
  const idle = idleUses(ACCOUNT_SUBJECTS, barren, 2).slice(0, MAX_ADVERT_WORDS);
  return [
    fromBrand(progress.brand),
    `subject:${anyOf(ACCOUNT_SUBJECTS)}`,
    ...(idle.length > 0 ? [`-subject:${anyOf(idle)}`] : []),
    ...noneOf(numbersAsWritten(progress)),
  ].join(" ");
}

/** Mail unlike the adverts so far: a telling phrase of each is ruled out, and so are the words of their subjects. */
export function unlikeAdvertsQuery(progress: BrandProgress): string | null {
  const barren = barrenMail(progress);
  const telling = barren.flatMap((mail) => ADVERT_PHRASES.find((phrase) => says(mail, phrase)) ?? []);
  const words = barren.flatMap(({ subject }) => ADVERT_SUBJECT.exec(toWords(subject))?.[0] ?? []);
  const subjects = [...new Set(words)]
    .filter((word) => word.length <= MAX_WORD_LENGTH)
    .slice(0, MAX_ADVERT_WORDS);
  const filters = [...noneOf(telling), ...(subjects.length > 0 ? [`-subject:${anyOf(subjects)}`] : [])];
  return filters.length > 0 ? [fromBrand(progress.brand), ...filters].join(" ") : null;
}

/** Mail since `since` that shows a found number, whole or masked, or brings news of a tier or a balance. */
export function tierQuery(progress: BrandProgress, since: Date): string {
  const { brand } = progress;
  const numbers = numbersAsWritten(progress);
  const endings = numbers.map((number) => number.replaceAll(" ", "").slice(-4));
  const masked = endings.flatMap((ending) => [ending, `XXXXX${ending}`]);
  const welcomes = PROGRAMS[brand].tiers.map((tier) => `welcome to ${tier}`);
  const silent = allMail(progress).filter(({ finds }) => finds.length === 0);
  const phrases = withoutIdleUses([...numbers, ...masked, ...welcomes, ...NEWS_OF_AN_ACCOUNT], silent);
  return [fromBrand(brand), `after:${seconds(since)}`, ...phrases].join(" ");
}
