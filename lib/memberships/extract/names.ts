import type { MailAddress } from "@/lib/mail/message";
import { anyWord, fold, type Grid } from "./grid";

/** A person's name as folded words, in any order. */
export type Name = string[];

const MAX_TEXT_LENGTH = 240;
const MAX_NAME_WORDS = 4;

const TITLE = /^(?:mr|mrs|ms|miss|mx|dr|prof|m|mme|mlle|monsieur|madame|herrn?|frau|jr|sr)$/;
const NOT_A_NAME = anyWord(
  "members?|membership|membre|mitglied\\w*|numbers?|numero|no|nr|id|account|guests?|gast|client|customer|travell?er",
  "name|nom|your|votre|ihre?|the|our|for|and|valued|there|here|it|let|that|what|all|one|of|user|me|dear|hi|hello",
  "sir|madam|friend|damen|herren|kunde|kundin|cliente",
  "world|best|western|hilton|h?honors|marriott|bonvoy|hyatt|ihg|accor|wyndham|choice|privileges|rewards?|loyalty",
  "silver|gold|platinum|diamond|titanium|ambassador|blue|classic|discoverist|explorist|globalist|club|elite",
  "status|tier|points|since|welcome|back|details|information|services?|primary|additional|second|today|year|month",
  "room|king|queen|adults?|arrival|departure|check|dates?|type|rate|confirmation|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
  "hotels?|inn|resort|suites?|plaza|lodge|airport|downtown|grand|courtyard|sheraton|westin|hampton|doubletree|aloft",
  "novotel|ibis|mercure|sofitel|pullman|fairmont|ramada|kimpton|andaz|moxy|conrad|radisson|renaissance|ritz",
);
const CAPITALISED_WORDS = /\p{Lu}[\p{L}'’-]*\.?(?:(?:, |[ /])\p{Lu}[\p{L}'’-]*\.?){0,5}/gu;
const OPENING_WORDS = /^(?:(?:Mrs?|Ms|Dr|Mme|\p{Lu})\. |\p{Lu}[\p{L}'’-]*(?:, |[ /]|(?![\p{L}]))){1,6}/u;
const GREETING =
  /^(?:dear|hi|hello|hey|welcome(?: back)?,|thanks?(?: you)?,|bonjour|ch[eè]re?|hallo|guten tag|lieber?|sehr geehrter?)[ ,]+([^,!:|]{2,60})/i;

const wordsIn = (written: string) =>
  fold(written)
    .replace(/'s\b/, "")
    .match(/\p{L}+/gu) ?? [];

export function toName(written: string): Name {
  return wordsIn(written).filter((word) => !TITLE.test(word) && !NOT_A_NAME.test(word));
}

/** The name that `text` opens with, when it can only be a person's: "Ada Okafor" or "Mr Berg", not "Ibis Lyon". */
export function openingName(text: string): Name | undefined {
  const words = wordsIn(OPENING_WORDS.exec(text.slice(0, MAX_TEXT_LENGTH))?.[0] ?? "");
  const isPerson =
    words.length > 1 && words.length <= MAX_NAME_WORDS && !words.some((word) => NOT_A_NAME.test(word));
  const name = words.filter((word) => !TITLE.test(word));
  return isPerson && name.length > 0 ? name : undefined;
}

export function capitalisedRuns(text: string): string[] {
  return text.slice(0, MAX_TEXT_LENGTH).match(CAPITALISED_WORDS) ?? [];
}

/** "J. Doe", "Mr Doe" and "DOE/JANE" all fit Jane Doe. John Doe does not. */
function isSamePerson(one: Name, other: Name): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  return (
    shorter.length > 0 &&
    shorter.every((word) => longer.some((full) => full.startsWith(word) || word.startsWith(full)))
  );
}

export const isAmong = (name: Name, people: Name[]): boolean =>
  people.some((person) => isSamePerson(name, person));

export function namesRecipient(text: string, recipients: Name[]): boolean {
  const isSpelledOut = (name: Name) =>
    name.some((word) => recipients.flat().includes(word) && word.length > 1);
  return capitalisedRuns(text)
    .map(toName)
    .some((name) => isSpelledOut(name) && isAmong(name, recipients));
}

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

/** Whom the mail is for: the full name on its address or, failing that, whoever it greets. */
export function recipientNames(grid: Grid, to: MailAddress[]): Name[] {
  const addressed = to.map(({ name }) => (name.includes("@") ? [] : toName(name)));
  if (addressed.some((name) => name.length > 1)) return addressed;
  const greeted = toName(capitalisedRuns(greetedIn(grid))[0] ?? "");
  const spelledOut = to
    .map(({ address }) => toName(address.split(/[@+]/)[0] ?? ""))
    .filter((name) => name.length > 1);
  return [...addressed, greeted, ...spelledOut].filter((name) => name.length > 0);
}
