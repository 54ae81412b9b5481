import type { Day } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { findDates } from "@/lib/base/written-dates";
import { cellAt, cellInColumn, type Grid, type Place } from "./grid";

const UNTIL =
  /\b(?:(?<english>(?:valid|good|yours|active|extended|renewed|status) (?:through|thru|until|to)|expires?(?: on)?|expiry(?: date)?|expiration(?: date)?)(?! le)|(?:jusqu['’]au|expire le)|(?:gültig bis|gilt bis|läuft ab am))/i;
const OF_THE_CARD = phrases(
  "status, tier, level, membership, elite, card, statut, carte, *status, mitgliedschaft",
);
const OF_SOMETHING_ELSE =
  phrases(`points?, miles, avios, *meilen, *punkte, offers?, offre, angebot, promo*, e?credits?, funds, night, certificate, award, voucher, rate, sale, link, code, credit
  visa, bonus`);
const MAX_CELL_LENGTH = 300;
const ROWS_OF_A_SUMMARY = 4;

function readDay(text: string, language: Record<string, string | undefined>): Day | null {
  const [dayFirst, monthFirst = dayFirst] = findDates(fold(text.slice(0, 40)))[0]?.days ?? [];
  return (language.english ? monthFirst : dayFirst) ?? null;
}

function expiryAt(grid: Grid, place: Place, numberRow: number): Day | null {
  const cell = cellAt(grid, place.row, place.column).slice(0, MAX_CELL_LENGTH);
  const until = UNTIL.exec(cell);
  if (!until?.groups) return null;
  const subject = fold(
    cell
      .slice(0, until.index + until[0].length)
      .split(/[.!] /)
      .at(-1) ?? "",
  );
  const isBareField = until.index === 0 && Math.abs(place.row - numberRow) <= ROWS_OF_A_SUMMARY;
  const topic = isBareField ? fold(cellAt(grid, place.row, place.column - 1)) : subject;
  if (OF_SOMETHING_ELSE.test(topic) || !(isBareField || OF_THE_CARD.test(subject))) return null;
  const language = until.groups;
  const places = [
    cell.slice(until.index + until[0].length),
    cellAt(grid, place.row, place.column + 1),
    cellInColumn(grid, place, 1),
  ];
  return places.map((text) => readDay(text, language)).find((day) => day !== null) ?? null;
}

/** When the status or the card runs out. Points and offers expire too, and are passed over. */
export function findExpiry(grid: Grid, numberRow: number): Day | null {
  for (const [row, cells] of grid.entries()) {
    for (const column of cells.keys()) {
      const day = expiryAt(grid, { row, column }, numberRow);
      if (day) return day;
    }
  }
  return null;
}
