import { type Day, dayNumber } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { simplify, squash } from "@/lib/base/text";
import type { Category } from "@/lib/catalog/categories";
import {
  categoryOfFileCategory,
  categoryOfLabel,
  categoryOfMerchantCode,
  type Merchant,
  merchantFromDescriptor,
  merchantFromName,
} from "@/lib/catalog/merchants";
import { tradeOfName } from "@/lib/catalog/merchants/known";
import { walletNamedIn } from "@/lib/catalog/payment-services";
import type { Annotations } from "@/lib/features/bank";
import { purchaseDayIn } from "@/lib/readers/descriptor/mentioned-day";
import { personKeyOf, personPaid } from "@/lib/readers/descriptor/person";
import { type RowRole, type RowText, roleOf, rowTextOf } from "@/lib/readers/descriptor/role";
import {
  BANK_FEE,
  BY_BANK_TRANSFER,
  CASH,
  FOREIGN_FEE,
  INTEREST,
  PAYPAL_LABEL,
} from "@/lib/readers/descriptor/row-words";
import { foreignAmountIn } from "@/lib/readers/statement/amounts";
import { isCardAccount } from "@/lib/readers/statement/card-account";
import type { Charge } from "./types";

export interface BankRow {
  id: string;
  accountId: string;
  accountName: string;
  mayBeIn?: string[];
  layout?: string;
  importKey: string;
  date: Day;
  /** Negative for money out. */
  amountMinor: number;
  currency: string;
  description: string;
  payee?: string | null;
  note?: string | null;
  bankLabel: string | null;
  category?: string | null;
  merchantCode?: string | null;
  annotations?: Annotations;
  isPending: boolean;
  originalAmountMinor: number | null;
  originalCurrency: string | null;
}

const ownCharge = (name: string, category: Category): Merchant => ({
  ...merchantFromName(name),
  category,
  likelyCategory: category,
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

/** A credit for a shop lowers what was spent there, and "Travel credit" lowers travel. */
const perkOn = (merchant: Merchant, descriptor: string): Merchant =>
  merchant.brand && merchant.category !== "fees"
    ? merchant
    : ownCharge("Statement credit", categoryOfLabel(descriptor) ?? "other");

/** A bank's note may name the shop behind a payment service. A note to a friend names no payee. */
function namedIn(descriptor: string, payee: string | undefined, isWallet: boolean): Merchant {
  const whole = merchantFromDescriptor(descriptor);
  if (!payee || payee === descriptor) return whole;
  const apart = merchantFromDescriptor(payee);
  if (apart.isUnnamed || (!isWallet && (whole.processor !== null || (whole.brand && !apart.brand))))
    return whole;
  // A note to a friend may hold any word, so only a plain one counts.
  const likelyCategory = apart.likelyCategory ?? (isWallet ? whole.category : whole.likelyCategory);
  return { ...apart, category: apart.category ?? whole.category, likelyCategory };
}

function payeeOf(merchant: Merchant, text: RowText): Merchant {
  const [wording, own] = BANK_CHARGES.find(([pattern]) => pattern.test(text.all)) ?? [];
  return own && (wording === FOREIGN_FEE || merchant.category === null) ? own : merchant;
}

/** Where the bank's wording for a transfer was taken for part of the name. */
function asPerson(name: string, merchant: Merchant, descriptor: string): Merchant {
  const { processor, writtenName } = merchant;
  if (personKeyOf(writtenName) === personKeyOf(name)) return { ...merchant, name: writtenName };
  const category = merchant.category ?? tradeOfName(descriptor);
  const person = merchantFromName(name);
  return { ...person, processor, category, likelyCategory: category ?? person.likelyCategory };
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

function walletOf(accountName: string, label: string): string | null {
  return PAYPAL_LABEL.test(simplify(label)) ? "PayPal" : walletNamedIn(accountName);
}

/** A merchant code is narrower than a bank's "Merchandise". */
function fileCategoryOf({ category, merchantCode }: BankRow): Category | null {
  const [named, coded] = [categoryOfFileCategory(category ?? ""), categoryOfMerchantCode(merchantCode ?? "")];
  return named === "shopping" ? (coded ?? named) : (named ?? coded);
}

const MOVES_MONEY: RowRole[] = ["transfer", "card_payment", "funding"];

/** What the user said in a budgeting app outranks the row's words: rent is spent, though it is sent by transfer. */
function annotatedRole(role: RowRole, { annotations, amountMinor }: BankRow): RowRole {
  if (!annotations) return role;
  if (annotations.isTransfer) return MOVES_MONEY.includes(role) ? role : "transfer";
  const isSpent = annotations.shares.some(({ category }) => categoryOfFileCategory(category ?? ""));
  return role === "transfer" && amountMinor < 0 && isSpent ? "spending" : role;
}

const LONGEST_DESCRIPTOR = 400;

export function toCharge(row: BankRow): Charge {
  const descriptor = row.description.slice(0, LONGEST_DESCRIPTOR);
  const label = row.bankLabel ?? "";
  const minor = -row.amountMinor;
  const wallet = walletOf(row.accountName, label);
  const payee = row.payee?.slice(0, LONGEST_DESCRIPTOR);
  // "For the savings jar", written to a friend, makes no transfer.
  const text = rowTextOf((wallet && payee) || descriptor, label);
  const named = payeeOf(namedIn(descriptor, payee, wallet !== null), text);
  const person = minor > 0 ? personPaid(payee ?? descriptor, text, named) : null;
  const isOnCard = isCardAccount(row.accountName, row.layout ?? "");
  const role = annotatedRole(roleOf(minor, text, named, { isOnCard, isToPerson: person !== null }), row);
  const isPaid = person !== null && role === "spending";
  const merchant = isPaid ? asPerson(person, named, descriptor) : named;
  return {
    id: row.id,
    date: row.date,
    day: dayNumber(row.date),
    rank: `${descriptor}|${row.amountMinor}|${row.accountName}|${row.importKey}`,
    boughtOn: purchaseDayIn(descriptor, row.date) ?? row.date,
    accountId: row.accountId,
    mayBeIn: row.mayBeIn ?? [],
    layout: row.layout ?? "",
    isCardAccount: isOnCard,
    minor,
    currency: row.currency,
    original: originalOf(row),
    descriptor,
    reference: /\d{3}/.test(descriptor) ? squash(descriptor) : null,
    note: row.note?.slice(0, LONGEST_DESCRIPTOR) || null,
    label,
    fileCategory: fileCategoryOf(row),
    annotations: row.annotations,
    isPending: row.isPending,
    merchant: role === "perk" ? perkOn(merchant, descriptor) : merchant,
    role,
    wallet,
    personKey: isPaid ? personKeyOf(person) : null,
    isByTransfer: BY_BANK_TRANSFER.test(text.all) && !merchant.isCardStyle,
  };
}
