// Signs that a number is another person's, where no name that we would recognise says so.
import type { Figure } from "./figures";
import { anyWord, fold, type Grid, shortLine } from "./grid";
import { isAmong, type Name, namesRecipient, toName } from "./names";

const ROWS_OF_A_PASSAGE = 3;

const RELATIVE =
  "(?:son|daughter|child|mother|father|mum|mom|dad|parent|sister|brother|wife|husband|spouse|partner|friend|colleague|boss|client)s?";
const SOMEONE_ELSE = anyWord(
  `he|she|him|his|her(?! majesty)|your ${RELATIVE}(?! [a-z]+ (?:and|to)\\b)`,
  "nominee|employee|giftee|gifted to|receiving (?:account|member)|(?:room|zimmer|chambre) [2-9](?![\\d,.]| [a-z])|(?:second|other) room",
  "votre (?:fils|fille|mere|pere|epou\\w+|conjointe?|amie?|collegue)",
  "ihre?[mnrs]? (?:sohn|tochter|mutter|vater|frau|mann|kolleg)\\w*",
);
const SOMEONE_ELSES_STAY = new RegExp(`\\b${RELATIVE}'s (?:reservation|booking|stay|room|account|member)`);
const GUEST_FIELD =
  /^(?:(?:primary |lead |main )?(?:guest|travell?er)(?: name)?|gast(?:name)?|name des gastes|voyageur)(?: ?: | \| |: \| )([^|\d]+)$/i;
const QUOTES_A_MESSAGE = /^(?:from|von|de) ?: |\b(?:wrote|schrieb|a écrit) ?:$/i;

/** Whether the lines that lead to the figure, from `firstRow` on, are about "your mother", "him" or "room 2". */
export function followsMentionOfAnother(grid: Grid, { row }: Figure, firstRow: number): boolean {
  const rows = Array.from({ length: ROWS_OF_A_PASSAGE }, (_, up) => row - up);
  return (
    SOMEONE_ELSES_STAY.test(fold(shortLine(grid, 0))) ||
    rows.some((each) => each >= Math.max(1, firstRow) && SOMEONE_ELSE.test(fold(shortLine(grid, each))))
  );
}

/** Whether a booking's "Guest" field holds another name than the reader's, however it is spelled. */
export function isBookedForAnother(grid: Grid, recipients: Name[]): boolean {
  const guests = grid
    .map((_, row) => toName(GUEST_FIELD.exec(shortLine(grid, row))?.[1] ?? ""))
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
