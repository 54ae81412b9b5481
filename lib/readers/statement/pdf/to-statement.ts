import { millsToDecimal, toMinor } from "@/lib/base/money";
import { foreignAmountIn, withSignOf } from "../amounts";
import type { StatementAnswers } from "../answers";
import { statedPeriod } from "../period";
import type { BankRow, ReadContext, Statement } from "../statement";
import { dateRank, isValueDate } from "../table/headings";
import { askIfItMatters, readAlike } from "../table/question";
import { type Calendar, calendarsOf } from "./calendar";
import type { Line } from "./cells";
import type { PlacedRow } from "./columns";
import { wordsOfRow } from "./description";
import { type AccountKind, currencyOfStatement } from "./facts";
import { type Reconciled, refusal } from "./reconcile";
import { spendingOptions } from "./spending";

export const PDF_LAYOUT = "pdf";

interface Surroundings {
  /** The lines that are no rows, those of this statement first. */
  around: Line[];
  account: string | null;
  kind: AccountKind;
}

/** The day nearer to the purchase comes first: by the headings, or else the earlier. */
function daysOf({ row }: PlacedRow, calendar: Calendar) {
  const days = row.dates.flatMap((date) => calendar.dayOf(date) ?? []);
  const [first = 0, second = first] = (row.header ?? [])
    .filter(({ role, cell }) => role === "date" || isValueDate(cell.text))
    .map(({ cell }) => dateRank(cell.text));
  const [date = "", otherDate = null] =
    first === second ? days.sort() : first > second ? days : days.reverse();
  return {
    date: (row.isFromSummary && calendar.period.until) || date,
    otherDate: row.isFromSummary ? null : otherDate,
  };
}

function toRow(placed: PlacedRow, mills: number, currency: string) {
  const { row, amount } = placed;
  const minor = withSignOf(mills, toMinor(millsToDecimal(Math.abs(mills), currency), currency));
  const before = row.amounts.slice(0, Math.max(0, row.amounts.indexOf(amount)));
  const words = wordsOfRow(placed);
  const abroad = before.find((money) => money.currency && money.currency !== currency);
  const price = abroad ? `${millsToDecimal(abroad.mills, null)} ${abroad.currency}` : words.description;
  return { amountMinor: minor, currency, ...words, original: foreignAmountIn(price, { minor, currency }) };
}

/** Settles the dates and signs of rows that add up. Throws "ambiguous", with a question, rather than guess. */
export function toStatement(
  reconciled: Reconciled,
  { around, account, kind }: Surroundings,
  context: ReadContext,
): Statement {
  const { rows: placed, signings } = reconciled;
  if (placed.some(({ row }) => row.dates.length === 0))
    throw refusal("Some rows of this statement have no date that can be read.");
  const calendars = calendarsOf(
    placed.flatMap(({ row }) => row.dates),
    around,
  );
  if (calendars.length === 0)
    throw refusal(
      "This statement does not say which year its rows are in, or mixes two ways of writing dates.",
    );
  const stated = currencyOfStatement(
    reconciled,
    around.filter(({ index }) => index < (placed[0]?.row.line.index ?? 0)),
  );

  const { answers } = context;
  const earlier = context.recall({ layout: PDF_LAYOUT, account });
  const orders = calendars.map(({ order }) => order);
  const signs =
    answers.spending && signings.length > 1 ? [answers.spending] : spendingOptions(reconciled, kind);
  const dateOrder = orders.find((order) => order === (answers.dateOrder ?? earlier.dateOrder));
  const spending = signs.find((sign) => sign === (answers.spending ?? earlier.spending));

  const calendarOf = (order = dateOrder) =>
    calendars.find((calendar) => calendar.order === order) ?? calendars[0];
  const read = (choice: StatementAnswers): BankRow[] => {
    const calendar = calendarOf(choice.dateOrder);
    const signing =
      signings.find((way) => way.spending === (choice.spending ?? spending ?? signs[0])) ?? signings[0];
    if (!calendar || !signing) return [];
    return placed.map((row, at) => ({
      ...daysOf(row, calendar),
      ...toRow(row, signing.values[at] ?? 0, stated ?? context.currency),
      ...(!stated && { isCurrencyAssumed: true }),
      isPending: false,
      account,
    }));
  };
  if (!dateOrder) askIfItMatters("dateOrder", orders, read);
  if (!spending) askIfItMatters("spending", signs, read);

  const rows = read({});
  const recalled = {
    ...(dateOrder &&
      !answers.dateOrder &&
      orders.some((order) => !readAlike(rows, read({ dateOrder: order }))) && { dateOrder }),
    ...(spending && !answers.spending && signs.length > 1 && { spending }),
  };
  return {
    layout: PDF_LAYOUT,
    rows,
    skipped: [],
    period: statedPeriod([calendarOf()?.period ?? {}], rows),
    inferred: {
      dateOrder: answers.dateOrder && dateOrder,
      spending: signings.length > 1 ? (spending ?? signs[0]) : undefined,
    },
    ...(Object.keys(recalled).length > 0 && { recalled }),
  };
}
