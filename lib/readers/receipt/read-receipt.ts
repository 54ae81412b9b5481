import { AppError } from "@/lib/base/errors";
import { MAX_ITEMS, saysItemsCut, withItemsCut } from "@/lib/catalog/item";
import { BUILT_IN, engineName, hasModel } from "@/lib/platform/ai/engine";
import { generateStructured } from "@/lib/platform/ai/generate";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import type { MailMessage } from "@/lib/readers/document/message";
import { type MailDocument, openMail } from "@/lib/readers/document/open-document";
import { sentDayOf } from "./built-in/find-date";
import { readBuiltIn } from "./built-in/read";
import { checkAnswer } from "./model/check-answer";
import { answerSchema, buildPrompt, INSTRUCTIONS } from "./model/prompt";
import { type NotAPurchase, notAPurchase, type ReaderSettings, type Reading } from "./reading";
import { assertReadable, withUnreadParts } from "./unread";

const FORGED = { confidence: 0.3, doubt: "The receiving server could not verify the sender (DMARC failed)." };

interface ReadOptions extends ReaderSettings {
  /** Who pays for the model. Null where nothing is stored. */
  userId: string | null;
  /** For sample mail, which must cost nothing. */
  withoutModel?: boolean;
}

interface MailReading {
  outcome: Reading | NotAPurchase;
  /** Null when the recogniser turned the mail down, so that neither engine saw it. */
  engine: string | null;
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

async function readWithModel(mail: MailDocument, options: ReadOptions): Promise<Reading | NotAPurchase> {
  const sentDay = sentDayOf(mail, options.timeZone);
  const { prompt, isCut } = buildPrompt(mail, sentDay);
  const answer = await generateStructured({
    userId: options.userId,
    purpose: "receipt",
    instructions: INSTRUCTIONS,
    prompt,
    schema: answerSchema,
  });
  const secondOpinion = readBuiltIn(mail, options);
  const outcome = checkAnswer(answer, { mail, sentDay, secondOpinion });
  // The model is not asked for the fees.
  const agree =
    outcome.kind !== "none" && secondOpinion.kind !== "none" && outcome.total === secondOpinion.total;
  const read = agree && secondOpinion.fees ? { ...outcome, fees: secondOpinion.fees } : outcome;
  const hasMoreItems =
    answer.items.length > MAX_ITEMS ||
    (answer.items.length === MAX_ITEMS && secondOpinion.kind !== "none" && saysItemsCut(secondOpinion));
  const noted = hasMoreItems && read.kind !== "none" ? withItemsCut(read) : read;
  return withUnreadParts(noted, { ...mail, isCut: mail.isCut || isCut });
}

/** Reads one mail with the configured engine. Stores nothing. */
export async function readMail(message: MailMessage, options: ReadOptions): Promise<MailReading> {
  assertHasBody(message);
  if (!mayBeReceipt(message))
    return { outcome: notAPurchase("It does not look like a receipt."), engine: null };
  const mail = await openMail(message);
  assertReadable(mail);
  const usesModel = hasModel() && !options.withoutModel;
  const outcome = usesModel
    ? await readWithModel(mail, options)
    : withUnreadParts(readBuiltIn(mail, options), mail);
  const isForged = message.failedDmarc && outcome.kind !== "none";
  return {
    outcome: isForged ? { ...outcome, ...FORGED } : outcome,
    engine: usesModel ? engineName() : BUILT_IN,
  };
}
