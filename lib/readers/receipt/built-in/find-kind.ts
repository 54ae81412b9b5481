import { fold } from "@/lib/base/text";
import { cellsOf, type Line, says, toLine } from "../text/lines";
import * as kinds from "../vocabulary/kinds";
import { DUE, PAID, TOTAL } from "../vocabulary/labels";
import {
  BANKING,
  CANCELLATION,
  CART,
  type Claim,
  claimOf,
  claimOfSubject,
  claimsByLine,
  FAILED,
  MONEY_IN,
  NOTICE,
  PROMOTION,
  PURCHASE,
  REFUND,
  REMINDER,
  SHIPPING,
} from "./claims";
import { claimOfFollowUp } from "./follow-ups";

/** A mail says what it is at the top. Further down is small print, which mentions everything. */
const HEADLINE_LINES = 14;
const OPENING_LINES = 3;
const MAX_MENU_LINES = 20;
const MENU_ENTRY = /^[\p{L}&']+(?: [\p{L}&']+){0,2}$/u;
const UNFINISHED_LINE = /^[^|]{35,300}[^.!?:|]$/;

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
  // "An update on your order" is mostly about its parcel, but not always.
  const isUpdate = fromSubject === SHIPPING && kinds.ORDER_UPDATE.test(fold(subject));
  // Nor is "We couldn't complete your order" about a cart.
  const isCalledOff = first === CANCELLATION && (isUpdate || fromSubject === CART);
  const isReplacement = first === CANCELLATION && says(kinds.EARLIER_ORDER, lines.slice(0, HEADLINE_LINES));
  const isOverridden =
    isReturn ||
    isCalledOff ||
    (fromSubject === PURCHASE && first && OVERRIDING.includes(first) && !isReplacement);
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
  const followUp = claimOfFollowUp(subject, headline, lines);
  if (followUp) return { claim: followUp, isWeak: false, isHandDelivery: false, isDisputed: false };
  const finding = subject
    ? { ...weighClaims(subject, claimsByLine(headline), lines), isDisputed: false }
    : weighBareBody(title, headline, lines);
  return { ...finding, isHandDelivery: finding.claim === SHIPPING && !isTracked(lines) };
}
