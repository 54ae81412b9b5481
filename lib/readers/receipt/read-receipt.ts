import type { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { MAX_ITEMS, withItemsCut } from "@/lib/catalog/item";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import type { MailMessage } from "@/lib/readers/document/message";
import { type OpenedDocument, openDocument } from "@/lib/readers/document/open-document";
import { sentDayOf } from "./built-in/find-date";
import { readBuiltIn } from "./built-in/read";
import { checkAnswer } from "./model/check-answer";
import { isAdvert } from "./model/is-advert";
import { answerSchema, buildPrompt, INSTRUCTIONS } from "./model/prompt";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "./reading";
import { assertReadable, withUnreadParts } from "./unread";

const FORGED = { confidence: 0.3, doubt: "The receiving server could not verify the sender (DMARC failed)." };

/** Puts one question to the configured model. */
export type AskModel = <Answer>(call: {
  instructions: string;
  prompt: string;
  schema: z.ZodType<Answer>;
}) => Promise<Answer>;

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

/** Reads one document: with the model when given one to ask, else with the built-in engine. */
export async function readReceipt(
  message: MailMessage,
  options: ReaderSettings,
  ask?: AskModel,
): Promise<ReceiptReading> {
  assertHasBody(message);
  if (!mayBeReceipt(message))
    return { outcome: notAPurchase("It does not look like a receipt."), reader: null };
  const mail = await openDocument(message);
  assertReadable(mail);
  const builtIn = readBuiltIn(mail, options);
  if (ask && builtIn.kind === "none" && isAdvert(message, mail)) return { outcome: builtIn, reader: null };
  const outcome = ask ? await readWithModel(mail, builtIn, options, ask) : withUnreadParts(builtIn, mail);
  const isForged = message.failedDmarc && outcome.kind !== "none";
  return {
    outcome: isForged ? { ...outcome, ...FORGED } : outcome,
    reader: ask ? "model" : "built-in",
  };
}
