// A final bill often repeats the sum that its order was confirmed at.
import { decimalToMills, millsToDecimal } from "@/lib/base/money";
import { fold } from "@/lib/base/text";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import type { Reading } from "./reading";
import { toLines } from "./text/lines";
import { EARLIER_TOTAL } from "./vocabulary/follow-ups";

export function withEarlierTotal(reading: Reading, mail: OpenedDocument): Reading {
  const { kind, total, currency, isEstimate } = reading;
  if (kind !== "purchase" || total === null || currency === null || isEstimate) return reading;
  // Finding amounts is slow, and few mails have these words.
  if (!mail.lines.some((line) => EARLIER_TOTAL.test(fold(line)))) return reading;
  const [earlier] = toLines(mail.lines).flatMap(({ folded, amounts }) => {
    const label = amounts.length > 0 ? EARLIER_TOTAL.exec(folded) : null;
    return (label && amounts.find(({ start }) => start > label.index)) ?? [];
  });
  if (!earlier || earlier.mills === decimalToMills(total)) return reading;
  return { ...reading, earlierTotal: millsToDecimal(earlier.mills, currency) };
}
