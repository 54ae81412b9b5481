import { addDays, type Day, makeDay } from "@/lib/base/dates";
import { monthNamed } from "@/lib/base/months";
import { fold, simplify } from "@/lib/base/text";
import { opening, wordSet } from "@/lib/base/word-list";
import { servicesWith } from "@/lib/catalog/payment-services";
import { accountName } from "./text";

const LONGEST_NAME = 200;
/** A file is named after the day of its download, which may be this long after its rows. */
const DAYS_TO_DOWNLOAD = 45;

const RANDOM_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<![a-z\d])(?=\d*[a-f])[\da-f]{12,}(?![a-z\d])/g;
const COPY_NUMBER = /\(\d+\)/g;
const IBAN = /(?<![a-z\d])[a-z]{2}\d\d[a-z]{0,4}\d{10,26}(?!\d)/;
const MARKED_NUMBER = /(?:(?<![a-z])x+|\*|ending(?:[ _-]in)?|acct|account|card)[ _-]?(\d{4,5})(?!\d)/g;
const YEAR = "(?:19|20)\\d\\d";
const [MONTH, DAY] = ["(?:0[1-9]|1[0-2])", "(?:0[1-9]|[12]\\d|3[01])"];
const TIME = "(?:[01]\\d|2[0-3])[0-5]\\d(?:[0-5]\\d(?:\\d{3})?)?";
const FULL_DATE = new RegExp(
  String.raw`(?<!\d)(?:${YEAR}\D?${MONTH}\D?${DAY}|${DAY}\D?${DAY}\D?${YEAR})(?:\D?${TIME})?(?!\d)`,
  "g",
);
const IS_YEAR = new RegExp(`^${YEAR}$`);
/** Seconds or milliseconds since 1970. */
const TIMESTAMP = /^1[4-9]\d{8}(?:\d{3})?$/;
const COUNTER = /(?<![a-z])(?:no|nr|part|page)\W?\d+|(?<!\d)00\d\d(?!\d)/g;
const SHORT_ID = /(?<![a-z\d])(?=[a-f]*\d)[\da-f]{6,}(?![a-z\d])/g;
const COPY_WORDS = wordSet("copy, of, kopie, copie, copia");

const WALLETS = servicesWith("account").map(({ name, spellings }) => ({ name, start: opening(spellings) }));

function baseOf(name: string): string {
  const last = name.split(/[/\\]/).at(-1) ?? "";
  return fold(last.slice(0, LONGEST_NAME)).replace(/\.\w{2,4}$/, "");
}

/** Whether four digits can be a day or a month of the file's own time, in any order. */
function isDateOf(digits: string, { from, until }: { from: Day; until: Day }): boolean {
  const [a, b] = [Number(digits.slice(0, 2)), Number(digits.slice(2))];
  const [first, last] = [`${from.slice(0, 7)}-01`, addDays(until, DAYS_TO_DOWNLOAD)];
  const years = [from, until, last].map((day) => Number(day.slice(0, 4)));
  const days = years.flatMap((year) => [makeDay(year, a, b), makeDay(year, b, a)]);
  return [...days, makeDay(2000 + a, b, 1), makeDay(2000 + b, a, 1)].some(
    (day) => day !== null && day >= first && day <= last,
  );
}

/**
 * The account whose number a file's name holds, as in "Visa4417_20260930.csv". Dates, times and download
 * counters are no such number, and nor is one of several.
 */
export function accountInName(name: string, period: { from: Day; until: Day }): string | null {
  const base = baseOf(name).replace(COPY_NUMBER, " ");
  const iban = IBAN.exec(base)?.[0];
  if (iban) return accountName(iban);

  const plain = base.replace(RANDOM_ID, " ");
  const undated = plain.replace(FULL_DATE, " ");
  const mayBeDate = (digits: string) =>
    IS_YEAR.test(digits) || (undated === plain && digits.length === 4 && isDateOf(digits, period));
  const marked = [...undated.matchAll(MARKED_NUMBER)].map(([, digits = ""]) => digits);
  const bare = (undated.replace(COUNTER, " ").match(/\d+/g) ?? []).filter(
    (digits) => digits.length === 4 || (digits.length >= 8 && !TIMESTAMP.test(digits)),
  );
  const [number, ...others] = new Set([...marked, ...bare].filter((digits) => !mayBeDate(digits)));
  return number && others.length === 0 ? accountName(number) : null;
}

/** The payment service that a name begins with: "Venmo", for "VenmoStatement_May.csv". */
export function walletInName(name: string): string | null {
  const words = simplify(baseOf(name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")));
  return WALLETS.find(({ start }) => start.test(words) || start.test(words.replace(" ", "")))?.name ?? null;
}

/** What stays of a file's name from one month's download to the next. */
export function stemOfName(name: string): string {
  const words =
    baseOf(name)
      .replace(RANDOM_ID, " ")
      .replace(SHORT_ID, " ")
      .match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !monthNamed(word) && !COPY_WORDS.has(word)).join(" ");
}
