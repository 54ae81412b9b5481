import type { Day } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { findDates } from "@/lib/base/written-dates";
import { cellAt, cellInColumn, type Grid, type Place, shortLine } from "./grid";

const UNTIL =
  /\b(?:(?<english>(?:valid|good|yours|active|extended|renewed|status) (?:through|thru|until|to)|expires?(?: on)?|expiry(?: date)?|expiration(?: date)?)(?! le)|(?:jusqu['’]au|expire le)|(?:gültig bis|gilt bis|läuft ab am))/i;
const OF_THE_CARD = phrases(
  "status, tier, level, membership, elite, card, statut, carte, *status, mitgliedschaft",
);
const OF_SOMETHING_ELSE =
  phrases(`points?, miles, avios, *meilen, *punkte, offers?, offre, angebot, promo*, e?credits?, funds, night, certificate, award, voucher, rate, sale, link, code, credit
  visa, bonus`);
const MAX_CELL_LENGTH = 300;

interface CardPlace {
  grid: Grid;
  /** The rows that show its number or its tier. */
  rows: number[];
  isDayFirst: boolean;
}

function readDay(text: string, isDayFirst: boolean): Day | null {
  const [dayFirst, monthFirst = dayFirst] = findDates(fold(text.slice(0, 40)))[0]?.days ?? [];
  return (isDayFirst ? dayFirst : monthFirst) ?? null;
}

/** A bare "Expires" is about what stands next to it, unless the whole mail is about something else. */
function isFieldOfCard({ grid, rows }: CardPlace, { row, column }: Place): boolean {
  const topics = [cellAt(grid, row, column - 1), shortLine(grid, 0)];
  return (
    rows.some((other) => Math.abs(other - row) <= 1) &&
    !topics.some((topic) => OF_SOMETHING_ELSE.test(fold(topic)))
  );
}

function expiryAt(card: CardPlace, place: Place): Day | null {
  const { grid } = card;
  const cell = cellAt(grid, place.row, place.column).slice(0, MAX_CELL_LENGTH);
  const until = UNTIL.exec(cell);
  if (!until?.groups) return null;
  const subject = fold(
    cell
      .slice(0, until.index + until[0].length)
      .split(/[.!] /)
      .at(-1) ?? "",
  );
  const isOfCard =
    (until.index === 0 && isFieldOfCard(card, place)) ||
    (OF_THE_CARD.test(subject) && !OF_SOMETHING_ELSE.test(subject));
  if (!isOfCard) return null;
  const isDayFirst = card.isDayFirst || !until.groups.english;
  const places = [
    cell.slice(until.index + until[0].length),
    cellAt(grid, place.row, place.column + 1),
    cellInColumn(grid, place, 1),
  ];
  return places.map((text) => readDay(text, isDayFirst)).find((day) => day !== null) ?? null;
}

/** When the status or the card runs out. Points and offers expire too, and are passed over. */
export function findExpiry(card: CardPlace): Day | null {
  for (const [row, cells] of card.grid.entries()) {
    for (const column of cells.keys()) {
      const day = expiryAt(card, { row, column });
      if (day) return day;
    }
  }
  return null;
}
