import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Figure } from "./figures";
import { cellAt, cellInColumn, type Grid, lastWords, MAX_LINE_LENGTH } from "./grid";
import { capitalisedRuns, isAmong, type Name, namesRecipient, openingName, toName } from "./names";
import { isBookedForAnother } from "./unnamed-others";

const ROWS_OF_A_GUEST = 8;
const ROWS_OF_A_FIELD = 2;
const ROWS_TO_A_HEADING = [1, 2, 3];
const MAX_COLUMNS = 6;

const NAME_FIELD =
  /(?:^|\b(?=guest|passenger))(?:(?:primary |lead |main )?(?:guest|passenger|passagier|passager|driver|renter)s?(?: ?#?\d)?(?: names?)?|(?:member |travell?er )?name|travell?er(?: \d)?|(?:haupt)?gast(?:name)?(?: \d)?|name des gaste?s|nom(?: du (?:client|voyageur))?|client|voyageur)(?: ?: ?|$)/i;
const MADE_FOR =
  /\b(?:(?:made|reserved|reservation|booked|booking|room|stay|prepared|confirmed) for|added|in the name of|on behalf of|au nom de|(?:réservation|séjour) (?:pour|de)|(?:buchung|reservierung|gebucht) für):? /i;
const JOINS_THE_STAY =
  / (?:(?:has been|was) added|will (?:be )?(?:join|stay|check|shar|arriv|accompan)|is (?:staying|joining|travel|sharing|checking))/;
const ANOTHER_GUEST =
  phrases(`(additional|second|2nd|other|another|accompanying|extra|fellow|co)[ -](guest|travell?er|occupant|adult|member|passenger|driver)s?
  (guest|passenger) ?#?[2-9], sharer, sharing with, travell?ing with, travel companion, recipient, referred by, referrer
  invited by, your guest
  points (were |have been )?((transferred|sent|gifted|shared) )?(to|from|with)(?= member| account|$)
  transferred (to|from), mitreisende*, begleit(ung|person), (weitere|zweite)r? gast, gast [2-9], empfanger(in)?
  accompagna(nt|teur|trice)e?, (deuxieme|second|autre) (client|voyageur|occupant), beneficiaire, filleule?, parrain`);
/** Adverts mention these too ("refer a friend"), so they count only as "your friend" or as a field. */
const RELATION = "(?:companion|colleague|friend|spouse|partner|wife|husband|roommate)";
const A_RELATION = new RegExp(
  `\\byour ${RELATION}\\b(?! [a-z]+ (?:and|to)\\b)|(?:^|\\| )${RELATION}(?:'s)?(?: name| member|:| \\||$)`,
);
const THIRD_PERSON = phrases("his, her, their, son numero, seine");
const SECOND_PERSON = /\b(?:your|votre|ihre?|deine?|my)\b(?![^.]*\b(?:for|pour|fur|with)\b)/;
const POSSESSIVE = /(\p{Lu}\p{L}+)['’]s /u;
/** Four letters, so that "Mr." and "No." end nothing. */
const EARLIER_SENTENCE = /^.*[a-z]{4}[.!] /;
const LABELS_A_MEMBER = /member|mitglied|membre|flyer|number|#/i;
const SENTENCE = /^.{41,}/;
const BEFORE_AN_ASIDE = /^(.*?)(?: \(|, |: )[^(,]*$/;

const GUESTS = phrases(
  "guests?, travell?ers?, occupants?, check[ -]?in, voyageurs?, arrivee, gast, gaste, anreise, passengers?, passagiere?, passagers?, drivers?, renter",
);

export const speaksOfGuests = (text: string): boolean => GUESTS.test(fold(text));

const isNameHeading = (cell: string) => cell !== "" && cell.replace(NAME_FIELD, "") === "";

/** The name that a cell gives as the guest's: after "Guest:", beside it or under it, or in a sentence about the stay. */
function guestIn(grid: Grid, row: number, column: number): Name | undefined {
  const cell = cellAt(grid, row, column).slice(0, MAX_LINE_LENGTH);
  const field = NAME_FIELD.exec(cell) ?? MADE_FOR.exec(cell);
  const named =
    field && openingName(cell.slice(field.index + field[0].length) || cellAt(grid, row, column + 1));
  if (named) return named;
  const [lead, rest] = cell.split(JOINS_THE_STAY);
  if (rest !== undefined) return openingName(capitalisedRuns(lead ?? "").at(-1) ?? "");
  const isTableRow = grid[row]?.some((other) => /\d{3}/.test(other));
  const reach = isTableRow ? ROWS_TO_A_HEADING : [1];
  return reach.some((up) => isNameHeading(cellInColumn(grid, { row, column }, -up)))
    ? openingName(cell)
    : undefined;
}

/** "John's Honors number" or "John Smith (member 123…)": a name in the same breath as the figure. */
function adjoiningName({ before }: Figure): Name | undefined {
  const owner = toName(POSSESSIVE.exec(before)?.[1] ?? "");
  if (owner.length > 0) return owner;
  const lead = BEFORE_AN_ASIDE.exec(before)?.[1] ?? "";
  const last = capitalisedRuns(lead).at(-1);
  return last && lead.endsWith(last) && LABELS_A_MEMBER.test(before.slice(lead.length))
    ? openingName(last)
    : undefined;
}

interface Surroundings {
  grid: Grid;
  recipients: Name[];
  /** Whom a booking greets by a full name. "Your number" is theirs. */
  greeted: Name | undefined;
  isAboutGuests: boolean;
  /** The reader's last number before this one. What stands above it was about that one. */
  previous: Figure | undefined;
}

export const speaksOfAnother = (text: string): boolean =>
  ANOTHER_GUEST.test(fold(text)) || A_RELATION.test(fold(text));

/** What one row at or above the figure says about whose it is. Null when it says nothing. */
function signInRow(
  figure: Figure,
  row: number,
  { grid, recipients, isAboutGuests }: Surroundings,
): boolean | null {
  const cells = (grid[row] ?? []).slice(0, MAX_COLUMNS);
  const guest = cells.map((_, column) => guestIn(grid, row, column)).find(Boolean);
  if (guest && recipients.length > 0) return !isAmong(guest, recipients);

  const lead = row === figure.row ? [...cells.slice(0, figure.column), figure.before] : cells;
  const line = lead.join(" | ").slice(-MAX_LINE_LENGTH);
  // Further up, only a heading or a field counts, not a passing mention in a sentence.
  const signs = figure.row - row <= 1 ? line : (line.split(":")[0] ?? "").replace(SENTENCE, "");
  if (row > 0 && speaksOfAnother(signs)) return true;
  if (namesRecipient(line, recipients)) return false;
  const isBesideAName = row === figure.row && lead.some((cell) => openingName(cell));
  return isAboutGuests && recipients.length > 0 && isBesideAName ? true : null;
}

/** A booking says "your number" to its guest, who need not be the one that it was sent to. */
function isUnderAnotherGuest({ row }: Figure, { grid, recipients }: Surroundings): boolean {
  const top = Math.max(1, row - ROWS_OF_A_GUEST);
  const guests = grid.slice(top, row + 1).flatMap((cells, down) =>
    cells.slice(0, MAX_COLUMNS).flatMap((_, column) => {
      const name = guestIn(grid, top + down, column);
      return name ? { isReader: isAmong(name, recipients), distance: row - top - down } : [];
    }),
  );
  const nearest = guests.at(-1);
  if (!nearest || recipients.length === 0) return isBookedForAnother(grid, recipients);
  return (
    !nearest.isReader && (nearest.distance <= ROWS_OF_A_FIELD || !guests.some(({ isReader }) => isReader))
  );
}

/** Looks at the figure's own label, then walks up to the nearest sign of whose it is. */
export function belongsToSomeoneElse(figure: Figure, label: string, surroundings: Surroundings): boolean {
  const { recipients, greeted, previous, isAboutGuests } = surroundings;
  const isStranger = (name?: Name) =>
    name !== undefined && recipients.length > 0 && !isAmong(name, recipients);
  const wording = fold(lastWords(label, 7)).replace(EARLIER_SENTENCE, "");
  const isYours = SECOND_PERSON.test(wording);
  const adjoining = adjoiningName(figure);
  if (adjoining && recipients.length > 0 && !isYours) return isStranger(adjoining);
  if (THIRD_PERSON.test(wording) || speaksOfAnother(wording)) return true;
  if (isYours) return isStranger(greeted) || isUnderAnotherGuest(figure, surroundings);

  const top = Math.min(figure.row, Math.max((previous?.row ?? -1) + 1, figure.row - ROWS_OF_A_GUEST));
  for (let row = figure.row; row >= top; row--) {
    const sign = signInRow(figure, row, surroundings);
    if (sign !== null) return sign;
  }
  // One person books under one number, so a second in a booking is another guest's.
  const isSecond = previous !== undefined && !previous.isMasked && previous.value !== figure.value;
  return isStranger(greeted) || (isAboutGuests && isSecond);
}
