import { addDays, type Day } from "@/lib/base/dates";
import { squash } from "@/lib/base/text";
import type { Terms } from "@/lib/catalog/terms";
import type { MailMessage } from "@/lib/readers/document/message";
import { openBody } from "@/lib/readers/document/open-document";
import { sentDayOf } from "@/lib/readers/receipt/built-in/find-date";
import { findOrderIds } from "@/lib/readers/receipt/built-in/find-order-id";
import type { NotAPurchase, ReaderSettings, Reading } from "@/lib/readers/receipt/reading";
import { type Line, toLine } from "@/lib/readers/receipt/text/lines";
import { dayAfter, dayCountsIn, longerCountsIn, sentencesOf } from "./passages";
import { readPlan } from "./read-plan";
import * as words from "./vocabulary";

const MOST_LINES = 400;
const LONGEST_WINDOW_DAYS = 365;
const LONGEST_REFUND_DAYS = 90;

/** A mail may give the law's days and then the shop's own, which are more. */
function readReturnWindow(lines: Line[], sentDay: Day): Terms {
  const returnBy = dayAfter(words.RETURN_BY, lines, sentDay);
  if (returnBy) return { returnBy };
  const sentences = sentencesOf(lines);
  const counts = sentences
    .filter((sentence) => words.RETURNING.test(sentence) && !words.NOT_A_WINDOW.test(sentence))
    .flatMap(dayCountsIn)
    .filter((days) => days <= LONGEST_WINDOW_DAYS);
  if (counts.length > 0) return { returnDays: Math.max(...counts) };
  return sentences.some((sentence) => words.FINAL_SALE.test(sentence)) ? { returnDays: 0 } : {};
}

/** The latest day that the mail allows for the money to arrive. */
function readRefundDue(lines: Line[], sentDay: Day): Terms {
  const counts = sentencesOf(lines)
    .filter((sentence) => words.MONEY_COMING.test(sentence))
    .flatMap((sentence) => [
      ...dayCountsIn(sentence).map((days) =>
        words.WORKING_DAYS.test(sentence) ? Math.ceil((days * 7) / 5) : days,
      ),
      ...longerCountsIn(sentence),
    ])
    .filter((days) => days <= LONGEST_REFUND_DAYS);
  return counts.length > 0 ? { refundBy: addDays(sentDay, Math.max(...counts)) } : {};
}

function readDelivery(lines: Line[], sentDay: Day): Terms {
  const orderKeys = words.DELIVERED.test(lines[0]?.folded ?? "") ? findOrderIds(lines).map(squash) : [];
  return orderKeys.length > 0
    ? { delivered: { on: sentDay, orderKeys }, ...readReturnWindow(lines, sentDay) }
    : {};
}

/** The deadlines and coming charges that a document states, given what it was read as. Null when there are none. */
export async function readTerms(
  message: MailMessage,
  { kind, total }: Pick<Reading, "kind" | "total"> | (NotAPurchase & { total?: never }),
  { timeZone, currency }: ReaderSettings,
): Promise<Terms | null> {
  if (message.failedDmarc) return null;
  const mail = await openBody(message);
  const sentDay = sentDayOf(mail, timeZone);
  if (!sentDay) return null;
  const lines = [mail.subject, ...mail.lines.slice(0, MOST_LINES)].map(toLine);
  const isReceipt = kind === "purchase" && Number(total) > 0;
  const plan =
    kind === "refund" ? undefined : readPlan({ mail, lines, sentDay, userCurrency: currency, isReceipt });
  const terms = {
    ...(kind === "purchase" && readReturnWindow(lines, sentDay)),
    ...(kind === "refund" && readRefundDue(lines, sentDay)),
    ...readDelivery(lines, sentDay),
    ...(plan && { plan }),
  };
  return Object.keys(terms).length > 0 ? terms : null;
}
