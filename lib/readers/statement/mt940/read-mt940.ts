import { sumOf } from "@/lib/base/collections";
import { addDays, type Day, daysBetween, makeDay, monthOf } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { formatMoney } from "@/lib/base/money";
import { currencyOf, foreignAmountIn, minorOf, withSignOf } from "../amounts";
import { checkRowCount } from "../limits";
import { cutOff } from "../markup";
import { statedPeriod } from "../period";
import type { BankRow, ReadContext, SkippedRow, Statement } from "../statement";
import { accountName, cleanText, joinDistinct, payeeAndNote } from "../text";
import { detailsOf } from "./details";
import { fieldsOf } from "./fields";

/** One statement of one account. A file often has one for each day. */
interface Message {
  account: string;
  /** An interim report (MT942) has no balances, and names its currency in field 34F. */
  currency?: string;
  opening?: string;
  closing?: string;
  entries: { lines: string[]; details: string[] }[];
}

const BALANCE = /^\s*([CD])(\d{6})([A-Z]{3})?\s*(\d+[,.]?\d*)/;
/** Value date, booking day, direction, the currency's third letter, amount, kind and references. */
const ENTRY =
  /^\s*(\d{6})(\d{4}| {4})?([RE]?)([CD])[A-Z]? ?(\d{1,15}(?:[,.]\d*)?)(?![\d,.])(?:[A-Z][A-Z\d ]{3})?(.*)/;
const CURRENCY_AFTER_ACCOUNT = /(?<=[\d ])[A-Z]{3}$/;

function messagesOf(text: string): Message[] {
  const messages: Message[] = [];
  let count = 0;
  for (const { tag, lines } of fieldsOf(text)) {
    const [value = ""] = lines;
    let message = messages.at(-1);
    const opens = tag === "25" || tag.startsWith("60");
    if (!message || (opens && (message.closing || message.entries.length > 0))) {
      message = { account: message?.account ?? "", entries: [] };
      checkRowCount(messages.push(message));
    }
    if (tag.startsWith("25")) message.account = value.trim();
    else if (tag === "34F") message.currency = value.slice(0, 3);
    else if (tag.startsWith("60")) message.opening = value;
    else if (tag.startsWith("62")) message.closing = value;
    else if (tag === "61") count += Math.sign(message.entries.push({ lines, details: [] }));
    // After the closing balance it is a message to the holder.
    else if (tag === "86" && !message.closing) message.entries.at(-1)?.details.push(...lines);
    checkRowCount(count);
  }
  return messages;
}

/** Banks that reckon interest in months of thirty days write 30 February. */
function dayOf(year: number, monthAndDay: string): Day | null {
  const [month, day] = [Number(monthAndDay.slice(0, 2)), Number(monthAndDay.slice(2))];
  const first = makeDay(year, month, 1);
  return (
    makeDay(year, month, day) ?? (first && month === 2 && day > 28 && day <= 30 ? monthOf(first).to : null)
  );
}

const fullDayOf = (digits: string) => dayOf(2000 + Number(digits.slice(0, 2)), digits.slice(2));

/** The booking day has no year, and around New Year it is not in that of the value date. */
function dayNear(valued: Day, monthAndDay: string): Day | undefined {
  const days = [-1, 0, 1].flatMap((offset) => dayOf(Number(valued.slice(0, 4)) + offset, monthAndDay) ?? []);
  return days.sort((a, b) => Math.abs(daysBetween(valued, a)) - Math.abs(daysBetween(valued, b)))[0];
}

function minorIn(figure: string, isOut: boolean, currency: string): number | null {
  const amount = {
    figure: figure.replace(".", ",").replace(/,$/, ""),
    sign: null,
    direction: null,
    currency,
  };
  const size = minorOf(amount, currency, "comma");
  return size && withSignOf(isOut ? -1 : 1, size);
}

function balanceOf(field: string | undefined, currency: string) {
  const [, mark, digits = "", , figure] = BALANCE.exec(field ?? "") ?? [];
  return { day: fullDayOf(digits), minor: figure ? minorIn(figure, mark === "D", currency) : null };
}

function toRow({ lines: [first = "", ...more], details }: Message["entries"][number], currency: string) {
  const [, valueDate = "", bookingDay = "", prefix, mark, figure, references = ""] = ENTRY.exec(first) ?? [];
  const valued = fullDayOf(valueDate);
  // RC undoes a credit, so the money goes out.
  const minor = figure ? minorIn(figure, (mark === "D") !== (prefix === "R"), currency) : null;
  if (!valued || minor === null) return null;
  const { payee, note, label } = detailsOf(details);
  const [name, text, kind] = [payee, note, label].map((part) => cleanText(part ?? ""));
  const fallback = cleanText(more.join(" ")) || kind || cleanText(references.replace(/NONREF|\/\/.*/g, ""));
  return {
    date: dayNear(valued, bookingDay) ?? valued,
    otherDate: valued,
    amountMinor: minor,
    currency,
    description: joinDistinct([name, text]) || fallback,
    ...payeeAndNote(name, text),
    bankLabel: joinDistinct([kind, prefix === "R" ? "Reversal" : ""], " · ") || null,
    isPending: prefix === "E",
    original: foreignAmountIn([...more, ...details].join(""), { minor, currency }),
  };
}

function checkBalances(message: Message, rows: BankRow[], currency: string): void {
  const [opening, closing] = [balanceOf(message.opening, currency), balanceOf(message.closing, currency)];
  if (message.opening && !message.closing) throw cutOff();
  // Some exports have zeros in place of balances.
  if (opening.minor === null || closing.minor === null || (!opening.minor && !closing.minor)) return;
  const gap = closing.minor - opening.minor - sumOf(rows.map(({ amountMinor }) => amountMinor));
  if (gap === 0) return;
  throw new AppError(
    "unreadable",
    `The statement of ${closing.day} in this file does not add up: its rows and its balances differ by ${formatMoney({ minor: Math.abs(gap), currency })}. Download it again, with no filter.`,
  );
}

/** Reads SWIFT MT940 statements, and MT942 reports, which share their entries. */
export function readMt940(text: string, context: ReadContext): Statement {
  const skipped: SkippedRow[] = [];
  let line = 0;
  const statements = messagesOf(text).map((message) => {
    const named = [message.opening, message.closing].map((field) => BALANCE.exec(field ?? "")?.[3]);
    const codes = [...named, message.currency, CURRENCY_AFTER_ACCOUNT.exec(message.account)?.[0]];
    const stated = codes.map((code) => currencyOf(code ?? "")).find(Boolean);
    const [currency, account] = [stated ?? context.currency, accountName(message.account)];
    const rows = message.entries.flatMap((entry): BankRow[] => {
      const row = toRow(entry, currency);
      line += 1;
      if (row) return [{ ...row, account, ...(!stated && { isCurrencyAssumed: true }) }];
      const text = cleanText([...entry.lines, ...entry.details].join(" "));
      skipped.push({
        line,
        reason: "Its date or amount (field 61) is unreadable.",
        isUnreadable: true,
        text,
      });
      return [];
    });
    if (rows.length === message.entries.length) checkBalances(message, rows, currency);
    const [opened, until] = [message.opening, message.closing].map((field) => balanceOf(field, currency).day);
    // The opening balance bears the day of the statement before, or that of this one's first row.
    const from =
      opened && (opened === until || rows.some(({ date }) => date <= opened) ? opened : addDays(opened, 1));
    return { account, rows, from, until };
  });
  const rows = statements.flatMap((statement) => statement.rows);
  return { layout: "mt940", rows, skipped, period: statedPeriod(statements, rows) };
}
