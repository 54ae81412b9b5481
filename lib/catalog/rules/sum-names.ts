// What the name before a sum says that the sum is.
import { fold } from "@/lib/base/text";
import { exactly, phrases } from "@/lib/base/word-list";
import { FIXED_CATEGORIES } from "./limit-scope";
import { mentionedNames } from "./mentions";
import { topicOf } from "./subject";

/** Where a name holds several, the first counts. */
const NAMES = {
  income: "income, salary, wages?, take[- ]home( pay)?, net pay, =pay, paycheck, paycheque, stipend",
  debt: `debts?, (student |car |auto |personal )?loans?, credit cards?, visa, amex, mastercard, discover, overdraft
    line of credit`,
  investment:
    "invest*, brokerage, 401k, 401 ?[^a-z]k[^a-z], (roth )?ira, pension, retirement, stocks, crypto, rrsp, hsa",
  savings: "savings?, (emergency|rainy day|house|holiday|vacation|wedding|sinking) fund, hysa, isa, tfsa",
  cash: "checking, chequing, (current|everyday|joint|bank) account",
  /** Money that is neither to be spent nor held. */
  other: `bonus, refunds?, raise, overtime, tips, cashback, rebate, sold, owed, interest, balance, spent, remaining, left
    subtotal, expenses, leftover, surplus, buffer, net worth, credit, needs, essentials, fixed`,
};

export type SumName = keyof typeof NAMES;

const BESIDE = "(my |our |joint |monthly |net )?";
const PATTERNS = Object.entries(NAMES).map(([is, list]) => ({
  is: is as SumName,
  part: phrases(list),
  whole: exactly(list.replace(/(^|, |\n +)=?/g, `$1${BESIDE}`)),
}));

/** What a text speaks of. */
export const sumMentionedIn = (text: string): SumName | undefined =>
  PATTERNS.find(({ part }) => part.test(fold(text)))?.is;

/** What a name is, with no word to spare. */
export const sumNamed = (name: string): SumName | undefined =>
  PATTERNS.find(({ whole }) => whole.test(fold(name).replace(/(?<=ing|ings) (?:account|balance)$/, "")))?.is;

/** Monthly costs whose names would otherwise read as something to shop for. */
const BILL =
  phrases(`=(the )?((cell|mobile) ?)?(phones?|mobile|cell|cable|tv licen[cs]e|nursery|tuition|alimony|child support)
  bills?, premium, lease, payments?, (car|truck|auto) (note|finance)`);

export function namesABill(name: string): boolean {
  const { categories } = topicOf(mentionedNames(name));
  return BILL.test(fold(name)) || categories.some((category) => FIXED_CATEGORIES.includes(category));
}
