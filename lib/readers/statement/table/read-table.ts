import { AppError } from "@/lib/base/errors";
import { simplify } from "@/lib/base/text";
import { type StatementAnswers, statementAnswersSchema, type Topic } from "../answers";
import { statedPeriod } from "../period";
import type { ReadContext, Statement } from "../statement";
import { dateOrders } from "./date-order";
import { decimalMarks } from "./decimal-mark";
import { pointing, signedByDirection } from "./directions";
import { readEntries } from "./entries";
import type { GridRow } from "./grid";
import { findLayout, type Layout } from "./layout";
import { localeOf } from "./locale";
import { askIfItMatters, readAlike } from "./question";
import { findSections, type Section } from "./sections";
import { type Spending, signedBySpending, spendingSigns } from "./spending-sign";
import { periodInTitle } from "./title-period";
import { accountOf, toRows } from "./to-rows";

const MAX_SECTIONS = 500;
const TOPICS = statementAnswersSchema.keyof().options;

/** Stays the same when a spreadsheet reorders the columns or changes their case. */
function nameOfLayout({ headings }: Section, layout: Layout): string {
  const names = headings.map(simplify).filter(Boolean).sort();
  const positions = [layout.dates[0], layout.amount, layout.descriptions[0]].map((column) => column?.index);
  return (names.length > 0 ? names : positions).join();
}

function readSection(section: Section, layout: Layout, context: ReadContext): Statement {
  const name = nameOfLayout(section, layout);
  const { entries: written, voided, skipped } = readEntries(section, layout);
  const [first] = written;
  if (!first) return { layout: name, rows: [], skipped };

  const directed = signedByDirection(written, layout);
  const entries = directed ?? written;
  const { answers } = context;
  const earlier = context.recall({ layout: name, account: accountOf(first, layout) });
  const evidence = { entries, layout, section, locale: localeOf(entries, layout) };

  const isDirected = directed !== null && !layout.isUnheadedPair;
  const habits = layout.app?.habits;
  const known: Spending | undefined = isDirected ? "negative" : (answers.spending ?? habits?.spending);
  const optionsFor = {
    spending: ({ spending }: StatementAnswers) => (known ? [known] : spendingSigns(evidence, spending)),
    dateOrder: ({ dateOrder }: StatementAnswers) =>
      dateOrders(evidence, answers.dateOrder ?? dateOrder ?? habits?.dateOrder),
    decimalMark: ({ decimalMark }: StatementAnswers) =>
      decimalMarks(entries, layout, evidence.locale, answers.decimalMark ?? decimalMark),
  };
  const signs = optionsFor.spending(earlier);
  const orders = optionsFor.dateOrder(earlier);
  const marks = optionsFor.decimalMark(earlier);

  const read = (choice: StatementAnswers, from = entries) => {
    const { spending = signs[0], dateOrder = orders[0], decimalMark = marks[0] } = choice;
    return toRows(signedBySpending(from, spending ?? "negative"), layout, {
      dateOrder: dateOrder ?? "day-first",
      decimalMark: decimalMark ?? "point",
      currency: context.currency,
    });
  };
  const rowsAs = (choice: StatementAnswers) => read(choice).filter((row) => "date" in row);
  askIfItMatters("dateOrder", orders, rowsAs);
  askIfItMatters("decimalMark", marks, rowsAs);
  askIfItMatters("spending", signs, rowsAs);

  const results = read({});
  const rows = results.filter((row) => "date" in row);
  const wasDecisive = (topic: Topic) =>
    earlier[topic] !== undefined &&
    optionsFor[topic](earlier)[0] === earlier[topic] &&
    optionsFor[topic]({}).some(
      (option) => option !== earlier[topic] && !readAlike(rows, rowsAs({ [topic]: option })),
    );
  const recalled = TOPICS.filter(wasDecisive).map((topic) => [topic, earlier[topic]]);
  const signedVoid = isDirected ? voided.map((entry) => pointing(entry, entry.direction ?? "out")) : voided;
  return {
    layout: name,
    app: layout.app?.name,
    holder: layout.statedHolder,
    card: layout.card,
    rows,
    voided: read({}, signedVoid).filter((row) => "date" in row),
    period: statedPeriod([periodInTitle(section.above, orders[0] ?? "day-first")], rows),
    ...(recalled.length > 0 && { recalled: Object.fromEntries(recalled) }),
    skipped: [...skipped, ...results.filter((row) => "reason" in row)].sort((a, b) => a.line - b.line),
    inferred: {
      // The sign is kept even when nobody was asked: next month's file may hold nothing but a refund.
      spending: isDirected ? undefined : signs[0],
      dateOrder: answers.dateOrder && orders[0],
      decimalMark: answers.decimalMark && marks[0],
    },
  };
}

/** Reads every table of a file, such as the sheets of a workbook, as one statement. */
export function readTables(grids: GridRow[][], context: ReadContext): Statement {
  const found = grids.flatMap(findSections);
  if (found.length === 0) {
    throw new AppError(
      "unreadable",
      "This does not look like a bank export: no row has a date and an amount.",
    );
  }
  if (found.length > MAX_SECTIONS)
    throw new AppError("too_large", `This file has over ${MAX_SECTIONS} tables.`);
  // Beside a table with a header, a sheet without one is a summary.
  const headed = found.filter(({ isRecognised }) => isRecognised);
  const statements = (headed.length > 0 ? headed : found).flatMap((section) => {
    const layout = findLayout(section);
    return layout ? readSection(section, layout, context) : [];
  });
  const rows = statements.flatMap((statement) => statement.rows);
  return {
    layout: statements[0]?.layout ?? "",
    app: statements[0]?.app,
    holder: statements[0]?.holder,
    card: statements.length === 1 ? statements[0]?.card : undefined,
    inferred: statements[0]?.inferred,
    recalled: statements.find(({ recalled }) => recalled)?.recalled,
    period: statedPeriod(
      statements.flatMap(({ period }) => period ?? []),
      rows,
    ),
    rows,
    voided: statements.flatMap(({ voided = [] }) => voided),
    skipped: statements.flatMap(({ skipped }) => skipped),
  };
}
