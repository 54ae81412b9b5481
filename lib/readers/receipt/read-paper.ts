import { sumOf } from "@/lib/base/collections";
import { dayIn } from "@/lib/base/dates";
import { isAppError } from "@/lib/base/errors";
import { millsToDecimal } from "@/lib/base/money";
import { isWorkPaused } from "@/lib/platform/jobs/paused";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { recogniseText } from "@/lib/readers/picture";
import { sentDayOf } from "./built-in/find-date";
import { readBuiltIn } from "./built-in/read";
import { CONFIDENCE } from "./built-in/verdict";
import { describe, narrate } from "./describe";
import { checkAnswer } from "./model/check-answer";
import { type Answer, type AskModel, answerSchema, buildPrompt, INSTRUCTIONS } from "./model/prompt";
import { millsOf } from "./model/source";
import { type NotAPurchase, type ReaderSettings, type Reading, SURE } from "./reading";
import { findIssuer } from "./till/find-issuer";
import { linesAsPrinted, type TillLine, toTillLines } from "./till/lines";
import { NO_SHOP, readTill } from "./till/read-till";

type Outcome = Reading | NotAPurchase;

const ON_PAPER = `${INSTRUCTIONS}

This time the email is a paper receipt. Its body is what a text recogniser made of it, and may hold misreadings. Where pictures are given, they are right.`;

const readLines = (lines: TillLine[], { currency, timeZone }: ReaderSettings) =>
  readTill(lines, { currency, today: dayIn(timeZone) });

/** Marks a reading as paper's. The checks that it shares with mail word their doubts for mail. */
export const asPaper = (outcome: Outcome): Outcome =>
  outcome.kind === "none"
    ? outcome
    : { ...outcome, origin: "paper", doubt: outcome.doubt?.replace(/\bmail\b/g, "receipt") ?? null };

/** Reads a PDF of real text. It has no sender and no subject, so the page's head and its own arithmetic stand in. */
export function readTextPdf(mail: OpenedDocument, settings: ReaderSettings): Outcome {
  const texts = mail.pdfs.flatMap(({ lines }) => lines);
  const asTill = readLines(linesAsPrinted(texts), settings);
  const till = asTill.kind === "none" ? null : asTill;
  const read = readBuiltIn(mail, settings);
  if (read.kind === "none" || read.kind === "cancellation") return read;
  const isProven = till?.total === read.total && till.confidence >= SURE && till.kind === read.kind;
  const merchant = read.processor
    ? read.merchant
    : findIssuer(texts, read.merchant ?? till?.merchant ?? null);
  const facts = {
    ...read,
    merchant,
    date: read.date ?? till?.date ?? null,
    paidWith: read.paidWith ?? till?.paidWith ?? null,
    ...(isProven && read.doubt && { confidence: till.confidence, doubt: null }),
    ...(!merchant && { confidence: CONFIDENCE.doubtful, doubt: NO_SHOP }),
  };
  return { ...facts, description: describe(facts), emailContext: narrate(facts) };
}

/** Where a model's items add up to its total, they bear each other out, whatever the recogniser saw. */
function linesThatAddUp({ items, total }: Answer): string[] {
  const costs = items.map(
    ({ lineTotal, unitPrice, quantity }) => millsOf(lineTotal) ?? (millsOf(unitPrice) ?? 0) * quantity,
  );
  if (items.length < 2 || sumOf(costs) !== millsOf(total)) return [];
  const named = items.map(({ name }, at) => `${name} | ${millsToDecimal(costs[at] ?? 0, null)}`);
  return [...named, `Total | ${millsToDecimal(sumOf(costs), null)}`];
}

async function askAbout(pictures: Uint8Array[], prompt: string, ask: AskModel): Promise<Answer> {
  const call = { instructions: ON_PAPER, prompt, schema: answerSchema };
  // Nothing tells beforehand whether a model takes pictures.
  return ask({ ...call, pictures }).catch((error: unknown) =>
    isAppError(error) && !isWorkPaused(error) ? ask(call) : Promise.reject(error),
  );
}

/** Reads the pictures of one receipt. `mail` is what they came in. */
export async function readPictures(
  pictures: Uint8Array[],
  mail: OpenedDocument,
  settings: ReaderSettings,
  ask?: AskModel,
): Promise<{ outcome: Outcome; reader: "model" | "built-in" }> {
  const lines = toTillLines((await Promise.all(pictures.map(recogniseText))).flat());
  const till = readLines(lines, settings);
  // A picture with no figures in it is nobody else's business.
  if (!ask || !lines.some(({ text }) => /\d/.test(text))) return { outcome: till, reader: "built-in" };

  const texts = lines.map(({ text }) => text);
  const paper = { ...mail, lines: texts, pdfs: [] };
  const answer = await askAbout(pictures, buildPrompt(paper, sentDayOf(mail, settings.timeZone)).prompt, ask);
  const prices = lines.flatMap((line) => line.prices.map(({ mills }) => millsToDecimal(mills, null)));
  const seen = { ...paper, lines: [...texts, ...prices, ...linesThatAddUp(answer)] };
  const read = checkAnswer(answer, { mail: seen, sentDay: null, secondOpinion: till });
  if (till.kind === "none") return { outcome: asPaper(read), reader: "model" };
  const dismissed = {
    ...till,
    confidence: SURE / 2,
    doubt: "It reads as a receipt, but the model found no purchase in it.",
  };
  const outcome =
    read.kind === "none"
      ? till.doubt
        ? read
        : dismissed
      : { ...read, date: read.date ?? till.date, printedAt: till.printedAt };
  return { outcome: asPaper(outcome), reader: "model" };
}
