import type { Reading } from "../reading";
import { type Line, toLine } from "../text/lines";
import { HYPOTHETICAL, PARTIAL_CANCELLATION } from "../vocabulary/kinds";

const MAX_MENTIONS = 30;

/** How much a notice cancels. With no order number, its own words are all that can lead to the order. */
export function scopeOfCancellation(
  subject: string,
  lines: Line[],
  orderId: string | null,
): Pick<Reading, "isPartial" | "mentions"> {
  const all = [toLine(subject), ...lines];
  const isPartial = all.some(({ folded }) =>
    folded
      .split(/[.!?] /)
      .some((sentence) => PARTIAL_CANCELLATION.test(sentence.slice(0, HYPOTHETICAL.exec(sentence)?.index))),
  );
  const mentions = all.slice(0, MAX_MENTIONS).map(({ text }) => text);
  return { isPartial, ...(orderId === null && { mentions }) };
}
