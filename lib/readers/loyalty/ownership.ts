import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Figure } from "./figures";
import { type Grid, shortLine } from "./grid";
import { isAmong, type Name, namesRecipient, openingName } from "./names";
import { speaksOfAnother } from "./other-guests";
import { isSignature, type Mention } from "./people";
import { followsMentionOfAnother, isBookedForAnother, isQuotedFromAnother } from "./unnamed-others";

interface Scene {
  grid: Grid;
  recipients: Name[];
  addresses: string[];
  people: Mention[];
  /** It is about a stay, or about something that passes between members. */
  mayInvolveOthers: boolean;
  /** The mail's other member numbers. */
  rivals: (Figure & { isSomeoneElses: boolean })[];
}

const MAX_FIELD_WORDS = 6;
const FROM_THE_LAST_YOUR =
  /^.*\b((?:your|you are|you're|my|votre|vous etes|ihre[mnr]?|ihr|deine?|su|tu|tuo|uw)\b.*)$/;
/** "Your traveller's number" and "your points came from account…" give it to a third party. */
const HANDED_ON = /\b(?!member's)[a-z]+'s\b|\b(?:from|by|von)\b/;
/** "The number of your spouse", unlike "the number of your card". */
const OF_YOUR_SOMEONE =
  /\b(?:of your|de votre|ihres) (?!cart?[de]|account|compte|konto|member|mitglied|program|adhesion|new|nouve)[a-z]+[ :]*(?:is|est|ist|lautet)?[ :]*$/;
const GOES_ELSEWHERE = phrases("to, an");
const EARLIER_SENTENCE = /^.*\p{Ll}{4}[.!?] /u;
const SENTENCE_GOES_ON = /^,? \p{Ll}+ \p{Ll}+/u;
const BALANCE = /^[\d,. ]{1,12} (?:points|pts|punkte|miles|avios|meilen)$/i;
const EXCHANGE =
  phrases(`transfer*, moved, gift*, sent you, refer(red|ral)?, invit*, shared?, pool*, friends?, join(ed)?, enter, parrain*
  offert, ubertrag*, geschenkt, eingeladen`);
const THING =
  phrases(`rooms?, beds?, view, rate, plan, package, meals?, type, hotel, property, location, address, city, country
  destination, policy, payment, method, card, status, tier, level, program, requests?, preferences?, *zimmer*, tarif
  adresse, ort, chambre, ville`);
const STAY = phrases(
  "reserv*, booking, buchung*, folio, stay, rooms?, trip, sejour, chambre, aufenthalt, zimmer, flights?, itinerary, boarding, rental, vol, flug",
);

export const speaksOfOthers = (text: string): boolean =>
  [STAY, EXCHANGE].some((words) => words.test(fold(text)));

const sentenceBefore = ({ before }: Figure) => before.replace(EARLIER_SENTENCE, "");

/** The words from "your" to the number, or null when nothing there says "your". */
function afterYour(figure: Figure, label: string): string | null {
  const wordings = [sentenceBefore(figure), label.replace(EARLIER_SENTENCE, "")];
  return wordings.map((wording) => FROM_THE_LAST_YOUR.exec(fold(wording))?.[1]).find(Boolean) ?? null;
}

/** Running text about a transfer or an invitation gives the other party's number as readily as the reader's. */
function isPartyToExchange(figure: Figure, { grid }: Scene): boolean {
  const lead = sentenceBefore(figure).trim();
  const isField = /:$/.test(lead) || lead.split(" ").length <= MAX_FIELD_WORDS;
  const isInSentence = !isField || SENTENCE_GOES_ON.test(figure.after);
  return isInSentence && EXCHANGE.test(fold(`${shortLine(grid, 0)} ${lead} ${figure.after.split(". ")[0]}`));
}

/** What the figure's own words say: true for "your number", false for a third party's, null for neither. */
function signInWording(figure: Figure, label: string, scene: Scene): boolean | null {
  if (scene.addresses.some((address) => fold(figure.before).includes(address))) return true;
  if (OF_YOUR_SOMEONE.test(fold(label))) return false;
  const yours = afterYour(figure, label);
  if (yours?.startsWith("my ") && isQuotedFromAnother(scene.grid, figure, scene.recipients)) return false;
  if (yours !== null && HANDED_ON.test(yours)) return false;
  if (yours !== null && !GOES_ELSEWHERE.test(yours)) return true;
  return isPartyToExchange(figure, scene) && !namesRecipient(figure.before, scene.recipients) ? false : null;
}

/** Whether the mail greets someone else, or names only others, so that its "you" is not the reader. */
function isWrittenToAnother({ row }: Figure, { people, mayInvolveOthers }: Scene): boolean {
  if (people.some(({ isReader }) => isReader)) return false;
  return people.some(
    (person) => person.isBystander || (mayInvolveOthers && person.row > 0 && person.row <= row),
  );
}

/** What the figure's own row says: a name beside it, or a balance, which is shown only to its owner. */
function signBeside(figure: Figure, { grid, people }: Scene): boolean | null {
  const beside = people.filter(({ row }) => row === figure.row);
  if (beside.length > 0) return beside.every(({ isReader }) => isReader);
  return grid[figure.row]?.some((cell) => BALANCE.test(cell)) || null;
}

function isAboutSomeoneUnnamed(figure: Figure, { grid, people, recipients, rivals }: Scene): boolean {
  const reader = people.findLast(
    ({ isReader, isBystander, row }) => isReader && !isBystander && row < figure.row,
  );
  const isReaderListed = reader !== undefined && reader.row > 0;
  return (
    followsMentionOfAnother(grid, figure, (reader?.row ?? 0) + 1) ||
    (!isReaderListed && rivals.length === 0 && isBookedForAnother(grid, recipients))
  );
}

/** What the nearest name says, above the figure and below any other number. */
function signAbove(figure: Figure, { people, rivals }: Scene): boolean | null {
  const top = Math.max(-1, ...rivals.filter(({ row }) => row < figure.row).map(({ row }) => row));
  const above = people.filter(
    ({ row, isReader, isBystander }) =>
      row > top && row < figure.row && !(isReader && (isBystander || row === 0)),
  );
  // A booking carries the number of the first guest on its list.
  return above.find(({ row }) => row === above.at(-1)?.row)?.isReader ?? null;
}

/** Two or three capitalised words that end the line above are a name, unless they are labelled as a thing. */
function isUnderAStrangeName({ row }: Figure, { grid, recipients }: Scene): boolean {
  const [value = "", ...labels] = (row > 2 ? shortLine(grid, row - 1) : "").split(/: | \| /).reverse();
  const isName = openingName(value)?.length === value.split(" ").length && !namesRecipient(value, recipients);
  return isName && !THING.test(fold(labels.join(" "))) && !isSignature(grid, row - 1);
}

function leavesNobodyElse(figure: Figure, scene: Scene): boolean {
  const { grid, people, rivals, mayInvolveOthers } = scene;
  if (!mayInvolveOthers) return true;
  if (rivals.some(({ isSomeoneElses, isMasked }) => !isSomeoneElses && !isMasked)) return false;
  const isReaderAGuest = people.some(({ isReader, isBystander, row }) => isReader && !isBystander && row > 0);
  const isAccountedFor = ({ isReader, row }: Mention) =>
    isReader || rivals.length > 0 || speaksOfAnother(shortLine(grid, row));
  return isReaderAGuest || (people.every(isAccountedFor) && !isUnderAStrangeName(figure, scene));
}

/** With no name for the reader, the first person in the mail stands in. */
function withPresumedReader(scene: Scene): Scene {
  const first = scene.people.find(({ row }) => row > 0)?.name ?? scene.people[0]?.name;
  if (scene.recipients.length > 0 || !first) return scene;
  const people = scene.people.map((person) => ({ ...person, isReader: isAmong(person.name, [first]) }));
  return { ...scene, people, recipients: [first] };
}

/**
 * The ways to mention another person's number have no end, so the burden of proof lies the other way:
 * a number is the reader's when the mail ties it to them, or when it leaves nobody else to own it.
 */
export function isShownAsReaders(figure: Figure, label: string, given: Scene): boolean {
  const scene = withPresumedReader(given);
  const worded = signInWording(figure, label, scene);
  if (worded !== null) return worded && !isWrittenToAnother(figure, scene);
  const beside = signBeside(figure, scene);
  if (beside !== null) return beside;
  return (
    !isAboutSomeoneUnnamed(figure, scene) && (signAbove(figure, scene) ?? leavesNobodyElse(figure, scene))
  );
}
