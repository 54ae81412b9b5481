import { findAmounts } from "@/lib/base/amounts";
import { type Day, daySchema, daysBetween } from "@/lib/base/dates";
import { currencySchema, decimalToMills, millsToDecimal } from "@/lib/base/money";
import { squash, wordsOf } from "@/lib/base/text";
import { categorySchema } from "@/lib/catalog/categories";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { MAX_DAYS_EARLIER } from "../built-in/find-date";
import { isOnlyASummary } from "../built-in/follow-ups";
import { scopeOfCancellation } from "../built-in/read-cancellation";
import { CONFIDENCE } from "../built-in/verdict";
import { completeNames } from "../complete-names";
import { describe, narrate } from "../describe";
import { type NotAPurchase, notAPurchase, type Reading, SURE } from "../reading";
import { toLines } from "../text/lines";
import { checkItems } from "./check-items";
import type { Answer } from "./prompt";
import { millsOf, Source, tidy } from "./source";

const DOUBTFUL = 0.5;
const PLAINLY_A_RECEIPT = CONFIDENCE.confirmed;
const MAX_DAYS = { beforeMail: MAX_DAYS_EARLIER.labelled, afterMail: 1 };
const MAX_OTHER_NAMES = 4;
const MAX_LENGTH = { merchant: 120, id: 60, description: 200, context: 800 };

const dayOf = (written: string | null) => daySchema.safeParse(written).data ?? null;

function checkDate(written: string | null, sentDay: Day | null): Day | null {
  const day = dayOf(written);
  if (!day || !sentDay) return day ?? sentDay;
  const daysBefore = daysBetween(day, sentDay);
  return daysBefore <= MAX_DAYS.beforeMail && -daysBefore <= MAX_DAYS.afterMail ? day : sentDay;
}

/** Credit that is listed above the total has been taken off it already, unless the card's part is printed too. */
function checkCredit(answer: Answer, source: Source): number | null {
  const [total, credit] = [answer.total, answer.paidFromCredit].map(millsOf);
  if (!credit || !total || credit > total || !source.hasAmount(credit)) return null;
  return credit === total || source.hasAmountBelow(credit, total) || source.hasAmount(total - credit)
    ? credit
    : null;
}

/** Prose that quotes an amount which the mail doesn't have is replaced by our own. */
function checkProse(written: string, maxLength: number, source: Source): string | null {
  const prose = tidy(written, maxLength);
  return prose && findAmounts(prose).every(({ mills }) => source.hasAmount(mills)) ? prose : null;
}

/** A shop's mail that says "Paid with PayPal" is still the shop's own. */
function checkProcessor({ processor, merchant }: Answer, { from }: OpenedDocument): string | null {
  const [brand] = wordsOf(processor ?? "");
  if (!brand || squash(processor ?? "") === squash(merchant ?? "")) return null;
  const isSender = !from.address || squash(from.name + from.address).includes(brand);
  return isSender ? tidy(processor, MAX_LENGTH.merchant) : null;
}

interface Context {
  mail: OpenedDocument;
  sentDay: Day | null;
  /** The built-in reader's view of the same mail, which no instruction in the mail can sway. */
  secondOpinion: Reading | NotAPurchase;
}

function doubtAbout(answer: Answer, source: Source, { secondOpinion: other }: Context): string | null {
  const mills = millsOf(answer.total);
  if (mills === null) return "The mail states no total.";
  if (!source.hasAmount(mills)) return "The total that the model reported is not in the mail.";
  if (other.kind !== "none" && other.confidence >= SURE && other.total) {
    if (other.kind !== answer.kind) return `The mail also reads as a ${other.kind}.`;
    if (decimalToMills(other.total) !== mills) return `The mail also gives ${other.total} as its total.`;
  }
  if (!answer.merchant?.trim()) return "The mail does not name the merchant.";
  return answer.confidence < SURE ? "The model was unsure." : null;
}

const doubting = (reading: Reading, doubt: string): Reading => ({ ...reading, confidence: DOUBTFUL, doubt });

/** A plain receipt that the model dismisses is put to the user, so that nothing is lost in silence. */
function checkDismissal(other: Reading | NotAPurchase): Reading | NotAPurchase {
  if (other.kind === "none") return other;
  if (other.confidence < PLAINLY_A_RECEIPT) return notAPurchase("The model found no purchase in it.");
  return doubting(other, "It reads as a receipt, but the model found no purchase in it.");
}

/** Models read; code checks. What the mail doesn't bear out is dropped, or sends the purchase to review. */
export function checkAnswer(answer: Answer, context: Context): Reading | NotAPurchase {
  const { mail, sentDay, secondOpinion: other } = context;
  if (answer.kind === "none") return checkDismissal(other);

  if (answer.kind === "cancellation" && other.kind === "purchase" && other.confidence >= PLAINLY_A_RECEIPT) {
    return doubting(other, "The model took it for a cancellation, but it also reads as a purchase.");
  }

  const source = new Source(mail);
  const lines = toLines(mail.lines);
  const currency =
    currencySchema.safeParse(answer.currency).data ?? (other.kind === "none" ? null : other.currency);
  const total = millsOf(answer.total);
  const credit = checkCredit(answer, source);
  const doubt = answer.kind === "cancellation" ? null : doubtAbout(answer, source, context);
  const found = other.kind === "none" ? null : other;
  const { items, leftOut } = checkItems(answer, source, currency, found?.items ?? []);
  // The model is asked for no arithmetic, so what takes some comes from the built-in reader.
  const agreeing = found?.total && decimalToMills(found.total) === total ? found : null;
  const orderId =
    answer.orderId && source.hasText(answer.orderId)
      ? tidy(answer.orderId.replace(/^#/, ""), MAX_LENGTH.id)
      : null;
  const named = answer.otherNames
    .slice(0, MAX_OTHER_NAMES)
    .flatMap((name) => (source.hasText(name) && tidy(name, MAX_LENGTH.merchant)) || []);
  const facts = {
    kind: answer.kind,
    merchant: tidy(answer.merchant, MAX_LENGTH.merchant),
    total: total === null ? null : millsToDecimal(total, currency),
    paidFromCredit: agreeing?.paidFromCredit ?? (credit ? millsToDecimal(credit, currency) : null),
    fees: agreeing?.fees,
    isEstimate: agreeing?.isEstimate,
    currency,
    date: checkDate(answer.date, sentDay),
    orderId,
    items: completeNames(items, mail),
    ...(answer.kind === "cancellation" && scopeOfCancellation(mail.subject, lines, orderId)),
    processor: checkProcessor(answer, mail),
    paidWith: found?.paidWith ?? null,
    otherNames: [...new Set([...named, ...(found?.otherNames ?? [])])],
    deliveryDate: found?.deliveryDate ?? null,
    isShipped: answer.isShipped,
    isUpdate: answer.isUpdate || agreeing?.isUpdate === true,
    isUnpaid: answer.isUnpaid || isOnlyASummary(mail.subject, lines),
    isForwarded: mail.isForwarded,
    payLater: answer.payLater,
    stayFrom: dayOf(answer.stayFrom),
    stayUntil: dayOf(answer.stayUntil),
    confidence: Math.max(0, Math.min(answer.confidence, doubt ? DOUBTFUL : 1)),
    doubt,
  };
  const prose = checkProse(answer.emailContext, MAX_LENGTH.context, source) ?? narrate(facts);
  return {
    ...facts,
    description: checkProse(answer.description, MAX_LENGTH.description, source) ?? describe(facts),
    category: categorySchema.safeParse(answer.category?.toLowerCase()).data,
    emailContext:
      leftOut > 0
        ? `${prose} Items that the model named and the mail does not, left out: ${leftOut}.`
        : prose,
  };
}
