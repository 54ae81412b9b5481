import { AppError, isAppError } from "@/lib/base/errors";
import { MAX_ITEMS, withItemsCut } from "@/lib/catalog/item";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import type { MailMessage } from "@/lib/readers/document/message";
import { type OpenedDocument, openBody, openDocument } from "@/lib/readers/document/open-document";
import { receiptPictures } from "@/lib/readers/document/paper";
import { sentDayOf } from "./built-in/find-date";
import { readBuiltIn } from "./built-in/read";
import { withEarlierTotal } from "./earlier-total";
import { checkAnswer } from "./model/check-answer";
import { isAdvert } from "./model/is-advert";
import { type AskModel, answerSchema, buildPrompt, INSTRUCTIONS } from "./model/prompt";
import { mayBeOwnInvoice } from "./own-invoice";
import { asPaper, readPictures, readTextPdf } from "./read-paper";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "./reading";
import { assertReadable, withUnreadParts } from "./unread";

const FORGED = { confidence: 0.3, doubt: "The receiving server could not verify the sender (DMARC failed)." };
const OWN_INVOICE = { confidence: 0.3, doubt: "This may be an invoice that you sent, and no purchase." };

interface ReceiptReading {
  outcome: Reading | NotAPurchase;
  /** Null when it looks so little like a receipt that no model need see it. */
  reader: "model" | "built-in" | null;
}

function assertHasBody({ headers, text, html, attachments }: MailMessage): void {
  const isMultipart = headers.some(({ name, value }) => name === "content-type" && /^multipart/i.test(value));
  if (isMultipart && !text && !html && attachments.length === 0) {
    throw new AppError(
      "unreadable",
      "This mail's MIME structure is broken or cut short: none of its parts was found.",
    );
  }
}

async function readWithModel(
  mail: OpenedDocument,
  secondOpinion: Reading | NotAPurchase,
  { timeZone }: ReaderSettings,
  ask: AskModel,
): Promise<Reading | NotAPurchase> {
  const sentDay = sentDayOf(mail, timeZone);
  const { prompt, isCut } = buildPrompt(mail, sentDay);
  const answer = await ask({
    instructions: INSTRUCTIONS,
    prompt,
    schema: answerSchema,
  });
  const read = checkAnswer(answer, { mail, sentDay, secondOpinion });
  const hasMoreItems =
    answer.items.length > MAX_ITEMS ||
    (answer.items.length === MAX_ITEMS && secondOpinion.kind !== "none" && secondOpinion.areItemsCut);
  const noted = hasMoreItems && read.kind !== "none" ? withItemsCut(read) : read;
  return withUnreadParts(noted, { ...mail, isCut: mail.isCut || isCut });
}

async function readText(
  message: MailMessage,
  options: ReaderSettings,
  ask?: AskModel,
): Promise<ReceiptReading> {
  if (!message.paper && !mayBeReceipt(message))
    return { outcome: notAPurchase("It does not look like a receipt."), reader: null };
  const mail = await openDocument(message);
  assertReadable(mail);
  const builtIn = message.paper ? readTextPdf(mail, options) : readBuiltIn(mail, options);
  if (ask && builtIn.kind === "none" && isAdvert(message, mail)) return { outcome: builtIn, reader: null };
  const read = ask ? await readWithModel(mail, builtIn, options, ask) : withUnreadParts(builtIn, mail);
  const outcome =
    read.kind === "none"
      ? read
      : { ...withEarlierTotal(read, mail), ...(mayBeOwnInvoice(message, mail, read) && OWN_INVOICE) };
  return { outcome: message.paper ? asPaper(outcome) : outcome, reader: ask ? "model" : "built-in" };
}

/** A short mail's picture may be only its logo, so where that is no receipt, its words are read after all. */
async function readEither(
  message: MailMessage,
  options: ReaderSettings,
  ask?: AskModel,
): Promise<ReceiptReading> {
  const onPaper = await receiptPictures(message)
    .then(async (pictures) =>
      pictures.length > 0 ? readPictures(pictures, await openBody(message), options, ask) : null,
    )
    .catch((error: unknown) => {
      if (message.paper || !isAppError(error) || !["unreadable", "too_large"].includes(error.code))
        throw error;
      return { outcome: notAPurchase(error.message), reader: null };
    });
  if (onPaper && (message.paper || onPaper.outcome.kind !== "none")) return onPaper;
  const inText = await readText(message, options, ask);
  return onPaper && inText.outcome.kind === "none"
    ? { ...onPaper, reader: inText.reader ?? onPaper.reader }
    : inText;
}

/** Reads one document: with the model when given one to ask, else with the built-in engine. */
export async function readReceipt(
  message: MailMessage,
  options: ReaderSettings,
  ask?: AskModel,
): Promise<ReceiptReading> {
  assertHasBody(message);
  const { outcome, reader } = await readEither(message, options, ask);
  const isForged = message.failedDmarc && outcome.kind !== "none";
  return { outcome: isForged ? { ...outcome, ...FORGED } : outcome, reader };
}
