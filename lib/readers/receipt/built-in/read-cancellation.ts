import { fold } from "@/lib/base/text";
import type { Reading } from "../reading";
import { type Line, toLine } from "../text/lines";
import { HYPOTHETICAL, ORDER_UPDATE, PARTIAL_CANCELLATION, REMOVAL } from "../vocabulary/kinds";
import { type Claim, PURCHASE } from "./claims";
import type { Evidence } from "./verdict";

const MAX_MENTIONS = 30;

/** The sentences of a mail, each without what it says may happen. */
const statementsOf = (lines: Line[]) =>
  lines
    .flatMap(({ folded }) => folded.split(/[.!?] /))
    .map((sentence) => sentence.slice(0, HYPOTHETICAL.exec(sentence)?.index));

/** How much a notice cancels. With no order number, its own words are all that can lead to the order. */
export function scopeOfCancellation(
  subject: string,
  lines: Line[],
  orderId: string | null,
): Pick<Reading, "isPartial" | "mentions"> {
  const all = [toLine(subject), ...lines];
  const isPartial = statementsOf(all).some((said) => PARTIAL_CANCELLATION.test(said) || REMOVAL.test(said));
  const mentions = all.slice(0, MAX_MENTIONS).map(({ text }) => text);
  return { isPartial, ...(orderId === null && { mentions }) };
}

/** A receipt's total already lacks what was removed, and so does a new total under the order's number. */
function hasOwnTotal({ finding, subject, sheet }: Evidence): boolean {
  const isUpdate = [ORDER_UPDATE, REMOVAL].some((words) => words.test(fold(subject)));
  return sheet.total !== null && (sheet.orderId !== null || (finding.claim === PURCHASE && !isUpdate));
}

/**
 * A notice that an item was taken off an order cancels that item. Its lists and sums may as well be of what is left,
 * and so may the rest of a sentence, so only the words that say it count.
 */
export function readRemoval(evidence: Evidence, { kind }: Claim): Partial<Reading> | null {
  if (kind === "refund" || kind === "cancellation" || (kind === "purchase" && hasOwnTotal(evidence)))
    return null;
  const opening = [toLine(evidence.subject), ...evidence.sheet.lines].slice(0, MAX_MENTIONS);
  const mentions = statementsOf(opening).flatMap((said) => {
    const removal = REMOVAL.exec(said);
    return removal ? said.slice(0, removal.index + removal[0].length) : [];
  });
  return mentions.length > 0
    ? { isPartial: true, mentions, items: [], total: null, paidFromCredit: null }
    : null;
}
