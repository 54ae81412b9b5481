import type { Balance, Income } from "@/lib/catalog/rules/types";
import { clauseOf } from "./figures";
import { capitalised, labelOf } from "./label";
import { financialFigures, type Passage, type PlacedFigure } from "./passages";
import { findPeriod } from "./periods";
import { roleOf } from "./roles";

const KINDS: [Balance["kind"], RegExp][] = [
  [
    "debt",
    /\b(?:owe[sd]?|owing|debts?|loans?|credit cards?|cc|(?<!debit |gift )cards?|visa|amex|mastercard|discover|sapphire|quicksilver|barclaycard|mortgage|klarna|afterpay|liabilities)\b/i,
  ],
  [
    "investment",
    /\b(?:invest\w*|brokerage|401\(?k|403\(?b|ira|roth|pension|retirement|stocks?|shares|etfs?|index funds?|crypto|super|rrsp|hsa)\b/i,
  ],
  ["savings", /\b(?:savings?|saved|saver|emergency|rainy day|hysa|isa|tfsa|fund|buffer|put away)\b/i],
  [
    "cash",
    /\b(?:checking|chequing|current account|cash|bank|wallet|debit|accounts?|balances?|overdra\w+|to my name|credit union|building society|to last (?:me |us )?(?:until|till))\b/i,
  ],
];

const NOT_A_BALANCE =
  /\b(?:limit|minimum|min|payments?|interest|goal|target|rent|bills?|net worth|total(?! debt| savings)|expenses|spending|available credit|bonus|raise)\b/i;
const NAMES_AN_ACCOUNT = /\b(?:balance|checking|chequing|account|owe|in (?:my |the )?(?:savings|bank))\b/i;
const SURELY_CASH = /checking|chequing|current|cash/i;
const NAME_AND_AMOUNT = /^[^:]{1,30}: ?(?:balance )?¤$/i;
const OVERDRAWN = /(?:^|\s)[-−]¤|\boverdrawn\b/i;
const OWES = /\bow(?:e[sd]?|ing)\b/gi;
const SALARY = /\b(?:salary|gross)\b/i;
const TWICE_A_MONTH = /\b(?:twice (?:a|per|each) month|semi-?monthly|1st and (?:the )?15th)\b/i;
/** A "salary" above this with no period is a year's. */
const LARGEST_MONTHLY_SALARY_MINOR = 20_000_00;

const kindIn = (text: string) => KINDS.find(([, pattern]) => pattern.test(text))?.[0];

function toIncome({ passage, figure }: PlacedFigure): Income {
  const clause = clauseOf(figure);
  const { minor, currency } = figure.money;
  const looksYearly = SALARY.test(clause) && minor > LARGEST_MONTHLY_SALARY_MINOR;
  return {
    note: passage.note,
    text: passage.text,
    label: (figure.before.includes(":") && labelOf(figure).name) || "Income",
    amount: { minor: TWICE_A_MONTH.test(clause) ? minor * 2 : minor, currency },
    period: findPeriod(clause) ?? passage.period ?? (looksYearly ? "year" : "month"),
  };
}

function isIncome({ passage, figure, isFirst }: PlacedFigure): boolean {
  const role = roleOf(figure);
  const isListed = passage.section === "income" && isFirst && role === null;
  return role === "income" || (isListed && !NOT_A_BALANCE.test(figure.before) && !kindIn(figure.before));
}

export const readIncome = (passages: Passage[]): Income[] =>
  financialFigures(passages).filter(isIncome).map(toIncome);

function toBalance({ passage, figure, isFirst }: PlacedFigure): Balance | null {
  const clause = clauseOf({ ...figure, after: figure.after.replace(/[(,;].*/, "") });
  const role = roleOf(figure);
  if (role === "income" || role === "past" || role === "threshold") return null;
  if (findPeriod(clause) || NOT_A_BALANCE.test(clause)) return null;
  if (passage.note !== "State.md" && !NAMES_AN_ACCOUNT.test(clause)) return null;

  const own = kindIn(clause);
  const inherited = isFirst ? passage.context.map(kindIn).find(Boolean) : undefined;
  const isVague = own === undefined || (own === "cash" && !SURELY_CASH.test(clause));
  const isListed = isFirst && passage.section === null && NAME_AND_AMOUNT.test(clause);
  const kind =
    (isVague ? inherited : undefined) ?? own ?? (isListed && figure.hasCurrency ? "cash" : undefined);
  if (!kind) return null;

  const isNegative = kind !== "debt" && OVERDRAWN.test(clause);
  const amount = { ...figure.money, minor: isNegative ? -figure.money.minor : figure.money.minor };
  return { note: passage.note, text: passage.text, label: accountName(clause, kind), kind, amount };
}

/** What stands before the colon, or else the word that told its kind: "checking", "Amex". */
function accountName(clause: string, kind: Balance["kind"]): string {
  const pattern = KINDS.find(([own]) => own === kind)?.[1];
  const name = /^([^:¤]{1,40}):/.exec(clause)?.[1] ?? pattern?.exec(clause.replace(OWES, ""))?.[0];
  return capitalised(name ?? kind);
}

export const readBalances = (passages: Passage[]): Balance[] =>
  financialFigures(passages).flatMap((placed) => toBalance(placed) ?? []);
