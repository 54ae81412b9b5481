import { simplify } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { parseAmount } from "../amounts";
import { parseDateCell } from "../dates";
import { accountName } from "../text";
import { type Column, filled, isBlank, mostly } from "./column";
import { directionOf } from "./direction-column";
import type { GridRow } from "./grid";
import type { Role } from "./headings";
import { NAMES_ACCOUNT } from "./row-words";

export interface TextColumns {
  status?: Column;
  payer?: Column;
  payees: Column[];
  descriptions: Column[];
  memos: Column[];
  labels: Column[];
  accountName?: Column;
  /** The account's name, where the file gives one for all rows. */
  statedAccount: string | null;
  /** The holder, where a title row names them. */
  statedHolder: string | null;
  /** Every row names a card or its holder. */
  isCardExport: boolean;
  /** The one card that all rows name. */
  card?: string;
}

const OTHER_PARTY = phrases(
  "counter*, tegen*, partner*, sender, receiver, recipient, benefici*, payee, contra*",
);
const NAMES_HOLDER =
  phrases(`account holder, account owner, kontoinhaber*, =kunde, titulaire, titular*, intestatario, intestazione,
  rekeninghouder, kontohavare, wlasciciel`);
const NAMES_CARD = phrases(
  "=card, card no, card number, card last, kartennummer, no cartao, do cartao, numero de carte",
);
const ACCOUNT_NUMBER = /^[A-Z]{0,2}[\dA-Z*.\- ]{2,40}\d$/i;
const WORD = /\p{L}{3}|^\p{L}+$|[^\P{L}\p{Script=Latin}]/u;
const IBAN = /^[A-Z]{2}\d\d[A-Z]{0,4}\d{6}/;
const MAX_ACCOUNTS = 50;
/** A type and a category. */
const MAX_LABELS = 2;

const distinct = (column: Column) => [...new Set(filled(column))];

/** Not an account number or a code. */
const isWords = (value: string) =>
  WORD.test(value) && !IBAN.test(value) && !parseDateCell(value) && !parseAmount(value);

const wordyWithRole = (columns: Column[], role: Role | null) =>
  columns.filter((column) => column.role === role && mostly(column, isWords));

/** The unexplained column that says most: the longest when each different value counts once. */
function wordiest(columns: Column[]): Column[] {
  const length = (column: Column) => distinct(column).join("").length;
  return columns.toSorted((a, b) => length(b) - length(a)).slice(0, 1);
}

/** A column that says the same on every row names the account or its holder, not the transaction. */
function withoutConstants(columns: Column[]): Column[] {
  const varying = columns.filter((column) => distinct(column).length > 1 || filled(column).length === 1);
  return varying.length > 0 ? varying : columns;
}

function statedAccount(columns: Column[], above: GridRow[]): string | null {
  const titled = above.find(({ cells: [name = "", value = ""] }) => {
    return NAMES_ACCOUNT.test(simplify(name)) && ACCOUNT_NUMBER.test(value);
  });
  const own = columns.find(
    ({ role, heading, values }) =>
      role === "accountNumber" &&
      !OTHER_PARTY.test(simplify(heading)) &&
      values.length > 1 &&
      new Set(values).size === 1,
  );
  const number = titled?.cells[1] ?? own?.values[0] ?? "";
  return ACCOUNT_NUMBER.test(number) ? accountName(number) : null;
}

function statedHolder(above: GridRow[]): string | null {
  const titles = above.map(({ cells }) =>
    cells
      .join(":")
      .split(":")
      .map((cell) => cell.trim())
      .filter(Boolean),
  );
  return titles.find(([name = ""]) => NAMES_HOLDER.test(simplify(name)))?.[1] ?? null;
}

const namesCard = ({ heading, values }: Column) =>
  NAMES_CARD.test(simplify(heading)) && !values.some(isBlank);

function onlyCard(columns: Column[]): string | undefined {
  const [number = "", another] = columns.filter(namesCard).slice(0, 1).flatMap(distinct);
  return (!another && /\d{4}$/.test(number) && accountName(number)) || undefined;
}

/** The columns that say what a row was for, given whether any names its payee. */
function findDescriptions(columns: Column[], hasPayee: boolean) {
  const wordy = (role: Role | null) => wordyWithRole(columns, role);
  const headed = columns.filter(({ role }) => role === "description");
  const kinds = headed.filter((column) => mostly(column, directionOf));
  // "Item #" only numbers the rows.
  const texts = wordy("description").length > 0 ? wordy("description") : headed;
  const described = withoutConstants(texts.filter((column) => !kinds.includes(column)));
  // An app that tidies descriptions keeps the bank's own text beside them.
  const untouched = described.filter(({ heading }) => /original|full/i.test(heading));
  const tidied = untouched.length > 0 ? described.filter((column) => !untouched.includes(column)) : [];
  const last = described.at(-1);
  const spilledOver = wordy(null).filter(
    ({ heading, index }) => last && !heading && index === last.index + 1,
  );
  const spare = [...wordy(null), ...wordy("memo")];
  const guessed = hasPayee || last ? [] : wordiest(spare.length > 0 ? spare : wordy("label"));
  const descriptions = [
    ...described.filter((column) => !tidied.includes(column)),
    ...spilledOver,
    ...guessed,
  ];
  const labels = [...wordy("label"), ...kinds, ...wordy(null).filter(({ heading }) => !heading)];
  return {
    descriptions,
    memos: [...wordy("memo"), ...tidied, ...wordy(null)],
    labels: labels.filter((column) => !descriptions.includes(column)).slice(0, MAX_LABELS),
  };
}

/** `columns` are those that hold no dates, money or directions. */
export function findTextColumns(columns: Column[], above: GridRow[]): TextColumns {
  const rest = columns.filter((column) => filled(column).length > 0);
  const withRole = (role: Role) => rest.filter((column) => column.role === role);
  const payees = withoutConstants(wordyWithRole(rest, "payee"));
  return {
    status: withRole("status")[0],
    payer: wordyWithRole(rest, "payer")[0],
    payees,
    ...findDescriptions(rest, payees.length > 0),
    accountName: withRole("accountName").find(
      (column) => !column.values.some(isBlank) && distinct(column).length <= MAX_ACCOUNTS,
    ),
    statedAccount: statedAccount(columns, above),
    statedHolder: statedHolder(above),
    isCardExport: withRole("cardholder").length > 0 || rest.some(namesCard),
    card: onlyCard(rest),
  };
}
