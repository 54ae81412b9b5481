// Signs that a number is another person's, where no name that we would recognise says so.

import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import type { Figure } from "./figures";
import { cellInColumn, type Grid, shortLine } from "./grid";
import { isAmong, type Name, namesRecipient, toName } from "./names";

const ROWS_ABOVE = 2;

const RELATIVE =
  "(?:son|daughter|child|mother|father|mum|mom|dad|parent|sister|brother|wife|husband|spouse|partner|friend|colleague|boss|client)s?";
const SOMEONE_ELSE =
  phrases(`your ${RELATIVE}(?! [a-z]+ (and|to)\\b), (guest|holder|traveler|traveller|passenger|driver)'s, referring
  (added|listed) as an? ([a-z]+ )?guest, nominee, employee, giftee, gifted to, receiving (account|member)
  (room|zimmer|chambre) [2-9](?![\\d,.]| [a-z]), (second|other) room
  votre (fils|fille|mere|pere|epou[a-z]+|conjointe?|amie?|collegue)
  ihre?[mnrs]? (sohn|tochter|mutter|vater|frau|mann|kolleg)*`);
const HE_OR_SHE = phrases("he, she, him, his, her");
const SOMEONE_ELSES_STAY = new RegExp(
  `\\b${RELATIVE}'s (?:reservation|booking|stay|room|flight|trip|rental|account|member)`,
);
const GUEST_LABEL =
  /^(?:(?:primary |lead |main )?(?:guest|travell?er|passenger|driver|renter)(?: name)?|gast(?:name)?|name des gastes|voyageur) ?:?$/i;
const QUOTES_A_MESSAGE = /^(?:from|von|de) ?: |\b(?:wrote|schrieb|a écrit) ?:$/i;

/** Whether the lines that lead to the figure, from `firstRow` on, are about "your mother", "him" or "room 2". */
export function followsMentionOfAnother(
  grid: Grid,
  { row, column, before, after }: Figure,
  firstRow: number,
): boolean {
  const ownLine = fold(`${before} ${after.split(". ")[0]}`);
  const top = Math.max(1, firstRow, row - ROWS_ABOVE);
  const above = grid.slice(top, row).map((_, down) => fold(shortLine(grid, top + down)));
  const beside = grid[row]?.slice(0, column).map(fold) ?? [];
  return (
    SOMEONE_ELSES_STAY.test(fold(shortLine(grid, 0))) ||
    HE_OR_SHE.test(ownLine) ||
    [...above, ...beside, ownLine].some((line) => SOMEONE_ELSE.test(line))
  );
}

/** What is filled in for "Guest": after its colon, beside it in a row of two, or else under it. */
function guestFields(grid: Grid): string[] {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const [label = "", inline] = cell.split(": ", 2);
      if (!GUEST_LABEL.test(label)) return [];
      return (
        inline ??
        (cells.length === 2 ? cells[column + 1] : undefined) ??
        cellInColumn(grid, { row, column }, 1)
      );
    }),
  );
}

/** Whether a booking's "Guest" field holds another name than the reader's, however it is spelled. */
export function isBookedForAnother(grid: Grid, recipients: Name[]): boolean {
  const guests = guestFields(grid)
    .filter((field) => !/\d/.test(field))
    .map(toName)
    .filter((name) => name.length > 0);
  const includesReader = (guest: Name) =>
    isAmong(guest, recipients) || recipients.some((reader) => isAmong(reader, [guest]));
  return recipients.length > 0 && guests.length > 0 && !guests.some(includesReader);
}

/** Whether the figure stands in a quoted message that the reader did not write, so that its "my" is not theirs. */
export function isQuotedFromAnother(grid: Grid, { row }: Figure, recipients: Name[]): boolean {
  const opening = grid
    .slice(0, row)
    .map((_, above) => shortLine(grid, above))
    .findLast((line) => QUOTES_A_MESSAGE.test(line));
  return opening !== undefined && !namesRecipient(opening, recipients);
}
