import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { isGivenName } from "./given-names";
import { cellAt, cellInColumn, type Grid, lineAt, MAX_LINE_LENGTH, type Place } from "./grid";
import {
  capitalisedRuns,
  HOTEL_NAMES,
  isAmong,
  type Name,
  namesRecipient,
  openingName,
  toName,
  withoutGreeting,
} from "./names";

/** A place where a mail names a person. */
export interface Mention extends Place {
  name: Name;
  isReader: boolean;
  /** Greeted, or named as the one who booked. The mail may still be about someone else. */
  isBystander: boolean;
}

/** These bound the work that one mail can ask for. */
const MAX_CELLS = 1500;
const MAX_MENTIONS = 100;
const MAX_SIGNATURE_LENGTH = 70;
const MAX_NAME_WORDS = 3;

/** Hotels, streets and airports are named after people. */
const PLACE =
  phrases(`^(the|le|la|king|queen|prince), san, santa, saint, st, fort, port, lake, mount, bay, hotels?, inn, resort, suites?
  plaza, lodge, street, avenue, ave, road, rd, drive, boulevard, blvd, way, square, rue, strasse, platz, airport
  station, center, centre, beach
  ^(jw )?(${HOTEL_NAMES}|hilton|marriott|hyatt|wyndham|best western)(?! (h?honors|bonvoy|rewards|member|guest))`);
const STAFF =
  phrases(`cashier, clerk, manager, president, director, officer, ceo, svp, chef, host, concierge, agent, team, desk
  directeur, directrice, direktor*, geschaftsfuhr*, sincerely, regards, cordialement, gru(ss|ß)en?`);
const FROM_A_TITLE =
  /(?<!\p{L})(?:(?:Mrs?|Ms|Miss|Mx|Dr|Mme|Monsieur|Madame|Herrn?|Frau)\.?|^\p{Lu}\.) \p{Lu}.*/u;
/** As a booking system writes it: "BERG/ANNA". */
const SURNAME_FIRST = /^\p{Lu}{3,}\/\p{Lu}{3,}$/u;
const TYPED_IN_LOWER_CASE = /^\p{Ll}+ \p{Ll}+$/u;
/** After these, any two capitalised words are a person, however uncommon the name. */
const PERSON_FOLLOWS =
  /\b(?:guests?|passengers?|passagier|passager|driver|renter|occupants?|travell?ers?|attendees?|holder|member|staying|welcoming|hosting|gast|reisender?|voyageur|titulaire|accueillir)(?: name)?(?: \d)?[: ]*$|\b(?:room|zimmer|chambre) \d[: ]*$/;
/** In a sentence with a member number: "for Ada Okafor", "Ada Okafor, member 123" or "123 (Ada Okafor)". */
const LEADS_TO_OWNER = /(?:\b(?:for|of|fur|von|pour|de) |\d[a-z]? \()$/;
const FOLLOWS_OWNER = /^(?:, | \(|['’]s )/;
const TOWN_AND_POSTCODE = /, \p{Lu}{2} \d{5}\b/u;
const BOOKER = phrases("booked by, booker, arranger, contact, payer, cardholder, gebucht von, reserve par");

/** The name in some capitalised words, when its form, its place or one of its words marks it as one. */
function personIn(run: string, isExpected: boolean, recipients: Name[]): Name | undefined {
  const titled = FROM_A_TITLE.exec(run)?.[0];
  if (namesRecipient(titled ?? run, recipients)) return toName(titled ?? run);
  if (PLACE.test(fold(run))) return undefined;
  if (titled || SURNAME_FIRST.test(run)) return openingName(titled ?? run);
  const words = toName(run);
  const start = words.findIndex(isGivenName);
  if (start >= 0) return words.slice(start, start + MAX_NAME_WORDS);
  const isRelative = words.some((word) => word.length > 1 && recipients.flat().includes(word));
  return isRelative || isExpected ? openingName(run) : undefined;
}

/** A signature has a closing above it, or a job beside or under it. */
export function isSignature(grid: Grid, row: number): boolean {
  return [-1, 0, 1].some((offset) => {
    const line = lineAt(grid, row + offset);
    return line.length <= MAX_SIGNATURE_LENGTH && !/\d/.test(line) && STAFF.test(fold(line));
  });
}

function mentionsAt(grid: Grid, place: Place, recipients: Name[], hasNumber: boolean): Mention[] {
  const cell = cellAt(grid, place.row, place.column).slice(0, MAX_LINE_LENGTH);
  if (TOWN_AND_POSTCODE.test(cell)) return [];
  const text = withoutGreeting(cell);
  const isTypedName = TYPED_IN_LOWER_CASE.test(text) && isGivenName(fold(text).split(" ")[0] ?? "");
  const runs = isTypedName ? [text] : capitalisedRuns(text).flatMap((run) => run.split(", "));
  const headings = [cellAt(grid, place.row, place.column - 1), cellInColumn(grid, place, -1)].map((heading) =>
    heading.slice(-MAX_LINE_LENGTH),
  );
  return runs.flatMap((run, index) => {
    const [before = "", after = ""] = text.split(run);
    const leads = run === text ? headings : [before];
    const isOwner = hasNumber && (LEADS_TO_OWNER.test(fold(before)) || FOLLOWS_OWNER.test(after));
    const isExpected = isOwner || leads.some((lead) => PERSON_FOLLOWS.test(fold(lead)));
    const name = personIn(run, isExpected, recipients);
    const isBystander = (index === 0 && text !== cell) || BOOKER.test(fold(leads[0] ?? ""));
    return name ? [{ ...place, name, isReader: isAmong(name, recipients), isBystander }] : [];
  });
}

/** Everyone whom a mail names, in reading order, the hotel's staff apart. */
export function findPeople(grid: Grid, recipients: Name[], numbers: Place[]): Mention[] {
  const hasNumber = (place: Place) =>
    numbers.some(({ row, column }) => row === place.row && column === place.column);
  return grid
    .flatMap((cells, row) => cells.map((_, column) => ({ row, column })))
    .slice(0, MAX_CELLS)
    .flatMap((place) => mentionsAt(grid, place, recipients, hasNumber(place)))
    .slice(0, MAX_MENTIONS)
    .filter(({ isReader, isBystander, row }) => isReader || isBystander || !isSignature(grid, row));
}
