import { wordsOf } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { MailAddress } from "@/lib/readers/document/message";
import { areNamesOfOnePerson, isGivenName } from "./given-names";
import { type Grid, MAX_LINE_LENGTH } from "./grid";
import { NAME_WORDS, TIER_WORDS } from "./vocabulary";

/** A person's name as folded words, in any order. */
export type Name = string[];

const MAX_NAME_WORDS = 4;
const MAX_CHANCE_ENDING = 3;

const TITLE = /^(?:mr|mrs|ms|miss|mx|dr|prof|m|mme|mlle|monsieur|madame|herrn?|frau|jr|sr)$/;
export const HOTEL_NAMES = [
  "courtyard|sheraton|westin|hampton|doubletree|aloft|novotel|ibis|mercure|sofitel|pullman",
  "fairmont|ramada|kimpton|andaz|moxy|conrad|radisson|renaissance|ritz",
].join("|");
const NOT_A_NAME =
  phrases(`members?, membership, membre, mitglied*, numbers?, numero, no, nr, id, account, guests?, gast, client, customer
  travell?er, name, nom, your, votre, ihre?, the, our, for, and, valued, there, here, it, let, that, what, all, one
  user, me, dear, hi, hello, sir, madam, friend, damen, herren, kunde, kundin, cliente, reward, loyalty
  passengers?, passagier, passager, driver, renter, flight, seats?, cabin, economy, business, class, tickets?, gate
  boarding, terminal, trip, rental, vehicle, car, balance, avios, wizard, known, record, locator
  summary, overview, program, payment, method, stay, reservation, booking, view, online, browser, benefits, good
  news, thank, you, status, tier, points, since, welcome, back, details, information, services?, primary, additional
  second, today, year, month, deluxe, double, twin, standard, superior, premium, studio, executive, beds?, frequent
  preferred, total, nights, room, king, queen, adults?, arrival, departure, check, dates?, type, rate, confirmation
  (mon|tues|wednes|thurs|fri|satur|sun)day, hotels?, inn, resort, suites?, plaza, lodge, airport, downtown, grand
  ${HOTEL_NAMES}, ${NAME_WORDS}, ${TIER_WORDS}`);
/** A number's check letter is nobody's initial. */
const CAPITALISED_WORDS = /(?<!\d)\p{Lu}[\p{L}'’-]*\.?(?:(?:, |[ /])\p{Lu}[\p{L}'’-]*\.?){0,5}/gu;
const OPENING_WORDS = /^(?:(?:Mrs?|Ms|Dr|Mme|\p{Lu})\. |\p{Lu}[\p{L}'’-]*(?:, |[ /]|(?![\p{L}]))){1,6}/u;
const GREETING =
  /^(?:dear|hi|hello|hey|greetings|good (?:morning|afternoon|evening)|welcome(?: back)?,|thanks?(?: you)?,|bonjour|ch[eè]re?|hallo|guten tag|lieber?|sehr geehrter?)[ ,]+([^,!:|]{2,60})/i;

const POSSESSIVE_OR_DIGITS = /['’]s\b|\d+/gi;

const nameWords = (written: string) => wordsOf(written.replace(POSSESSIVE_OR_DIGITS, " "));

export function toName(written: string): Name {
  return nameWords(written).filter((word) => !TITLE.test(word) && !NOT_A_NAME.test(word));
}

/** The name that `text` opens with, when it can only be a person's: "Ada Okafor" or "Mr Berg", not "Ibis Lyon". */
export function openingName(text: string): Name | undefined {
  const words = nameWords(OPENING_WORDS.exec(text.slice(0, MAX_LINE_LENGTH))?.[0] ?? "");
  const isPerson =
    words.length > 1 && words.length <= MAX_NAME_WORDS && !words.some((word) => NOT_A_NAME.test(word));
  const name = words.filter((word) => !TITLE.test(word));
  return isPerson && name.length > 0 ? name : undefined;
}

export function capitalisedRuns(text: string): string[] {
  return text.slice(0, MAX_LINE_LENGTH).match(CAPITALISED_WORDS) ?? [];
}

/** Booking systems write Müller as MUELLER. */
const withoutUmlauts = (word: string) => word.replace(/([aou])e/g, "$1");

/** "Dan" for Daniel, "Tina" for Christina, "Bob" for Robert. */
function isSameWord(one: string, other: string): boolean {
  if (withoutUmlauts(one) === withoutUmlauts(other)) return true;
  const [short, full] = one.length <= other.length ? [one, other] : [other, one];
  const isEnding = isGivenName(short) && short.length > MAX_CHANCE_ENDING && full.endsWith(short);
  return full.startsWith(short) || isEnding || areNamesOfOnePerson(short, full);
}

/** "J. Doe", "Mr Doe" and "DOE/JANE" all fit Jane Doe. John Doe does not. */
function isSamePerson(one: Name, other: Name): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  return shorter.length > 0 && shorter.every((word) => longer.some((full) => isSameWord(word, full)));
}

export const isAmong = (name: Name, people: Name[]): boolean =>
  people.some((person) => isSamePerson(name, person));

export function namesRecipient(text: string, recipients: Name[]): boolean {
  const isSpelledOut = (name: Name) =>
    name.some(
      (word) => recipients.flat().map(withoutUmlauts).includes(withoutUmlauts(word)) && word.length > 1,
    );
  return capitalisedRuns(text)
    .map(toName)
    .some((name) => isSpelledOut(name) && isAmong(name, recipients));
}

export const withoutGreeting = (cell: string): string => cell.replace(GREETING, "$1");

/** What follows the mail's "Dear" or "Hello", the subject apart. */
export function greetedIn(grid: Grid): string {
  return (
    grid
      .slice(1)
      .flat()
      .map((cell) => GREETING.exec(cell)?.[1])
      .find(Boolean) ?? ""
  );
}

export const greetedName = (grid: Grid): Name => toName(capitalisedRuns(greetedIn(grid))[0] ?? "");

/** "Dear Erik" to Nora is another person. Outside a booking, a name that is merely unfamiliar is a nickname. */
function isAnotherPerson(greeted: Name, known: Name[], isBooking: boolean): boolean {
  if (isAmong(greeted, known)) return false;
  if (isBooking && known.some((name) => name.length > 1)) return true;
  return greeted.some(isGivenName) && known.flat().some(isGivenName);
}

/** Whom the mail is for: the name on or in its address, and whoever it greets if that can be the same person. */
export function recipientNames(grid: Grid, to: MailAddress[], isBooking: boolean): Name[] {
  const addressed = to
    .map(({ name }) => (name.includes("@") ? [] : toName(name)))
    .filter((name) => name.length > 0);
  const hasFullName = addressed.some((name) => name.length > 1);
  const inAddress = hasFullName ? [] : to.map(({ address }) => toName(address.split(/[@+]/)[0] ?? ""));
  const known = [...addressed, ...inAddress.filter((name) => name.some(isGivenName))];
  const perhaps = inAddress.filter((name) => name.length > 1);
  const greeted = greetedName(grid);
  // A part of a known name adds nothing, and a surname alone would fit the whole family.
  const isNew =
    greeted.length > 0 &&
    !isAmong(
      greeted,
      known.filter((name) => name.length > 1),
    );
  return [...known, ...perhaps, ...(isNew && !isAnotherPerson(greeted, known, isBooking) ? [greeted] : [])];
}
