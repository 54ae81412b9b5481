// Whether an account is a credit card's, where money in is a payment, a refund or a reward, and never pay.
import { fold } from "@/lib/base/text";
import { phrases } from "@/lib/base/word-list";
import { NAMES_DEPOSIT_ACCOUNT } from "./pdf/words";

const CARD_NAME = /card|visa|amex|american express|discover|kreditkarte|tarjeta|cart[aã]o/i;

const CARD_MEMBER = phrases("card ?member");
/** Issuers date a row twice and sort it by trade. A bank account's export may do either, but seldom both. */
const ISSUERS_COLUMNS = ["trans(action)? date", "(post(ed)?|clearing) date", "category"].map(phrases);
const BANK_COLUMNS = phrases("bal(ance)?, check, cheque");

/** `layout` lists the headings of the account's file. */
export function isCardAccount(name: string, layout: string): boolean {
  if (CARD_NAME.test(name) || CARD_MEMBER.test(layout)) return true;
  const isIssuers = ISSUERS_COLUMNS.every((heading) => heading.test(layout));
  return isIssuers && !BANK_COLUMNS.test(layout) && !NAMES_DEPOSIT_ACCOUNT.test(fold(name));
}
