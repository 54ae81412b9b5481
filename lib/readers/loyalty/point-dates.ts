// The days that a program's mail gives: when points lapse, when they last moved, and when a credit ends.
import { findAmounts } from "@/lib/base/amounts";
import type { Day } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { anyOf, opening, phrases } from "@/lib/base/word-list";
import { findComingDay, findDates } from "@/lib/base/written-dates";
import { cellAt, cellInColumn, type Grid, lineAt, sentencesOf } from "./grid";
import type { Credit } from "./report";
import { UNIT } from "./vocabulary";

export interface Dating {
  grid: Grid;
  sentOn: Day;
  isDayFirst: boolean;
}

interface Sentence {
  row: number;
  written: string;
  text: string;
  /** The cells beside and under it, where a field has its value. */
  values: string[];
}

const MAX_ROWS = 400;
const MAX_SENTENCE_LENGTH = 400;
const DATE_WITHIN = 45;
const ROWS_OF_A_CREDIT = 4;
const ROWS_OF_ACTIVITY = 12;
const MAX_CREDITS = 10;

const ENDS =
  phrases(`expir(e|es|ing|y|ation|ent|eront)( date)?, lapse, (valid|good) (through|thru|until|to), (use|redeem|book|travel)( it)? by
  be forfeited, verfall(en|t), gultig bis, valables? jusqu'au, caducan`);
const NOT_ENGLISH = phrases("vos, votre, ihre?, verfall*, gultig, letzte, derniere, caducan, le, am");
const POINTS = new RegExp(`(?:\\b${UNIT}|skymiles|meilen|punkte)\\b`);
const NOT_THE_BALANCE =
  phrases(`offers?, bonus, promo*, sale, earn, buy, double, status, tier, elite, qualifying, never, not, don't
  won't, no, offre, angebot, card, rate`);
const KEEP_BY = new RegExp(`\\b(?:by|before) (.{6,24}?),? to (?:keep|extend) your (?:[\\w,]+ ){0,3}${UNIT}`);

const LAST_ACTIVITY =
  phrases(`(last|latest|most recent) ((qualifying|account|eligible|earning) )?(activity|stay|flight|rental|transaction)
  derniere activite, letzte aktivitat`);
const MOVED = new RegExp(
  `\\byou(?:'ve| have)?(?: just)? (?:earned|redeemed|collected|spent|used) [\\d,.]+ (?:\\w+ ){0,3}${UNIT}|\\d (?:\\w+ ){0,3}${UNIT} (?:have been|has been|were) (?:credited|posted|added|redeemed)|\\bwe(?:'ve| have) (?:credited|added) [\\d,.]+ (?:\\w+ ){0,3}${UNIT}`,
);
/** A sum over a time says nothing of the day. */
const OVER_TIME = phrases(
  "if, when, once, after, could, would, year, so far, since, lifetime, to date, total, quarter, in 20\\d\\d, month",
);
const ACTIVITY_HEADING = opening(
  "(your )?((recent|account|points|miles|mileage) )+(activity|transactions), =activity",
);

const CREDIT =
  phrases(`free night( (award|certificate|reward))?s?, (award|reward) night certificate, companion (certificate|voucher|fare)
  e-?credit, (future )?(flight|travel|trip) (credit|voucher|funds?|certificate), (upgrade )?voucher, free (rental )?days?
  suite (night|upgrade) awards?, gutschein, nuit gratuite`);
const HELD = new RegExp(
  `\\b${anyOf("your, you have, you've (earned|received|got), we('ve| have) (issued|added), ihre?, votre")}\\b`,
);
const ADVERTISED = phrases(
  "earn, get, win, apply, could, chance, when you, if you, after you, offer, register, buy, gift, unlock, enjoy",
);

function sentencesIn(grid: Grid): Sentence[] {
  return grid.slice(0, MAX_ROWS).flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const values = [cellAt(grid, row, column + 1), cellInColumn(grid, { row, column }, 1)].map(fold);
      return sentencesOf(cell).map((whole) => {
        const written = whole.slice(0, MAX_SENTENCE_LENGTH);
        return { row, written, text: fold(written), values };
      });
    }),
  );
}

function dayIn(text: string, { isDayFirst }: Dating, context: string): Day | null {
  const [dayFirst, monthFirst = dayFirst] = findDates(text.slice(0, DATE_WITHIN))[0]?.days ?? [];
  return (isDayFirst || NOT_ENGLISH.test(context) ? dayFirst : monthFirst) ?? null;
}

/** The day after these words, or in the field that they label. */
function dayAfter(words: RegExpExecArray, { text, values }: Sentence, dating: Dating): Day | null {
  const rest = text.slice(words.index + words[0].length);
  const isLabel = /^(?: (?:date|on|am|le))?[ :]*$/.test(rest);
  const dateFields = values.filter((value) => findDates(value.slice(0, DATE_WITHIN))[0]?.start === 0);
  return (isLabel ? dateFields : [rest]).map((each) => dayIn(each, dating, text)).find(Boolean) ?? null;
}

function endIn(sentence: Sentence, dating: Dating): Day | null {
  const ends = ENDS.exec(sentence.text);
  if (!ends) return null;
  const rest = sentence.text.slice(ends.index, ends.index + DATE_WITHIN);
  const day = dayAfter(ends, sentence, dating) ?? findComingDay(rest, dating.sentOn);
  return day && day >= dating.sentOn ? day : null;
}

/** The earliest day on which the mail says that points lapse. */
export function findPointsExpiry(dating: Dating): Day | null {
  const days = sentencesIn(dating.grid).flatMap((sentence) => {
    const { text } = sentence;
    const keepBy = KEEP_BY.exec(text)?.[1];
    if (keepBy) return dayIn(keepBy, dating, text) ?? [];
    const subject = text.slice(0, Math.max(0, text.search(ENDS)));
    const isOfPoints = POINTS.test(subject) && !NOT_THE_BALANCE.test(subject) && !CREDIT.test(subject);
    return (isOfPoints && !/\b(?:use|redeem|book|travel) by/.test(text) && endIn(sentence, dating)) || [];
  });
  return days.sort()[0] ?? null;
}

/** The dated rows under "Recent activity". */
function listedActivity(dating: Dating): Day[] {
  const { grid } = dating;
  const heading = grid
    .slice(0, MAX_ROWS)
    .findIndex((_, row) => row > 0 && ACTIVITY_HEADING.test(fold(lineAt(grid, row))));
  const rows = heading < 0 ? [] : grid.slice(heading + 1, heading + ROWS_OF_ACTIVITY);
  return rows.flatMap((cells) => {
    const hasCount = cells.some((cell) => /^[+-]?[1-9][\d,. ]*(?: [a-z]+)?$/i.test(cell));
    return hasCount ? cells.flatMap((cell) => dayIn(fold(cell), dating, "") ?? []) : [];
  });
}

/** The last day on which the mail shows points earned or spent. */
export function findActivity(dating: Dating): Day | null {
  const { sentOn } = dating;
  const sentences = sentencesIn(dating.grid);
  const stated = sentences.flatMap((sentence) => {
    const label = LAST_ACTIVITY.exec(sentence.text);
    return (label && dayAfter(label, sentence, dating)) || [];
  });
  const moved = sentences
    .filter(({ text }) => MOVED.test(text) && !OVER_TIME.test(text))
    .map(({ text }) => dayIn(text.slice(findDates(text)[0]?.start), dating, text) ?? sentOn);
  const dated = [...stated, ...listedActivity(dating)];
  return (
    (dated.length > 0 ? dated : moved)
      .filter((day) => day <= sentOn)
      .sort()
      .at(-1) ?? null
  );
}

/** Free nights, vouchers and credits that the reader holds, with the day on which each ends. */
export function findCredits(dating: Dating): Credit[] {
  const sentences = sentencesIn(dating.grid);
  const credits = sentences.flatMap((sentence, index) => {
    const { row, text, written } = sentence;
    const credit = CREDIT.exec(text);
    if (!credit) return [];
    const lead = text.slice(0, credit.index);
    const isListed = /^[^a-z]*$/.test(lead) && text.length <= credit.index + credit[0].length + DATE_WITHIN;
    const isUnderOffer = !HELD.test(lead) && ADVERTISED.test(fold(`${lineAt(dating.grid, row - 1)} ${text}`));
    if (ADVERTISED.test(lead) || isUnderOffer || !(isListed || HELD.test(lead))) return [];

    const following = sentences.slice(index + 1, index + 1 + 3 * ROWS_OF_A_CREDIT);
    const next = following.findIndex(
      (other) => other.row > row + ROWS_OF_A_CREDIT || CREDIT.test(other.text),
    );
    const about = [sentence, ...following.slice(0, next < 0 ? undefined : next)];
    const expiresOn = about
      .filter(
        (each) =>
          each === sentence ||
          !(POINTS.test(each.text.split(ENDS)[0] ?? "") || /offer|status/.test(each.text)),
      )
      .map((each) => endIn(each, dating))
      .find(Boolean);
    if (!expiresOn) return [];
    const [sum] = about.flatMap((each) =>
      findAmounts(each.written).flatMap(({ currency, start, end }) =>
        currency ? each.written.slice(start, end).trim() : [],
      ),
    );
    const noun = written.slice(credit.index, credit.index + credit[0].length);
    return { name: sum ? `${noun} (${sum})` : noun, expiresOn };
  });
  // A subject and a heading repeat what the body says more fully.
  const fullest = credits.toSorted((a, b) => b.name.length - a.name.length);
  return fullest
    .filter((credit, index) =>
      fullest
        .slice(0, index)
        .every(
          (other) => other.expiresOn !== credit.expiresOn || !fold(other.name).includes(fold(credit.name)),
        ),
    )
    .slice(0, MAX_CREDITS);
}
