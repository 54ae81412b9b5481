import { AppError } from "@/lib/base/errors";
import { type DateOrder, type WrittenDate, YEAR_LAST_ORDERS } from "@/lib/base/written-dates";
import { parseDateCell, parseHeadedDate } from "../dates";
import * as clues from "./date-clues";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import type { Locale } from "./locale";
import type { Section } from "./sections";

const YEAR_DAYS = 365;
const DATES_IN_TITLE = /\d\d?[/.-]\d\d?[/.-]\d{4}/g;

interface DateEvidence {
  entries: Entry[];
  layout: Layout;
  locale: Locale;
  section: Section;
}

const fits = (dates: WrittenDate[]) => (order: DateOrder) => dates.every((date) => date[order]);

/** The orders under which every date exists. Balance lines count too. */
function possibleOrders(layout: Layout): DateOrder[] {
  const cells = [...new Set(layout.dates.flatMap(({ values }) => values))];
  const dates = cells.flatMap((cell) => parseHeadedDate(cell) ?? []);
  const yearLast = dates.filter((date) => YEAR_LAST_ORDERS.some((order) => date[order]));
  const yearFirst = (["year-first"] as const).filter(fits(dates));
  if (yearFirst.length > 0) return [...YEAR_LAST_ORDERS.filter(fits(dates)), ...yearFirst];

  const orders = YEAR_LAST_ORDERS.filter(fits(yearLast));
  if (orders.length > 0) return orders;
  const [dayFirst, monthFirst] = YEAR_LAST_ORDERS.map((order) =>
    cells.find((cell) => {
      const date = parseHeadedDate(cell);
      return date && YEAR_LAST_ORDERS.filter((other) => date[other]).join() === order;
    }),
  );
  throw new AppError(
    "unreadable",
    `This file mixes day-first dates ("${dayFirst}") with month-first ones ("${monthFirst}"). A spreadsheet may have changed some: import the bank's original file.`,
  );
}

/** 26/03/15 starts with its year in East Asia, or where the rows would otherwise be years apart. */
function weighYearFirst(orders: DateOrder[], { entries, locale }: DateEvidence): DateOrder[] {
  const others = orders.filter((order) => order !== "year-first");
  if (others.length === 0 || others.length === orders.length) return orders;
  if (locale.language === "east-asian") return ["year-first"];
  const spansYears = (order: DateOrder) => clues.spanOf(clues.daysUnder(entries, order)) >= YEAR_DAYS;
  if (spansYears("year-first") || !others.every(spansYears)) return others;
  return clues.daysUnder(entries, "year-first").length > 2 ? ["year-first"] : orders;
}

/** "Period: 01/03/2026 - 31/03/2026" */
function byTitle({ above }: Section): DateOrder | null {
  const written = above.flatMap(({ cells }) => cells.join(" ").match(DATES_IN_TITLE) ?? []);
  return unanimous(YEAR_LAST_ORDERS.filter(fits(written.flatMap((text) => parseDateCell(text) ?? []))));
}

/** Any one of the weaker clues can mislead, so none may speak against the others. */
function unanimous(votes: (DateOrder | null)[]): DateOrder | null {
  const [only, ...others] = new Set(votes.filter((vote) => vote !== null));
  return only && others.length === 0 ? only : null;
}

/** The one order that the table's dates are in, or the several that only the user can choose between. */
export function dateOrders(evidence: DateEvidence, answer?: DateOrder): DateOrder[] {
  const { entries, layout, locale, section } = evidence;
  const possible = possibleOrders(layout);
  if (answer && possible.includes(answer)) return [answer];

  const orders = weighYearFirst(possible, evidence);
  const readsAlike = entries.every(({ date }) => new Set(orders.map((order) => date[order])).size === 1);
  if (readsAlike) return orders.slice(0, 1);
  if (orders.includes("year-first")) return orders;

  const order =
    clues.byHeading(layout) ??
    clues.byDots(entries, layout) ??
    clues.bySecondDate(entries) ??
    byTitle(section) ??
    unanimous([clues.byDescriptions(entries), clues.bySequence(entries), clues.byCountry(entries, locale)]);
  return order ? [order] : orders;
}
