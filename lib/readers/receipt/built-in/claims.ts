import { fold } from "@/lib/base/text";
import { cellsOf, isItemTableHeader, type Line } from "../text/lines";
import { ACTION } from "../vocabulary/items";
import * as kinds from "../vocabulary/kinds";

/** What a mail says that it is. */
export type Claim = { kind: "purchase" | "refund" | "cancellation" } | { kind: "none"; reason: string };

const none = (reason: string): Claim => ({ kind: "none", reason });
export const PURCHASE: Claim = { kind: "purchase" };
export const REFUND: Claim = { kind: "refund" };
export const CANCELLATION: Claim = { kind: "cancellation" };
export const SHIPPING = none("A shipping or delivery notice.");
export const PROMOTION = none("A promotion.");
export const FAILED = none("A payment that did not go through.");
export const MONEY_IN = none("Money that you received.");
export const BANKING = none("A notice from a bank, not a purchase.");
export const REMINDER = none("A reminder: nothing was charged.");
export const RETURN = none("A return that has begun: nothing was refunded yet.");
export const CART = none("A reminder of a cart: nothing was bought.");
export const NOTICE = none("A notice about an account or an earlier order.");

/** Within one sentence the first that matches wins. */
const CLAIMS: [RegExp, Claim][] = [
  [kinds.FAILED_PAYMENT, FAILED],
  [kinds.MONEY_IN, MONEY_IN],
  [kinds.BANKING, BANKING],
  [kinds.NOT_YET_CHARGED, REMINDER],
  [kinds.CHECK_IN, NOTICE],
  [kinds.REFUND, REFUND],
  [kinds.RETURN_DONE, REFUND],
  [kinds.ACCOUNT_NOTICE, NOTICE],
  [kinds.CANCELLATION, CANCELLATION],
  [kinds.RECEIPT, PURCHASE],
  [kinds.SHIPPING, SHIPPING],
  [kinds.PURCHASE, PURCHASE],
  [kinds.CARD_SPEND, PURCHASE],
  [kinds.ABANDONED_CART, CART],
  [kinds.PROMOTION, PROMOTION],
];

const MIN_PROGRESS_STEPS = 3;
const MAX_BUTTON_LENGTH = 40;
const HAD_TO_CANCEL = /\bwe(?:'ve| have)? had to cancel\b|(?<!\b(?:if|you)\b.{0,60}) had to cancel your\b/;
const REQUEST = /(?:refund|cancellation) request/;
const GRANTED = /approved|processed/;
const SENTENCE_END = /(?<=[.!?]) |。/;
const ORDER_OF = /\b(?:order|purchase) of /;
const PRODUCT_IN_QUOTES = /["“„«「][^"”“»」]{1,200}["”“»」]/g;

export function claimOf(sentence: string): Claim | undefined {
  // "To cancel" is otherwise an instruction.
  if (HAD_TO_CANCEL.test(sentence)) return CANCELLATION;
  const stated = sentence.slice(0, kinds.HYPOTHETICAL.exec(sentence)?.index);
  const claim = CLAIMS.find(([pattern]) => pattern.test(stated))?.[1];
  if (claim) return claim;
  return kinds.NOT_YET_CHARGED.test(sentence) && stated !== "" ? REMINDER : undefined;
}

export function claimOfSubject(subject: string): Claim | undefined {
  const words = fold(subject).replace(PRODUCT_IN_QUOTES, " ");
  // What follows "Ordered:" or "your order of" is a product's name, which may hold any word.
  const [lead = ""] = words.split(": ");
  const whole = claimOf(words);
  const isProductWord = whole?.kind === "none" && whole !== SHIPPING && whole !== FAILED;
  const namesProduct = ORDER_OF.test(words) || (lead !== words && claimOf(lead) === PURCHASE);
  const claim = isProductWord && namesProduct ? claimOf(lead.split(ORDER_OF, 1).join()) : whole;
  const isRefund =
    kinds.REFUND_SUBJECT.test(words) && (!claim || claim === PURCHASE || claim === CANCELLATION);
  if (REQUEST.test(words) && !GRANTED.test(words)) return NOTICE;
  return isRefund ? REFUND : claim;
}

/** What each line says. A progress bar or a column heading names states that the order has not reached, and a button says nothing. */
export function claimsByLine(lines: Line[]): Claim[][] {
  const steps = lines
    .flatMap(({ folded }) => cellsOf(folded))
    .filter((cell) => kinds.PROGRESS_STEP.test(cell));
  const isButton = (sentence: string) =>
    ACTION.test(sentence) && (sentence.length < MAX_BUTTON_LENGTH || !kinds.RECEIPT.test(sentence));
  const isNil = ({ amounts }: Line) => amounts.length > 0 && amounts.every(({ mills }) => mills === 0);
  return lines.map((line) =>
    (isItemTableHeader(line.folded) ? [] : cellsOf(line.folded))
      .filter((cell) => steps.length < MIN_PROGRESS_STEPS || !steps.includes(cell))
      .flatMap((cell) => cell.split(SENTENCE_END))
      .filter((sentence) => !isButton(sentence) && !kinds.DELIVERY_FIELD.test(sentence))
      .flatMap((sentence) => claimOf(sentence) ?? [])
      .filter((claim) => claim !== REFUND || !isNil(line)),
  );
}
