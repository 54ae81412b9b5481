import { cellsOf, type Line } from "../text/lines";
import { fold } from "../text/phrases";
import { ACTION } from "../vocabulary/items";
import * as kinds from "../vocabulary/kinds";

/** What a mail says that it is. */
export type Claim = { kind: "purchase" | "refund" | "cancellation" } | { kind: "none"; reason: string };

const none = (reason: string): Claim => ({ kind: "none", reason });
const PURCHASE: Claim = { kind: "purchase" };
const REFUND: Claim = { kind: "refund" };
const CANCELLATION: Claim = { kind: "cancellation" };
const SHIPPING = none("A shipping or delivery notice.");
const PROMOTION = none("A promotion.");
const FAILED = none("A payment that did not go through.");
const MONEY_IN = none("Money that you received.");
const BANKING = none("A notice from a bank, not a purchase.");
const REMINDER = none("A reminder: nothing was charged.");
const NOTICE = none("A notice about an account or an earlier order.");

/** Within one sentence the first that matches wins. */
const CLAIMS: [RegExp, Claim][] = [
  [kinds.FAILED_PAYMENT, FAILED],
  [kinds.MONEY_IN, MONEY_IN],
  [kinds.BANKING, BANKING],
  [kinds.NOT_YET_CHARGED, REMINDER],
  [kinds.REFUND, REFUND],
  [kinds.ACCOUNT_NOTICE, NOTICE],
  [kinds.CANCELLATION, CANCELLATION],
  [kinds.RECEIPT, PURCHASE],
  [kinds.SHIPPING, SHIPPING],
  [kinds.PURCHASE, PURCHASE],
  [kinds.ABANDONED_CART, none("A reminder of a cart: nothing was bought.")],
  [kinds.PROMOTION, PROMOTION],
];

/** A mail says what it is at the top. Further down is small print, which mentions everything. */
const HEADLINE_LINES = 14;
const OPENING_LINES = 3;
const MIN_PROGRESS_STEPS = 3;
const MAX_BUTTON_LENGTH = 40;
const ORDER_OF = /\b(?:order|purchase) of /;
const PRODUCT_IN_QUOTES = /["“„«「][^"”“»」]{1,200}["”“»」]/g;

function claimOf(sentence: string): Claim | undefined {
  const stated = sentence.slice(0, kinds.HYPOTHETICAL.exec(sentence)?.index);
  const claim = CLAIMS.find(([pattern]) => pattern.test(stated))?.[1];
  if (claim) return claim;
  return kinds.NOT_YET_CHARGED.test(sentence) && stated !== "" ? REMINDER : undefined;
}

function claimOfSubject(subject: string): Claim | undefined {
  const words = fold(subject).replace(PRODUCT_IN_QUOTES, " ");
  // What follows "Ordered:" or "your order of" is a product's name, which may hold any word.
  const [lead = ""] = words.split(": ");
  const whole = claimOf(words);
  const isProductWord = whole?.kind === "none" && whole !== SHIPPING && whole !== FAILED;
  const namesProduct = ORDER_OF.test(words) || (lead !== words && claimOf(lead) === PURCHASE);
  const claim = isProductWord && namesProduct ? claimOf(lead.split(ORDER_OF, 1).join()) : whole;
  const isRefund =
    kinds.REFUND_SUBJECT.test(words) && (!claim || claim === PURCHASE || claim === CANCELLATION);
  if (/(?:refund|cancellation) request/.test(words) && !/approved|processed/.test(words)) return NOTICE;
  return isRefund ? REFUND : claim;
}

/** What each line says. A progress bar names states that the order has not reached, and a button says nothing. */
function claimsByLine(lines: Line[]): Claim[][] {
  const steps = lines
    .flatMap(({ folded }) => cellsOf(folded))
    .filter((cell) => kinds.PROGRESS_STEP.test(cell));
  const isButton = (sentence: string) =>
    ACTION.test(sentence) && (sentence.length < MAX_BUTTON_LENGTH || !kinds.RECEIPT.test(sentence));
  return lines.map(({ folded }) =>
    cellsOf(folded)
      .filter((cell) => steps.length < MIN_PROGRESS_STEPS || !steps.includes(cell))
      .flatMap((cell) => cell.split(/(?<=[.!?]) |。/))
      .filter((sentence) => !isButton(sentence) && !kinds.DELIVERY_FIELD.test(sentence))
      .flatMap((sentence) => claimOf(sentence) ?? []),
  );
}

/** Asides that real receipts make too, and that count only when nothing else is said. */
const WEAK = [PROMOTION, NOTICE, REMINDER];
/** These override a subject that only sounds like a receipt, such as "Payment received". */
const OVERRIDING = [FAILED, MONEY_IN, BANKING, REFUND, CANCELLATION];

export interface KindFinding {
  claim: Claim | null;
  /** True when a receipt's own structure should outweigh the claim. */
  isWeak: boolean;
}

export function findKind(subject: string, lines: Line[]): KindFinding {
  const fromSubject = claimOfSubject(subject);
  const byLine = claimsByLine(lines.slice(0, HEADLINE_LINES));
  const fromBody = byLine.flat();
  const [first] = fromBody.filter((claim) => !WEAK.includes(claim));
  const isRefunded = fromBody.includes(REFUND);

  if (fromSubject === CANCELLATION && isRefunded) return { claim: REFUND, isWeak: false };
  if (fromSubject === PURCHASE && first && OVERRIDING.includes(first)) return { claim: first, isWeak: false };
  if (fromSubject === PROMOTION && first === PURCHASE) return { claim: PROMOTION, isWeak: true };
  if (fromSubject) return { claim: fromSubject, isWeak: false };

  if (first === CANCELLATION && isRefunded) return { claim: REFUND, isWeak: false };
  // "Thanks for your order. It has shipped." is a shipping notice.
  const second = byLine
    .slice(0, OPENING_LINES)
    .flat()
    .findLast((claim) => claim !== PURCHASE);
  if (first === PURCHASE && second && [SHIPPING, REFUND, MONEY_IN].includes(second))
    return { claim: second, isWeak: false };
  if (first) return { claim: first, isWeak: false };
  if (lines.some(({ folded }) => kinds.TRACKING_NUMBER.test(folded)))
    return { claim: SHIPPING, isWeak: false };
  return { claim: fromBody[0] ?? null, isWeak: fromBody[0] !== REMINDER };
}
