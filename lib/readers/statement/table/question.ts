import { AppError } from "@/lib/base/errors";
import { ANSWER_FLAGS, type StatementAnswers, type StatementQuestion, type Topic } from "../answers";
import type { BankRow } from "../statement";
import { rowJson } from "../statement-json";

type Settled = Required<StatementAnswers>;

const PREVIEW_ROWS = 3;

const QUESTIONS: Record<Topic, string> = {
  dateOrder: "Which way round are this file's dates?",
  spending: "Which amounts in this file are money you spent?",
  decimalMark: "Which is the decimal mark in this file's amounts?",
};

const LABELS: Record<Settled[Topic], string> = {
  "day-first": "Day first",
  "month-first": "Month first",
  "year-first": "Year first",
  negative: "The negative ones",
  positive: "The positive ones",
  point: "The point, as in 1,234.50",
  comma: "The comma, as in 1.234,50",
};

const figuresOf = (row?: BankRow) => `${row?.date} ${row?.amountMinor}`;

export const readAlike = (rows: BankRow[], others: BankRow[]): boolean =>
  rows.every((row, at) => figuresOf(row) === figuresOf(others[at]));

/** Throws the question, with a preview, unless every option reads the rows alike. */
export function askIfItMatters<T extends Topic>(
  topic: T,
  options: Settled[T][],
  readAs: (answers: StatementAnswers) => BankRow[],
): void {
  if (options.length < 2) return;
  const readings = options.map((option) => readAs({ [topic]: option }));
  const differs = (at: number) => new Set(readings.map((rows) => figuresOf(rows[at]))).size > 1;
  const shown = [...(readings[0] ?? []).keys()].filter(differs).slice(0, PREVIEW_ROWS);
  if (shown.length === 0) return;
  const choices = options.map((option, index) => ({
    label: LABELS[option],
    answers: { [topic]: option },
    preview: shown.flatMap((at) => readings[index]?.[at] ?? []).map(rowJson),
  }));
  const question: StatementQuestion = { topic, text: QUESTIONS[topic], choices };

  const ways = choices.map(({ preview: [row] }, index) => {
    const example = topic === "dateOrder" ? `on ${row?.date}` : `as ${row?.amount}`;
    return `${ANSWER_FLAGS[topic]} ${options[index]} to read "${row?.description}" ${example}`;
  });
  const message = `${question.text} Pass ${ways.join(", or ")}. In the API, add ${topic}=${options.join("|")}.`;
  throw new AppError("ambiguous", message, { details: { question } });
}
