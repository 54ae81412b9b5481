import { cellsOf, isItemTableHeader, type Line, says, toLine } from "../text/lines";
import { fold } from "../text/phrases";
import { ACTION } from "../vocabulary/items";
import * as kinds from "../vocabulary/kinds";
import { DUE, PAID, TOTAL } from "../vocabulary/labels";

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
  [kinds.CARD_SPEND, PURCHASE],
  [kinds.ABANDONED_CART, none("A reminder of a cart: nothing was bought.")],
  [kinds.PROMOTION, PROMOTION],
];

/** A mail says what it is at the top. Further down is small print, which mentions everything. */
const HEADLINE_LINES = 14;
const OPENING_LINES = 3;
const MAX_MENU_LINES = 20;
const MIN_PROGRESS_STEPS = 3;
const MAX_BUTTON_LENGTH = 40;
const MENU_ENTRY = /^[\p{L}&']+(?: [\p{L}&']+){0,2}$/u;
const UNFINISHED_LINE = /^[^|]{35,300}[^.!?:|]$/;
const HAD_TO_CANCEL = /\bwe(?:'ve| have)? had to cancel\b/;
const ORDER_OF = /\b(?:order|purchase) of /;
const PRODUCT_IN_QUOTES = /["“„«「][^"”“»」]{1,200}["”“»」]/g;

function claimOf(sentence: string): Claim | undefined {
  // "To cancel" is otherwise an instruction.
  if (HAD_TO_CANCEL.test(sentence)) return CANCELLATION;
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

/** What each line says. A progress bar or a column heading names states that the order has not reached, and a button says nothing. */
function claimsByLine(lines: Line[]): Claim[][] {
  const steps = lines
    .flatMap(({ folded }) => cellsOf(folded))
    .filter((cell) => kinds.PROGRESS_STEP.test(cell));
  const isButton = (sentence: string) =>
    ACTION.test(sentence) && (sentence.length < MAX_BUTTON_LENGTH || !kinds.RECEIPT.test(sentence));
  return lines.map(({ folded }) =>
    (isItemTableHeader(folded) ? [] : cellsOf(folded))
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
  /** It reports a delivery, and no carrier tracks it. */
  isHandDelivery: boolean;
  /** With no subject to settle it, its wording points two ways. */
  isDisputed: boolean;
}

/** Plain text breaks its sentences at about the 70th letter, which parts "when" from "it has shipped". */
function unwrapped(lines: Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    const goesOn = above && UNFINISHED_LINE.test(above.text) && /^\p{Ll}/u.test(line.text);
    if (goesOn) joined.splice(-1, 1, toLine(`${above.text} ${line.text}`));
    else joined.push(line);
  }
  return joined;
}

/** The first lines, after the shop's menu. */
function headlineOf(lines: Line[]): Line[] {
  const isMenu = ({ folded }: Line) =>
    cellsOf(folded).every((cell) => MENU_ENTRY.test(cell) && [undefined, PROMOTION].includes(claimOf(cell)));
  const start = lines.slice(0, MAX_MENU_LINES).findIndex((line) => !isMenu(line));
  return unwrapped(lines.slice(Math.max(start, 0)).slice(0, HEADLINE_LINES));
}

/** The number may stand under its label. */
const isTracked = (lines: Line[]) =>
  lines.some(({ folded }, at) => kinds.TRACKING_NUMBER.test(`${folded} ${lines[at + 1]?.folded ?? ""}`));

function claimOfBody(byLine: Claim[][], lines: Line[]): Claim | undefined {
  const first = byLine.flat().find((claim) => !WEAK.includes(claim));
  // "Thanks for your order. It has shipped." is a shipping notice.
  const second = byLine
    .slice(0, OPENING_LINES)
    .flat()
    .findLast((claim) => claim !== PURCHASE);
  if (first === PURCHASE && second === BANKING && says(kinds.CARD_SPEND, lines)) return first;
  if (first === PURCHASE && second && [SHIPPING, REFUND, MONEY_IN, BANKING].includes(second)) return second;
  // An order that was only just placed has no tracking number.
  const isOnlyThanks = first === PURCHASE && !says(kinds.RECEIPT, headlineOf(lines));
  return (!first || isOnlyThanks) && isTracked(lines) ? SHIPPING : first;
}

/** A utility calls its bill a statement too. */
const isBill = (lines: Line[]) =>
  says(kinds.STATEMENT, lines) && says(DUE, lines) && !says(kinds.CARD_ACCOUNT, lines);

type WeighedClaim = Pick<KindFinding, "claim" | "isWeak">;

function weighClaims(subject: string, byLine: Claim[][], lines: Line[]): WeighedClaim {
  const fromSubject = claimOfSubject(subject);
  const fromBody = byLine.flat();
  const first = fromBody.find((claim) => !WEAK.includes(claim));

  if (fromSubject === PROMOTION && first === PURCHASE) return { claim: PROMOTION, isWeak: true };
  // The parcel in a subject may be the one that was sent back.
  const isReturn = fromSubject === SHIPPING && first === REFUND;
  const isOverridden = isReturn || (fromSubject === PURCHASE && first && OVERRIDING.includes(first));
  const claim = isOverridden ? first : (fromSubject ?? claimOfBody(byLine, lines));
  if (claim === CANCELLATION && fromBody.includes(REFUND)) return { claim: REFUND, isWeak: false };
  if (says(kinds.SELLERS_SHARE, lines)) return { claim: MONEY_IN, isWeak: false };
  if (claim === BANKING && isBill(lines)) return { claim: PURCHASE, isWeak: false };
  if (claim) return { claim, isWeak: false };
  if (kinds.PARCEL_NOUN.test(fold(subject)) && !says(PAID, lines)) return { claim: SHIPPING, isWeak: false };
  return { claim: fromBody[0] ?? null, isWeak: fromBody[0] !== REMINDER };
}

/** In a short mail the small print starts within the headline: it is the prose below the total. */
function isSmallPrint(claim: Claim, byLine: Claim[][], headline: Line[]): boolean {
  const totalAt = headline.findLastIndex(({ folded, amounts }) => amounts.length > 0 && TOTAL.test(folded));
  const claimAt = byLine.findIndex((claims) => claims.includes(claim));
  return totalAt >= 0 && claimAt > totalAt && headline[claimAt]?.amounts.length === 0;
}

/** A body saved without its headers. Its title stands in for the subject only in a pinch: templates share theirs. */
function weighBareBody(
  title: string,
  headline: Line[],
  lines: Line[],
): WeighedClaim & { isDisputed: boolean } {
  const byLine = claimsByLine(headline);
  const found = weighClaims("", byLine, lines);
  const { claim, isWeak } = found;
  const fromTitle = claimOfSubject(title);
  if (!claim || isWeak) {
    const isTitled = fromTitle !== undefined && fromTitle !== PROMOTION;
    const isDisputed = says(kinds.TRACK_PARCEL, lines);
    return { ...(isTitled ? { claim: fromTitle, isWeak: false } : found), isDisputed };
  }
  if (claim === PURCHASE) {
    if (says(kinds.RECEIPT, headline)) return { ...found, isDisputed: false };
    // Beside an item or below it, these words are about a delivery still to come.
    const firstPrice = headline.findIndex(({ amounts }) => amounts.length > 0);
    const opening = firstPrice < 0 ? headline : headline.slice(0, firstPrice);
    const aboutShipping = opening.filter((_, at) => byLine[at]?.includes(SHIPPING));
    if (says(kinds.HAS_SHIPPED, aboutShipping)) return { claim: SHIPPING, isWeak: false, isDisputed: false };
    return { ...found, isDisputed: fromTitle === SHIPPING || aboutShipping.length > 0 };
  }
  const isPaid = lines.some(({ folded, amounts }) => amounts.length > 0 && kinds.AMOUNT_PAID.test(folded));
  const isAside = claim === REMINDER ? isPaid : claim !== SHIPPING && isSmallPrint(claim, byLine, headline);
  return { claim, isWeak: isAside, isDisputed: isAside };
}

export function findKind(subject: string, title: string, lines: Line[]): KindFinding {
  const headline = headlineOf(lines);
  const finding = subject
    ? { ...weighClaims(subject, claimsByLine(headline), lines), isDisputed: false }
    : weighBareBody(title, headline, lines);
  return { ...finding, isHandDelivery: finding.claim === SHIPPING && !isTracked(lines) };
}
