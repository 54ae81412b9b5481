import { simplify } from "@/lib/base/text";
import { exactly, listOf } from "@/lib/base/word-list";
import type { StatementAnswers } from "../answers";
import type { AppName, BankRow } from "../statement";
import { type Column, cellAt } from "./column";
import type { GridRow } from "./grid";

// Exports of budgeting apps. Their tables are read as any other, and then give what the user added to each row.

/** A row's cell under a heading, in its simplified form. */
type Cells = (heading: string) => string;

interface App {
  name: AppName;
  /** Its export has all of these, and may have more. */
  headings: string;
  merchant: string;
  note: string;
  /** What its exports never vary in. */
  habits: StatementAnswers;
  tagsOf(cells: Cells): string[];
  /** `isAccount` tells the names of the file's accounts. */
  isTransfer(cells: Cells, isAccount: (name: string) => boolean): boolean;
}

const TRANSFER_CATEGORY = exactly(
  "transfers?, transfer for cash spending, credit card payment, balance adjustments?, buy, sell",
);
const BALANCE_ADJUSTMENT = exactly("(reconciliation|manual) balance adjustment");
const YNAB_TRANSFER = /^Transfer ?: /;
const HASHTAG = /(?<!\S)#([^\s#]+)/g;
/** Mint puts spaces between labels, and within one of its own. */
const MINT_LABEL = /Tax Related|[^\s,]+/g;
/** YNAB's "Split (1/2)" and "(Split 1/2)", and Actual's "(SPLIT 1 OF 2)". */
const PART_OF_SPLIT = /^\(?split \(?(\d+)(?:\/| of )(\d+)\) ?/i;
const HEAD_OF_SPLIT = /^\(SPLIT INTO \d+\)/;

const byCategory: App["isTransfer"] = (cells) => TRANSFER_CATEGORY.test(simplify(cells("category")));

const APPS: App[] = [
  {
    name: "Monarch",
    headings: "date, merchant, category, account, original statement, notes, amount",
    merchant: "merchant",
    note: "notes",
    habits: { spending: "negative" },
    tagsOf: (cells) => cells("tags").split(","),
    isTransfer: byCategory,
  },
  {
    name: "Mint",
    headings: "date, description, original description, amount, transaction type, category, account name",
    merchant: "description",
    note: "notes",
    habits: { dateOrder: "month-first" },
    tagsOf: (cells) => cells("labels").match(MINT_LABEL) ?? [],
    isTransfer: byCategory,
  },
  {
    name: "YNAB",
    headings: "account, flag, date, payee, memo, outflow, inflow",
    merchant: "payee",
    note: "memo",
    habits: {},
    tagsOf: (cells) => [cells("flag")],
    isTransfer: (cells) =>
      YNAB_TRANSFER.test(cells("payee")) || BALANCE_ADJUSTMENT.test(simplify(cells("payee"))),
  },
  {
    name: "Actual",
    headings: "account, date, payee, notes, category, amount, cleared",
    merchant: "payee",
    note: "notes",
    habits: { spending: "negative" },
    tagsOf: (cells) => [...cells("notes").matchAll(HASHTAG)].map(([, tag = ""]) => tag),
    // A transfer's payee is the other account. A shop's own card may bear its name, but a purchase has a category.
    isTransfer: (cells, isAccount) =>
      (isAccount(cells("payee")) && cells("payee") !== cells("account") && !cells("category")) ||
      BALANCE_ADJUSTMENT.test(simplify(cells("notes"))),
  },
];

export interface AppExport extends App {
  columns: Map<string, Column>;
  account?: Column;
}

export function appExportOf(all: Column[]): AppExport | undefined {
  const columns = new Map(all.map((column) => [simplify(column.heading), column]));
  const app = APPS.find(({ headings }) => listOf(headings).every((heading) => columns.has(heading)));
  return app && { ...app, columns, account: columns.get("account") ?? columns.get("account name") };
}

/** Actual gives a split a row of its own, with no amount, above its parts. */
export const headsASplit = (row: GridRow, app?: AppExport): boolean =>
  app !== undefined && HEAD_OF_SPLIT.test(cellAt(row, app.columns.get(app.note)));

type Additions = Pick<BankRow, "accountTitle" | "merchant" | "userNote" | "tags" | "isTransfer" | "splitId">;

/** What the user added to each of these rows, which are in the file's order. */
export function additionsTo(rows: GridRow[], app: AppExport): Additions[] {
  const accounts = new Set(app.account?.values.filter(Boolean));
  let split = { id: 0, key: "", parts: new Set<string>() };
  return rows.map((row) => {
    const cells: Cells = (heading) => cellAt(row, app.columns.get(heading));
    const [accountTitle, isTransfer] = [
      cellAt(row, app.account),
      app.isTransfer(cells, (name) => accounts.has(name)),
    ];
    const [mark = "", part, count] = PART_OF_SPLIT.exec(cells(app.note)) ?? [];
    const key = [accountTitle, cells("date"), count].join();
    if (part && (key !== split.key || split.parts.has(part))) split = { id: row.line, key, parts: new Set() };
    if (part) split.parts.add(part);
    const [merchant, userNote] = [cells(app.merchant), cells(app.note).slice(mark.length)];
    const tags = [...new Set(app.tagsOf(cells).map((tag) => tag.trim()))].filter(Boolean);
    return {
      isTransfer,
      ...(accountTitle && { accountTitle }),
      ...(merchant && !isTransfer && { merchant }),
      ...(userNote && { userNote }),
      ...(tags.length > 0 && { tags }),
      ...(part && { splitId: split.id }),
    };
  });
}
