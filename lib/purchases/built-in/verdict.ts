import { notAPurchase, type Reading } from "../reading";
import { says } from "../text/lines";
import { fold } from "../text/phrases";
import { ABANDONED_CART, ORDER_NOUN, PROMOTION } from "../vocabulary/kinds";
import { PAYMENT_METHOD } from "../vocabulary/labels";
import type { Claim, KindFinding } from "./find-kind";
import type { Sheet } from "./read-sheet";

export const CONFIDENCE = { confirmed: 0.95, labelled: 0.85, doubtful: 0.6, noTotal: 0.3 };

/** How many marks of a receipt it takes when the mail doesn't say that it is one. */
const MARKS_NEEDED = { plain: 1, whenSelling: 2, withDoubtfulTotal: 3 };

interface Evidence {
  finding: KindFinding;
  sheet: Sheet;
  subject: string;
}

function countMarks({ sheet: { orderId, rows, lines, total }, subject }: Evidence): number {
  const marks = [
    orderId,
    ORDER_NOUN.test(fold(subject)),
    rows.some(({ role }) => role === "paid") || says(PAYMENT_METHOD, lines),
    rows.some(({ role }) => role === "tax") && total?.isConfirmed,
  ];
  return marks.filter(Boolean).length;
}

/** A mail is what it says that it is. One that says nothing is judged by its looks. */
export function decideKind(evidence: Evidence): Claim {
  const { claim, isWeak } = evidence.finding;
  if (claim && !isWeak) return claim;
  const { lines, total } = evidence.sheet;
  const isSelling = claim !== null || says(PROMOTION, lines) || says(ABANDONED_CART, lines);
  const needed = MARKS_NEEDED[total?.doubt ? "withDoubtfulTotal" : isSelling ? "whenSelling" : "plain"];
  if (total && countMarks(evidence) >= needed) return { kind: "purchase" };
  return claim ?? notAPurchase("Nothing in it says that something was bought.");
}

export function judge(evidence: Evidence, merchant: string | null): Pick<Reading, "confidence" | "doubt"> {
  const { claim, isWeak } = evidence.finding;
  const { total } = evidence.sheet;
  if (claim?.kind === "cancellation") return { confidence: CONFIDENCE.labelled, doubt: null };
  if (!total) return { confidence: CONFIDENCE.noTotal, doubt: "The mail states no total." };

  const isClaimed = claim !== null && !isWeak;
  const looksLikeOne = countMarks(evidence) + Number(total.isConfirmed) > MARKS_NEEDED.plain;
  const doubt =
    (isClaimed && total.standsAlone ? null : total.doubt) ??
    (isClaimed || looksLikeOne ? null : "The mail has a total, but does not say that it is a receipt.") ??
    (merchant ? null : "The mail does not name the merchant.");
  if (doubt) return { confidence: CONFIDENCE.doubtful, doubt };
  return { confidence: total.isConfirmed ? CONFIDENCE.confirmed : CONFIDENCE.labelled, doubt };
}
