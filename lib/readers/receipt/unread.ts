import { findAmounts } from "@/lib/base/amounts";
import { AppError } from "@/lib/base/errors";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { type NotAPurchase, notAPurchase, type Reading } from "./reading";

const UNREAD_CONFIDENCE = 0.6;
const BODY_CUT = "This mail is too long to be read to its end.";

const hasAmounts = (lines: string[]) => lines.some((line) => findAmounts(line).length > 0);

/** Says what went unread, wherever that may have changed the outcome. */
export function withUnreadParts(
  outcome: Reading | NotAPurchase,
  mail: OpenedDocument,
): Reading | NotAPurchase {
  const restsOnBody = (outcome.kind === "none" || outcome.doubt === null) && hasAmounts(mail.lines);
  const unread = [...(mail.isCut ? [BODY_CUT] : []), ...(restsOnBody ? [] : mail.problems)];
  if (unread.length === 0) return outcome;
  if (outcome.kind === "none") return notAPurchase([outcome.reason, ...unread].join(" "));
  return {
    ...outcome,
    confidence: Math.min(outcome.confidence, UNREAD_CONFIDENCE),
    doubt: [outcome.doubt ?? [], unread].flat().join(" "),
  };
}

/** When the figures can only be in an attachment that won't open, "not a purchase" would be a guess. */
export function assertReadable({ problems, lines, pdfs }: OpenedDocument): void {
  const hasFigures = pdfs.length > 0 || hasAmounts(lines);
  if (problems.length > 0 && !hasFigures) throw new AppError("unreadable", problems.join(" "));
}
