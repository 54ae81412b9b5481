import { isBilled } from "@/lib/catalog/categories";
import type { Merchant } from "@/lib/catalog/merchants";
import { nameWords } from "@/lib/catalog/merchants/words";
import { OWN_ACCOUNT_LABEL } from "@/lib/readers/statement/own-account";
import * as words from "./row-words";

/**
 * `credit` is money in whose words do not say what it is; `funding` tops up PayPal for one purchase; `perk` is a
 * card's statement credit.
 */
export type RowRole =
  "spending" | "refund" | "perk" | "credit" | "income" | "transfer" | "card_payment" | "funding";

export interface RowText {
  descriptor: string;
  /** The bank's type and category, each on its own. */
  labels: string[];
  all: string;
}

interface RowFacts {
  isOnCard: boolean;
  /** It is a transfer to what looks like a person's name. */
  isToPerson: boolean;
}

export function rowTextOf(descriptor: string, bankLabel: string): RowText {
  const plain = nameWords(descriptor).join(" ");
  const labels = bankLabel.split("·").map((label) => nameWords(label).join(" "));
  return { descriptor: plain, labels, all: [plain, ...labels].join(" | ") };
}

const OWN_ACCOUNT_WORDS = OWN_ACCOUNT_LABEL.toLowerCase();

const ONLY_A_CARD =
  /^(?:amex|american express|barclaycard|mbna|capital one|credit card|autopay (?:visa|mastercard)|(?:visa|mastercard) (?:card |bill )?(?:payment|pmt|autopay))(?: x*\d+)*$/;

function paysACard(text: RowText, merchant: Merchant): boolean {
  if (words.NOT_A_CARD_BILL.test(text.descriptor)) return false;
  // A utility thanks its customers for their payment too.
  if (isBilled(merchant.brand?.category)) return false;
  // Some banks label every purchase made with a card "Credit card payment".
  const isShop = merchant.isCardStyle || merchant.category !== null;
  if (words.CARD_PAYMENT.test(isShop ? text.descriptor : text.all)) return true;
  if (words.CARD_ISSUER.test(text.descriptor) && / auto pay\b/.test(text.descriptor)) return true;
  // Chase Street Deli is no issuer, but Amazon has a store card.
  if (merchant.category !== null && (merchant.isCardStyle || !merchant.brand)) return false;
  if (ONLY_A_CARD.test(text.descriptor)) return true;
  if (
    !merchant.isCardStyle &&
    words.A_CARD.test(text.descriptor) &&
    text.labels.some((label) => words.DIRECT_DEBIT.test(label))
  )
    return true;
  return words.CARD_ISSUER.test(text.descriptor) && words.PAYING.test(text.all);
}

function isTransfer(text: RowText, merchant: Merchant): boolean {
  return (
    (words.TRANSFER.test(text.descriptor) && !merchant.isCardStyle) ||
    text.labels.some((label) => words.TRANSFER_LABEL.test(label))
  );
}

function goesToOwnAccount(text: RowText, merchant: Merchant): boolean {
  if (words.OWN_ACCOUNT.test(text.descriptor) && merchant.category === null) return true;
  if (merchant.brand || merchant.processor) return false;
  return words.TRANSFER.test(text.descriptor) && words.TO_AN_ACCOUNT.test(text.descriptor);
}

function paysByTransfer(text: RowText, { isUnnamed, words: name }: Merchant): boolean {
  const namesPayee = !isUnnamed && !words.NO_PAYEE.test(name.join(" "));
  return namesPayee && words.BILL_PAYING_TRANSFER.test(text.descriptor);
}

function roleOfDebit(text: RowText, merchant: Merchant, { isToPerson }: RowFacts): RowRole {
  if (words.WALLET_FUNDING.test(text.all)) return "funding";
  if (paysACard(text, merchant)) return "card_payment";
  if (goesToOwnAccount(text, merchant)) return "transfer";
  const namesAPayee =
    merchant.category !== null || merchant.processor !== null || paysByTransfer(text, merchant) || isToPerson;
  if (namesAPayee || words.PAYING_SOMEONE.test(text.descriptor)) return "spending";
  return isTransfer(text, merchant) ? "transfer" : "spending";
}

function isPerk({ descriptor, labels }: RowText, { isOnCard }: RowFacts): boolean {
  if (words.STATEMENT_CREDIT.test(descriptor)) return true;
  // Only a card's export has this type of row.
  if (!isOnCard && !labels.includes("adjustment")) return false;
  return words.REWARD.test(descriptor) || words.NAMED_CREDIT.test(descriptor);
}

function roleOfCredit(text: RowText, merchant: Merchant, facts: RowFacts): RowRole {
  if (words.WALLET_FUNDING.test(text.all)) return "funding";
  if (isPerk(text, facts) && !words.REFUND.test(text.descriptor)) return "perk";
  if (merchant.likelyCategory === "insurance" && words.CLAIM.test(text.descriptor)) return "refund";
  if (words.CARD_PAYMENT.test(text.all)) return "card_payment";
  if (words.INCOME.test(text.all) || words.REWARD.test(text.all)) return "income";
  if (words.RETURNED_TRANSFER.test(text.descriptor)) return "transfer";
  if (words.REFUND.test(text.all)) return "refund";
  const isMoved =
    words.OWN_ACCOUNT.test(text.descriptor) || words.TRANSFER.test(text.all) || isTransfer(text, merchant);
  if (isMoved && !merchant.brand) return "transfer";
  if (words.DEPOSIT.test(text.all) || words.FROM_A_PERSON.test(text.all)) return "income";
  if (merchant.category !== null) return "credit";
  const isPayment = words.PAYMENT_RECEIVED.test(text.descriptor) && merchant.processor === null;
  return isPayment && !merchant.isCardStyle ? "card_payment" : "credit";
}

/** What a row is, as far as its own words tell. `minor` is positive for money out. */
export function roleOf(minor: number, text: RowText, merchant: Merchant, facts: RowFacts): RowRole {
  if (text.labels.includes(OWN_ACCOUNT_WORDS)) return "transfer";
  return minor > 0 ? roleOfDebit(text, merchant, facts) : roleOfCredit(text, merchant, facts);
}
