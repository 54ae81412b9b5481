// A balance needs a sign that it is the reader's: a label that says so, or a place among their own details.
import { fold } from "@/lib/base/text";
import { anyOf, exactly, opening, phrases } from "@/lib/base/word-list";
import { cellAt, cellInColumn, MAX_LINE_LENGTH, type Place, sentencesOf, shortLine } from "./grid";
import { speaksOfBooking } from "./labels";
import { namesRecipient } from "./names";
import { MAX_BALANCE } from "./report";
import type { Survey } from "./survey";
import { FIRMNESS } from "./tier-wording";
import { NAME_WORDS, PROGRAM_NAME, UNIT } from "./vocabulary";

const ROWS_OF_A_SUMMARY = 4;

const COUNT = String.raw`(\d{1,3}(?:[,.' ]\d{3}){1,2}|\d{1,8})(?![.,]?\d)`;
const OWN = `(?:(?!more)(?:${anyOf(NAME_WORDS)}|${PROGRAM_NAME}|award|redeemable) ?){0,3}`;
const POINTS = `(?:${OWN}${UNIT}|skymiles)`;
const AS_OF = String.raw`(?: \(?(?:as (?:of|at)|on|au|am|zum) [^:|]{4,24}?\)?)?`;
const DATED = `${POINTS} as (?:of|at) [^:|]{4,24}`;
const BALANCE = anyOf(`((points?|miles?|mileage|avios|account) )?balance, solde( de (points|miles))?( actuel)?
  (punkte|meilen|konto)stand, (punkte|meilen)guthaben, saldo( de (puntos|avios|millas))?`);
const NAMED = `(?:(?:your|my|votre|ihr|tu|su) )?(?:(?:current|new|total|available|closing|ending|aktueller) )?${OWN}`;

const VALUE = new RegExp(`^${COUNT}( ${POINTS})?\\*?$`);
const LABEL = new RegExp(
  `^(?:${NAMED}${BALANCE}|(?:(?:available|current|your|my) ){1,2}${POINTS}|${POINTS} available|${DATED})${AS_OF} ?:?$`,
);
/** These head a price or a distance just as well. */
const WEAK_LABEL = new RegExp(`^(?:total )?${OWN}(?:${UNIT}|reward-punkte|pramienmeilen)(?: to date)? ?:?$`);
const BARE_BALANCE = exactly("((your|new|current|total|account) )?balance, solde, saldo");
const FIELD = new RegExp(`^(.{3,70}?):? ${COUNT}( ${POINTS})?${AS_OF}[.!*]?$`);
const OPENING = "^(?:[^,]{2,30}, ){0,2}";
const SENTENCES = [
  `${OPENING}(?=your|votre|ihr|tu|su)${NAMED}${BALANCE}${AS_OF} (?:is|stands at|est de|betragt|es de)(?: now| currently)?:? ${COUNT}(?: ${POINTS}\\b|[.!]?$)`,
  `${OPENING}(?:you(?: now| currently| still)? have|you've got|your account (?:now )?(?:has|holds)|vous avez|vous disposez de|sie haben)(?: a (?:balance|total) of)? ${COUNT} ${POINTS}(?:[.!]?$|,? (?:in your account|available|as of|to (?:spend|use|redeem)|and they|which|sur votre compte|auf ihrem konto))`,
  `\\bbring(?:s|ing) your ${OWN}(?:${BALANCE}|total) to ${COUNT} ${POINTS}`,
].map((source) => new RegExp(source));
const SUPPOSED = phrases("if, when, once, imagine, say, suppose, could, would, example, apply, si, wenn");
const OFFERED =
  phrases(`earn, get, bonus, offer, up to, from, win, buy, redeem, only, per night, each way, needed, required
  example, sample, after`);
const SUMMARY_HEADING = phrases(
  "account, summary, statement, snapshot, balance, activity, glance, konto*, compte",
);
/** Under a figure, these make it a price or a prize. */
const TERMS = opening("after, when, per, a night, (one|each)[ -]way, round[ -]?trip");

const countIn = (written: string) => Number(written.replace(/\D/g, ""));

interface Candidate {
  balance: number;
  isLabelled: boolean;
}

const showsTier = ({ tiers }: Survey, row: number) =>
  tiers.some((tier) => tier.row === row && tier.firmness >= FIRMNESS.standingAlone);

/** Whether a row shows the reader's name or tier, or is one of `numberRows`. */
function isPersonal(survey: Survey, row: number, numberRows: number[]): boolean {
  const { grid, recipients } = survey;
  return (
    row > 0 &&
    (numberRows.includes(row) || showsTier(survey, row) || namesRecipient(shortLine(grid, row), recipients))
  );
}

/** In the header strip: beside the reader's details, or stacked between two of them. */
function isInStrip(survey: Survey, place: Place, numberRows: number[]): boolean {
  const { row } = place;
  const isInPriceList = [-1, 1].some(
    (offset) => VALUE.exec(fold(cellInColumn(survey.grid, place, offset)))?.[2],
  );
  if (isInPriceList && !numberRows.includes(row)) return false;
  const personal = (offset: number) => isPersonal(survey, row + offset, numberRows);
  // Beside a passenger's name, a booking gives the price of an award.
  const isInBooking = [0, row - 1, row + 1].some((near) => speaksOfBooking(shortLine(survey.grid, near)));
  if (isInBooking && !showsTier(survey, row)) return false;
  if (survey.grid[row]?.length === 1)
    return personal(-1) && (numberRows.includes(row + 1) || showsTier(survey, row + 1));
  // "Gold | 30,000 points" with nobody's details near it is a rung of the ladder of tiers.
  const isNearReader = [-1, 0, 1].some(
    (offset) =>
      numberRows.includes(row + offset) ||
      namesRecipient(shortLine(survey.grid, row + offset), survey.recipients),
  );
  return personal(0) && isNearReader;
}

/** Among the account's own fields: near its number, and under no heading about something else. */
function isInSummary(survey: Survey, row: number, numberRows: number[]): boolean {
  const { grid, mail } = survey;
  if (speaksOfBooking(mail.subject)) return numberRows.includes(row) && showsTier(survey, row);
  const isOtherHeading = (cells: string[], at: number) => {
    const text = fold(shortLine(grid, at));
    const isField = cells.length > 1 || /[\d:]/.test(text) || WEAK_LABEL.test(text);
    return !isField && !SUMMARY_HEADING.test(text) && !isPersonal(survey, at, numberRows);
  };
  return numberRows.some(
    (start) =>
      Math.abs(start - row) <= ROWS_OF_A_SUMMARY &&
      !grid.slice(start + 1, row).some((cells, down) => isOtherHeading(cells, start + 1 + down)),
  );
}

function candidateAt(survey: Survey, place: Place, numberRows: number[]): Candidate | null {
  const { grid } = survey;
  const { row, column } = place;
  const cell = fold(cellAt(grid, row, column).slice(0, MAX_LINE_LENGTH));
  if (!/\d/.test(cell)) return null;
  for (const sentence of sentencesOf(cell)) {
    const match = SENTENCES.map((pattern) => pattern.exec(sentence)).find(Boolean);
    if (match?.[1] && !SUPPOSED.test(sentence.slice(0, match.index + match[0].length)))
      return { balance: countIn(match[1]), isLabelled: true };
  }

  const [value, field] = [VALUE.exec(cell), FIELD.exec(sentencesOf(cell).at(-1) ?? "")];
  const [count, unit] = value?.slice(1) ?? field?.slice(2) ?? [];
  if (!count) return null;
  const balance = countIn(count);
  const labels = value ? labelsAround(survey, place) : [field?.[1] ?? ""];
  const isSummary = isInSummary(survey, row, numberRows);
  // A folio has a balance too, which is money.
  if (labels.some((label) => LABEL.test(label) && (unit || isSummary || !BARE_BALANCE.test(label))))
    return { balance, isLabelled: true };

  const isOffered = (offset: number) =>
    !isPersonal(survey, row + offset, numberRows) && OFFERED.test(fold(shortLine(grid, row + offset)));
  if (labels.some((label) => WEAK_LABEL.test(label)))
    return isSummary &&
      !TERMS.test(fold(shortLine(grid, row + 1))) &&
      ![-2, -1, 0].some((up) => row + up > 0 && isOffered(up))
      ? { balance, isLabelled: false }
      : null;
  const isCaptioned = labels
    .slice(0, 2)
    .some((label) => OFFERED.test(label) || /earned|used|paid|expir/.test(label));
  return value && unit && !isCaptioned && isInStrip(survey, place, numberRows)
    ? { balance, isLabelled: false }
    : null;
}

/** To the left, above, and below, where what is below has no value of its own. */
function labelsAround({ grid }: Survey, place: Place): string[] {
  const isValue = (text: string) => VALUE.test(fold(text));
  const left = cellAt(grid, place.row, place.column - 1);
  const above = place.row > 1 ? cellInColumn(grid, place, -1) : "";
  // In a list of values over captions, the text above is the caption of the value before.
  const isCaptionAbove =
    isValue(cellInColumn(grid, place, -2)) && !/\p{L}/u.test(cellInColumn(grid, place, -3));
  const below = isValue(cellInColumn(grid, place, 2)) ? "" : cellInColumn(grid, place, 1);
  const isRowOfItsOwn = grid[place.row]?.length === 2 && /\p{L}{3}/u.test(left) && !/\d/.test(left);
  return (isRowOfItsOwn ? [left] : [left, isCaptionAbove ? "" : above, below]).map((text) =>
    fold(text.slice(0, MAX_LINE_LENGTH)),
  );
}

/** `numberRows` are where the mail shows the reader's number. Two balances that differ give none. */
export function findBalance(survey: Survey, numberRows: number[]): number | null {
  const numbers = survey.figures
    .filter(({ label }) => label.kind === "member")
    .map(({ value }) => Number(value));
  const candidates = survey.grid
    .flatMap((cells, row) =>
      cells.flatMap((_, column) => candidateAt(survey, { row, column }, numberRows) ?? []),
    )
    .filter(({ balance }) => balance <= MAX_BALANCE && !numbers.includes(balance));
  const labelled = candidates.filter(({ isLabelled }) => isLabelled);
  const balances = new Set((labelled.length > 0 ? labelled : candidates).map(({ balance }) => balance));
  const [balance = null] = balances;
  return balances.size === 1 ? balance : null;
}
