import { type Day, dayNumber } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { Category } from "@/lib/catalog/categories";
import { type Merchant, merchantFromDescriptor, merchantFromName } from "@/lib/catalog/merchants";
import { servicesWith } from "@/lib/catalog/payment-services";
import { purchaseDayIn } from "@/lib/readers/descriptor/mentioned-day";
import { type RowText, roleOf, rowTextOf } from "@/lib/readers/descriptor/role";
import { BANK_FEE, CASH, FOREIGN_FEE, INTEREST, PAYPAL_LABEL } from "@/lib/readers/descriptor/row-words";
import { foreignAmountIn } from "@/lib/readers/statement/amounts";
import type { Charge } from "./types";

export interface BankRow {
  id: string;
  accountId: string;
  accountName: string;
  importKey: string;
  date: Day;
  /** Negative for money out. */
  amountMinor: number;
  currency: string;
  description: string;
  bankLabel: string | null;
  isPending: boolean;
  originalAmountMinor: number | null;
  originalCurrency: string | null;
}

const ownCharge = (name: string, category: Category): Merchant => ({
  ...merchantFromName(name),
  category,
  // As a brand it is told apart from every shop, however alike the names.
  brand: { name, category, lead: category === "cash" ? "Cash from" : "Payment of", family: null },
});

/** The bank's own charges. A foreign fee often repeats the name of the shop, which it was not paid to. */
const BANK_CHARGES: [RegExp, Merchant][] = [
  [FOREIGN_FEE, ownCharge("Foreign transaction fee", "fees")],
  [INTEREST, ownCharge("Interest", "fees")],
  [BANK_FEE, ownCharge("Bank fee", "fees")],
  [CASH, ownCharge("ATM", "cash")],
];

function payeeOf(descriptor: string, text: RowText): Merchant {
  const merchant = merchantFromDescriptor(descriptor);
  const [wording, own] = BANK_CHARGES.find(([pattern]) => pattern.test(text.all)) ?? [];
  return own && (wording === FOREIGN_FEE || merchant.category === null) ? own : merchant;
}

function originalOf({
  originalAmountMinor: minor,
  originalCurrency: currency,
  ...row
}: BankRow): Money | null {
  const isStated = minor !== null && currency !== null && currency !== row.currency;
  if (isStated) return { minor: Math.abs(minor), currency };
  return foreignAmountIn(row.description, { minor: Math.abs(row.amountMinor), currency: row.currency });
}

const WALLETS = servicesWith("account").map(({ name, spellings }) => ({
  name,
  account: new RegExp(spellings, "i"),
}));

function walletOf(accountName: string, text: RowText): string | null {
  if (text.labels.some((label) => PAYPAL_LABEL.test(label))) return "PayPal";
  return WALLETS.find(({ account }) => account.test(accountName))?.name ?? null;
}

const LONGEST_DESCRIPTOR = 400;
const CARD_ACCOUNT = /card|visa|amex|american express|discover|kreditkarte|tarjeta|cart[aã]o/i;

export function toCharge(row: BankRow): Charge {
  const descriptor = row.description.slice(0, LONGEST_DESCRIPTOR);
  const label = row.bankLabel ?? "";
  const text = rowTextOf(descriptor, label);
  const merchant = payeeOf(descriptor, text);
  return {
    id: row.id,
    date: row.date,
    day: dayNumber(row.date),
    rank: `${descriptor}|${row.amountMinor}|${row.accountName}|${row.importKey}`,
    boughtOn: purchaseDayIn(descriptor, row.date) ?? row.date,
    accountId: row.accountId,
    isCardAccount: CARD_ACCOUNT.test(row.accountName),
    minor: -row.amountMinor,
    currency: row.currency,
    original: originalOf(row),
    descriptor,
    label,
    isPending: row.isPending,
    merchant,
    role: roleOf(-row.amountMinor, text, merchant),
    wallet: walletOf(row.accountName, text),
  };
}
