import { type Day, daysBetween } from "@/lib/base/dates";
import { findDaysOfYear } from "@/lib/base/written-dates";

/** A purchase is booked within this many days. */
export const DAYS_TO_BOOK = 10;

/** The day, on or shortly before `booked`, that a row's text names. Only one order of day and month can be that near. */
export function mentionedDay(text: string, booked: Day): Day | null {
  const year = Number(booked.slice(0, 4));
  const days = [year, year - 1].flatMap((each) => findDaysOfYear(text.toLowerCase(), each));
  return days.find((day) => day <= booked && daysBetween(day, booked) <= DAYS_TO_BOOK) ?? null;
}

/** After these words a date is the day that a card was used, and not an invoice's or the rent's. */
const CARD_WORDING =
  /\b(?:authori[sz]ed on|che?c?k ?card|purchase|card payment|value date|pos ?\d*|cb|carte|achat|bea|kartenzahlung|debitk|kortk[oö]p|compra)\b|\bpos\d/i;
/** Dates with no separators: "CHECKCARD 0312", "CARTE DU 120326" and "Kortköp 260312". */
const RUN_TOGETHER =
  /(?<=^(?:che?c?kcard|(?:mobile )?purchase) |carte du |kortk[oö]p \d\d)(\d\d)(\d\d)(?:\d\d)?\b/i;

/** The day of a card purchase, where a bank that dates its rows by posting writes it into the text. */
export function purchaseDayIn(descriptor: string, booked: Day): Day | null {
  if (!CARD_WORDING.test(descriptor)) return null;
  return mentionedDay(descriptor.replace(RUN_TOGETHER, " $1/$2"), booked);
}
