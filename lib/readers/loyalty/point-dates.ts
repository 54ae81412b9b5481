// The days that a program's mail gives: when points lapse, when they last moved, and when a credit ends.
import { findAmounts } from "@/lib/base/amounts";
import type { Day } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { anyOf, exactly, opening, phrases } from "@/lib/base/word-list";
import { findComingDay, findDates } from "@/lib/base/written-dates";
import { cellAt, cellInColumn, type Grid, lineAt, sentencesOf, shortLine } from "./grid";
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
  phrases(`expir(e|es|ing|y|ation|ent|eront)( date)?, lapse, (valid|good|used) (through|thru|until), (valid|good) to, runs? out
  be (forfeited|lost), verfall(en|t), gultig bis, valables? jusqu'au, caducan`);
/** A sale says this too, so it dates only a credit that the reader is known to hold. */
const USE_BY = phrases(
  "(used?|redeem(ed)?|book(ed)?|travel|stay|begin|completed?)( it| them)? (by|before|on or before)",
);
const NOT_ENGLISH = phrases("vos, votre, ihre?, verfall*, gultig, letzte, derniere, caducan, le, am");
const POINTS = new RegExp(`(?:\\b${UNIT}|skymiles|meilen|punkte)\\b`);
const NOT_THE_BALANCE = phrases(
  "offers?, bonus, promo*, sale, buy, double, status, tier, elite, offre, angebot, card, rate",
);
/** These count only in the clause about the points: "If you don't earn, your points expire" is a warning. */
const DENIED = phrases("earn, qualifying, never, not(?! let), don't(?! let), won't, no");
const CLAUSE_END = /[,;] (?=\D)/;
const KEEP_YOUR_POINTS = `to (?:keep|extend) your (?:[\\w,]+ ){0,3}${UNIT}`;
/** The day by which the reader must act, said before or after what is at stake. */
const ACT_BY = [
  `\\b(?:by|before) (.{6,24}?),? ${KEEP_YOUR_POINTS}`,
  `\\b${KEEP_YOUR_POINTS}.{0,80}? (?:by|before) (.{6,24})`,
  `\\b(?:by|before) (.{6,24}?),? (?:or )?your (?:[\\w,]+ ){0,3}${UNIT} will (?:expire|lapse|be lost|be forfeited)\\b`,
].map((source) => new RegExp(source));
const COUNT_BEFORE_A_DAY = new RegExp(`^[\\d,.]+(?: ${UNIT})? on `);
const BARE_END = exactly("expires( on)?, (expiry|expiration)( date)?");
const BALANCE_FIELD = new RegExp(
  `^(?:\\w+ ){0,2}${UNIT}(?: balance)?[:| ]+[\\d,.]+$|^(?:\\w+ ){0,2}balance[:| ]+[\\d,.]+ ${UNIT}$`,
);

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
const GIVEN = anyOf("you have, you've (earned|received|got), we('ve| have) (issued|added|deposited)");
/** Words that may stand between "your" and the credit. In "your points for a free night" they lead away from it. */
const MODIFIERS = String.raw`(?: (?!(?:for|into|to|with|and|or|on|next|first|\d+(?:st|nd|rd|th))\b)\S+){0,4}`;
const HELD = new RegExp(`\\b(?:your|ihre?|votre|${GIVEN})${MODIFIERS} $`);
/** Adverts call any night free. One that was issued has a name, such as "award", or a word that says so. */
const ANY_FREE_TIME = exactly("free nights?, free (rental )?days?, nuit gratuite");
const ISSUED = new RegExp(`\\b(?:${GIVEN}|issued|deposited|added|unused|expir)`);
const FIELD_OF_A_CREDIT = phrases("amount, value, number, code, balance, details");
/** Longer than a currency's code. */
const A_WORD = /[a-z]{4}/;
const ON_CONDITION = phrases("(when|if|after|once) you");
const ADVERTISED = phrases(
  "earn, get, win, apply, claim, could, chance, when you, if you, after you, offer, register, buy, gift, unlock, enjoy",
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
  const dateFields = values
    .map((value) => value.replace(COUNT_BEFORE_A_DAY, ""))
    .filter((value) => findDates(value.slice(0, DATE_WITHIN))[0]?.start === 0);
  return (isLabel ? dateFields : [rest]).map((each) => dayIn(each, dating, text)).find(Boolean) ?? null;
}

function endIn(sentence: Sentence, dating: Dating, words = ENDS): Day | null {
  const ends = words.exec(sentence.text);
  if (!ends) return null;
  const rest = sentence.text.slice(ends.index, ends.index + DATE_WITHIN);
  const day = dayAfter(ends, sentence, dating) ?? findComingDay(rest, dating.sentOn);
  return day && day >= dating.sentOn ? day : null;
}

/** Whether what ends in this sentence is the points. A bare "Expires" is about the field above it. */
function endsPoints({ row, text }: Sentence, grid: Grid): boolean {
  if (BARE_END.test(text.split(":")[0] ?? "")) return BALANCE_FIELD.test(fold(shortLine(grid, row - 1)));
  const subject = text.slice(0, Math.max(0, text.search(ENDS)));
  const clauses = subject.split(CLAUSE_END);
  const own = clauses.slice(clauses.findLastIndex((clause) => POINTS.test(clause))).join(" ");
  return POINTS.test(own) && !DENIED.test(own) && !NOT_THE_BALANCE.test(subject) && !CREDIT.test(subject);
}

/** The earliest day on which the mail says that points lapse. */
export function findPointsExpiry(dating: Dating): Day | null {
  const days = sentencesIn(dating.grid).flatMap((sentence) => {
    const { text } = sentence;
    const actBy = ACT_BY.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    const day = actBy ? dayIn(actBy, dating, text) : null;
    return day ?? ((endsPoints(sentence, dating.grid) && endIn(sentence, dating)) || []);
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

/** "Voucher code: AB12" goes on about the same voucher. */
const startsAnother = ({ text }: Sentence, noun: string) =>
  CREDIT.test(text) && !(text.startsWith(noun) && FIELD_OF_A_CREDIT.test(text));

/** Whether the mail calls the credit the reader's, or lists it as an account does: its name, then only a sum or a date. */
function isHeld({ row, text }: Sentence, credit: RegExpExecArray, grid: Grid): boolean {
  const lead = text.slice(0, credit.index);
  const [untilItsEnd = ""] = text.slice(credit.index + credit[0].length).split(ENDS);
  if (ADVERTISED.test(lead) || ON_CONDITION.test(untilItsEnd)) return false;
  if (HELD.test(lead)) return !ANY_FREE_TIME.test(credit[0]) || ISSUED.test(text);
  const isListed = !/[a-z]/.test(lead) && !A_WORD.test(untilItsEnd.replace(FIELD_OF_A_CREDIT, ""));
  const isNamed = !ANY_FREE_TIME.test(credit[0]) || ISSUED.test(fold(shortLine(grid, row)));
  return isListed && isNamed && !ADVERTISED.test(fold(`${lineAt(grid, row - 1)} ${text}`));
}

/** Free nights, vouchers and credits that the reader holds, with the day on which each ends. */
export function findCredits(dating: Dating): Credit[] {
  const sentences = sentencesIn(dating.grid);
  const credits = sentences.flatMap((sentence, index) => {
    const { row, text, written } = sentence;
    const credit = CREDIT.exec(text);
    if (!credit || !isHeld(sentence, credit, dating.grid)) return [];

    const following = sentences.slice(index + 1, index + 1 + 3 * ROWS_OF_A_CREDIT);
    const next = following.findIndex(
      (other) => other.row > row + ROWS_OF_A_CREDIT || startsAnother(other, credit[0]),
    );
    const about = [sentence, ...following.slice(0, next < 0 ? undefined : next)];
    const expiresOn = about
      .filter(
        (each) =>
          each === sentence ||
          !(POINTS.test(each.text.split(ENDS)[0] ?? "") || /offer|status/.test(each.text)),
      )
      .map((each) => endIn(each, dating) ?? endIn(each, dating, USE_BY))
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
