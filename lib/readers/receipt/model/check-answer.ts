import { findAmounts, findFigures } from "@/lib/base/amounts";
import { type Day, daySchema, daysBetween } from "@/lib/base/dates";
import { currencySchema, decimalToMills, millsToDecimal } from "@/lib/base/money";
import { fold, squash, wordsOf } from "@/lib/base/text";
import { categorySchema } from "@/lib/catalog/categories";
import { MAX_ITEMS, type PurchaseItem } from "@/lib/catalog/item";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { MAX_DAYS_EARLIER } from "../built-in/find-date";
import { CONFIDENCE } from "../built-in/verdict";
import { completeNames } from "../complete-names";
import { describe, narrate } from "../describe";
import { type NotAPurchase, notAPurchase, type Reading, SURE } from "../reading";
import type { Answer } from "./prompt";

const DOUBTFUL = 0.5;
const PLAINLY_A_RECEIPT = CONFIDENCE.confirmed;
const MAX_QUANTITY = 100_000;
const MAX_DAYS = { beforeMail: MAX_DAYS_EARLIER.labelled, afterMail: 1 };
const MAX_OTHER_NAMES = 4;
const MAX_LENGTH = { name: 300, merchant: 120, id: 60, description: 200, context: 800 };
const DECIMAL = /^-?\d{1,9}(?:\.\d{1,3})?$/;

/** Answers "does the mail say this?" for the things a model might make up. */
class Source {
  private readonly folded: string;
  private readonly letters: string;
  private readonly amounts: Set<number>;
  private readonly figures: Set<number>;

  constructor({ from, subject, lines, pdfs }: OpenedDocument) {
    const texts = [from.name, from.address, subject, ...lines, ...pdfs.flatMap((pdf) => pdf.lines)];
    this.folded = fold(texts.join("\n"));
    this.letters = squash(this.folded);
    this.amounts = new Set(texts.flatMap(findAmounts).map(({ mills }) => mills));
    this.figures = new Set(findFigures(this.folded));
  }

  /** A house number is no total, so plain figures count only in a mail that marks no money at all. */
  hasAmount(mills: number): boolean {
    return (this.amounts.size > 0 ? this.amounts : this.figures).has(mills);
  }

  hasText(text: string): boolean {
    return this.letters.includes(squash(text));
  }

  hasMostWordsOf(text: string): boolean {
    const words = wordsOf(text);
    return words.length > 0 && words.filter((word) => this.folded.includes(word)).length * 2 >= words.length;
  }
}

function tidy(text: string | null, maxLength: number): string | null {
  // Cut by code point: Postgres refuses half of a surrogate pair in JSON.
  const line = (text ?? "")
    .replaceAll("\0", "")
    .replace(/\p{Cs}/gu, "")
    .replace(/\s+/g, " ");
  return [...line.trim()].slice(0, maxLength).join("") || null;
}

/** Models now and then keep the sign or the separators that the mail printed. */
function millsOf(written: string | null): number | null {
  if (written === null) return null;
  return DECIMAL.test(written) ? Math.abs(decimalToMills(written)) : (findFigures(written)[0] ?? null);
}

function checkItem(item: Answer["items"][number], source: Source, currency: string | null): PurchaseItem[] {
  const name = tidy(item.name, MAX_LENGTH.name);
  if (!name || !source.hasMostWordsOf(name)) return [];
  const quantity = item.quantity > 0 && item.quantity <= MAX_QUANTITY ? item.quantity : 1;
  const [unit, line] = [item.unitPrice, item.lineTotal]
    .map(millsOf)
    .map((mills) => (mills !== null && source.hasAmount(mills) ? mills : null));
  const isLineTotalTwice = quantity > 1 && unit === line;
  const mills = (isLineTotalTwice ? null : unit) ?? (typeof line === "number" ? line / quantity : null);
  const stated = (attribute: string | null) =>
    attribute && source.hasMostWordsOf(attribute) ? tidy(attribute, MAX_LENGTH.name) : null;
  const price = mills === null ? null : millsToDecimal(mills, currency);
  const { size, color, variant, notes } = item;
  return [
    {
      name,
      price,
      quantity,
      size: stated(size),
      color: stated(color),
      variant: stated(variant),
      notes: stated(notes),
    },
  ];
}

const dayOf = (written: string | null) => daySchema.safeParse(written).data ?? null;

function checkDate(written: string | null, sentDay: Day | null): Day | null {
  const day = dayOf(written);
  if (!day || !sentDay) return day ?? sentDay;
  const daysBefore = daysBetween(day, sentDay);
  return daysBefore <= MAX_DAYS.beforeMail && -daysBefore <= MAX_DAYS.afterMail ? day : sentDay;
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
  const currency =
    currencySchema.safeParse(answer.currency).data ?? (other.kind === "none" ? null : other.currency);
  const [total = null, credit = null] = [answer.total, answer.paidFromCredit].map(millsOf);
  const isCreditStated = credit && total && credit <= total && source.hasAmount(credit);
  const doubt = answer.kind === "cancellation" ? null : doubtAbout(answer, source, context);
  const items = answer.items.slice(0, MAX_ITEMS).flatMap((item) => checkItem(item, source, currency));
  const found = other.kind === "none" ? null : other;
  const named = answer.otherNames
    .slice(0, MAX_OTHER_NAMES)
    .flatMap((name) => (source.hasText(name) && tidy(name, MAX_LENGTH.merchant)) || []);
  const facts = {
    kind: answer.kind,
    merchant: tidy(answer.merchant, MAX_LENGTH.merchant),
    total: total === null ? null : millsToDecimal(total, currency),
    paidFromCredit: isCreditStated ? millsToDecimal(credit, currency) : null,
    currency,
    date: checkDate(answer.date, sentDay),
    orderId:
      answer.orderId && source.hasText(answer.orderId)
        ? tidy(answer.orderId.replace(/^#/, ""), MAX_LENGTH.id)
        : null,
    items: completeNames(items, mail.alternativeLines),
    processor: checkProcessor(answer, mail),
    paidWith: found?.paidWith ?? null,
    otherNames: [...new Set([...named, ...(found?.otherNames ?? [])])],
    deliveryDate: found?.deliveryDate ?? null,
    isShipped: answer.isShipped,
    isUpdate: answer.isUpdate,
    isUnpaid: answer.isUnpaid,
    isForwarded: mail.isForwarded,
    payLater: answer.payLater,
    stayFrom: dayOf(answer.stayFrom),
    stayUntil: dayOf(answer.stayUntil),
    confidence: Math.max(0, Math.min(answer.confidence, doubt ? DOUBTFUL : 1)),
    doubt,
  };
  return {
    ...facts,
    description: checkProse(answer.description, MAX_LENGTH.description, source) ?? describe(facts),
    category: categorySchema.safeParse(answer.category?.toLowerCase()).data,
    emailContext: checkProse(answer.emailContext, MAX_LENGTH.context, source) ?? narrate(facts),
  };
}
