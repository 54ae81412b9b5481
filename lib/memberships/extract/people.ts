import type { MailAddress } from "@/lib/mail/message";
import type { Figure } from "./figures";
import { anyWord, cellAt, cellInColumn, fold, type Grid, lineAt } from "./grid";

/** A person's name as folded words, in any order. */
type Name = string[];

const ROWS_OF_A_GUEST = 6;
const MAX_LINE_LENGTH = 240;

const TITLE = /^(?:mr|mrs|ms|miss|mx|dr|prof|m|mme|mlle|monsieur|madame|herrn?|frau|jr|sr)$/;
const NOT_A_NAME = anyWord(
  "members?|membership|membre|mitglied\\w*|numbers?|numero|no|nr|id|account|guests?|gast|client|customer|travell?er",
  "name|nom|your|votre|ihre?|the|our|for|and|valued|there|all|one|of|world|best|western|hotels?|inn|resort|suites?",
  "hilton|h?honors|marriott|bonvoy|hyatt|ihg|accor|wyndham|choice|privileges|rewards?|loyalty|club|elite|status|tier",
  "silver|gold|platinum|diamond|titanium|ambassador|blue|classic|discoverist|explorist|globalist|points|since",
  "room|king|queen|adults?|details|information|services?|primary|additional|second|dear|hi|hello|welcome|back|user|me",
);
const CAPITALISED_WORDS = /\p{Lu}[\p{L}'’-]*\.?(?:(?:, |[ /])\p{Lu}[\p{L}'’-]*\.?){0,5}/gu;
const GREETING =
  /^(?:dear|hi|hello|hey|welcome(?: back)?,|thanks?(?: you)?,|bonjour|ch[eè]re?|hallo|guten tag|liebe[r]?|sehr geehrte[r]?)[ ,]+([^,!:|]{2,60})/i;
const NAME_LABEL =
  /(?:^|\b(?=guest|member|reserv|book|prepared))(?:guests?(?: ?#?\d)?(?: names?)?|(?:member |primary guest |travell?er )?name|travell?er(?: \d)?|(?:reserved|reservation|booked|booking|prepared) for|gast(?:name)?(?: \d)?|name des gast(?:e)?s|nom(?: du (?:client|voyageur))?|client|voyageur|au nom de)(?: ?:|$|(?<=for|de) )/i;
const SOMEONE_ELSE = anyWord(
  "(?:additional|second|2nd|other|another|accompanying|extra|fellow|co)[ -](?:guest|travell?er|occupant|adult|member)s?",
  "guest ?#?[2-9]|companion|colleague|friend|spouse|wife|husband|roommate|sharer|sharing with|travell?ing with",
  "recipient|on behalf of|referred|referrer|invited by|(?:transferred|transfer|gifted|sent|shared)(?: [\\w,]+){0,3} (?:to|from|with)",
  "your guest|mitreisende\\w*|begleit\\w*|(?:weitere|zweite)r? gast|gast [2-9]|empfanger\\w*",
  "accompagna\\w+|(?:deuxieme|second|autre) (?:client|voyageur|occupant)|beneficiaire|filleul|parrain",
);
const THIRD_PERSON = anyWord("his|her|their|son numero|seine");
const SECOND_PERSON = anyWord("your|votre|ihre?|deine?|my");
const POSSESSIVE = /(\p{Lu}\p{L}+)['’]s /u;

function toName(written: string): Name {
  return fold(written)
    .replace(/'s\b/, "")
    .split(/[^\p{L}]+/u)
    .filter((word) => word && !TITLE.test(word) && !NOT_A_NAME.test(word));
}

function namesIn(text: string): Name[] {
  return [...text.matchAll(CAPITALISED_WORDS)]
    .map(([words]) => toName(words))
    .filter((name) => name.length > 0);
}

/** "J. Doe", "Mr Doe" and "DOE/JANE" all fit Jane Doe. John Doe does not. */
function isSamePerson(one: Name, other: Name): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  return shorter.every((word) => longer.some((full) => full.startsWith(word) || word.startsWith(full)));
}

/** Whom the mail is for: the name on its address, or failing that whoever it greets. */
export function recipientNames(grid: Grid, to: MailAddress[]): Name[] {
  const addressed = to
    .map(({ name }) => (name.includes("@") ? [] : toName(name)))
    .filter((name) => name.length > 0);
  if (addressed.length > 0) return addressed;
  const greeted = grid.flat().flatMap((cell) => namesIn(GREETING.exec(cell)?.[1] ?? "").slice(0, 1));
  const spelledOut = to.map(({ address }) => toName(address.split(/[@+]/)[0] ?? ""));
  return [...greeted.slice(0, 1), ...spelledOut.filter((name) => name.length > 1)];
}

export function namesRecipient(text: string, recipients: Name[]): boolean {
  const names = namesIn(text.slice(0, MAX_LINE_LENGTH));
  return names.some((name) => recipients.some((recipient) => isSamePerson(name, recipient)));
}

/** The name that a row gives in a field such as "Guest:", beside it or under a heading. */
function labelledName(grid: Grid, row: number): Name | undefined {
  for (const [column, cell] of (grid[row] ?? []).slice(0, ROWS_OF_A_GUEST).entries()) {
    const label = NAME_LABEL.exec(cell.slice(0, MAX_LINE_LENGTH));
    const beside =
      label && (cell.slice(label.index + label[0].length).trim() || cellAt(grid, row, column + 1));
    const headings = [1, 2, 3].map((up) => cellInColumn(grid, { row, column }, -up));
    const isTable = (grid[row]?.length ?? 0) > 1 && column > 0;
    const isUnderHeading = headings
      .slice(0, isTable || /\d{4}/.test(lineAt(grid, row)) ? 3 : 1)
      .some((heading) => heading !== "" && heading.replace(NAME_LABEL, "") === "");
    const value =
      beside ?? (isUnderHeading && !/[:\d]/.test(cell) && !NOT_A_NAME.test(fold(cell)) ? cell : "");
    const name = /^\p{Lu}/u.test(value) ? namesIn(value.slice(0, MAX_LINE_LENGTH))[0] : undefined;
    if (name) return name;
  }
  return undefined;
}

/** "John Smith (member 123…)" or "John's Honors number": a name in the same breath as the figure. */
function adjoiningName({ before }: Figure): Name | undefined {
  const owner = toName(POSSESSIVE.exec(before)?.[1] ?? "");
  if (owner.length > 0) return owner;
  const lead = /^(.*)(?:\(|, )[^(,]*$/.exec(before)?.[1] ?? "";
  return namesIn(lead).findLast(
    (name) =>
      name.length > 1 &&
      fold(lead)
        .trim()
        .endsWith(name.at(-1) ?? ""),
  );
}

export interface Surroundings {
  grid: Grid;
  recipients: Name[];
  /** The row of the previous member number: what stands above it was about that one. */
  floor: number;
}

/** Walks up from the figure to the nearest sign of whose it is. */
export function belongsToSomeoneElse(
  figure: Figure,
  label: string,
  { grid, recipients, floor }: Surroundings,
) {
  const isStranger = (name: Name) =>
    recipients.length > 0 && !recipients.some((recipient) => isSamePerson(name, recipient));
  const wording = fold(label.split(" ").slice(-6).join(" "));
  const adjoining = adjoiningName(figure);
  if (adjoining && recipients.length > 0 && !SECOND_PERSON.test(wording)) return isStranger(adjoining);
  if (THIRD_PERSON.test(wording) || SOMEONE_ELSE.test(wording)) return true;
  if (SECOND_PERSON.test(wording)) return false;

  const top = Math.min(figure.row, Math.max(floor + 1, figure.row - ROWS_OF_A_GUEST));
  for (let row = figure.row; row >= top; row--) {
    const cells = grid[row] ?? [];
    const lead = row === figure.row ? [...cells.slice(0, figure.column), figure.before] : cells;
    const line = lead.join(" | ").slice(-MAX_LINE_LENGTH);
    const name = labelledName(grid, row);
    if (name && recipients.length > 0) return isStranger(name);
    // Far above the figure, only a heading counts: an advert may well mention a friend.
    const isNear = figure.row - row <= 1 || cells.some((cell) => /^[^.!]{0,40}(?::|$)/.test(cell));
    if (row > 0 && isNear && SOMEONE_ELSE.test(fold(line))) return true;
    if (namesRecipient(line, recipients)) return false;
  }
  return false;
}
