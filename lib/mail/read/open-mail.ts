import { AppError, isAppError } from "@/lib/errors";
import type { MailAddress, MailAttachment, MailMessage } from "@/lib/mail/message";
import { isAttachedMessage, isPdf } from "./attachment-kinds";
import { mayBeReceipt } from "./may-be-receipt";
import { parseMessage } from "./parse-message";
import { type HtmlReading, readHtml } from "./read-html";
import { readPdf } from "./read-pdf";
import { readPlainText } from "./read-plain-text";
import { unwrapForward, withoutForwardPrefix } from "./unwrap-forward";

/** A mail as its first sender wrote it, whatever it was forwarded in, reduced to lines of text. */
export interface MailDocument {
  from: MailAddress;
  subject: string;
  /** For an inline forward, this is when it was forwarded, and `forwardedDate` is the original's. */
  sent: MailMessage["sent"];
  forwardedDate: string | null;
  isForwarded: boolean;
  lines: string[];
  /** The plain-text alternative to an HTML body, which people don't see. */
  alternativeLines: string[];
  markup: Omit<HtmlReading, "lines">;
  pdfs: { name: string; lines: string[] }[];
  /** Why an attachment could not be read, in words for the user. */
  problems: string[];
}

const MAX_ATTACHED_DEPTH = 5;
const MAX_PDFS = 3;
const LEGAL_TEXT_NAME =
  /terms|conditions|privacy|policy|widerruf|regulamin|voorwaarden|(?<![a-z])(?:agb|cgv)/i;

/** The messages attached to this one, as "Forward as attachment" makes them. */
export const attachedMessages = (message: MailMessage): Uint8Array[] =>
  message.attachments.filter(isAttachedMessage).map(({ content }) => content);

/** The attached receipt, when the mail is only its wrapper. */
export async function innermostMessage(message: MailMessage, depth = 0): Promise<MailMessage> {
  for (const raw of attachedMessages(message)) {
    if (depth === MAX_ATTACHED_DEPTH) {
      throw new AppError("unreadable", `This mail's attached messages are nested more than ${depth} deep.`);
    }
    const attached = await parseMessage(raw);
    if (mayBeReceipt(attached)) return innermostMessage(attached, depth + 1);
  }
  return message;
}

async function readPdfs(attachments: MailAttachment[]): Promise<Pick<MailDocument, "pdfs" | "problems">> {
  const pdfs: MailDocument["pdfs"] = [];
  const problems: string[] = [];
  const wanted = attachments.filter((file) => isPdf(file) && !LEGAL_TEXT_NAME.test(file.name));
  for (const { name, content } of wanted.slice(0, MAX_PDFS)) {
    try {
      pdfs.push({ name, lines: await readPdf(content) });
    } catch (error) {
      if (!isAppError(error)) throw error;
      problems.push(`The attached PDF${name && ` “${name.slice(0, 80)}”`} ${error.message}.`);
    }
  }
  return { pdfs, problems };
}

export async function openMail(outer: MailMessage): Promise<MailDocument> {
  const message = await innermostMessage(outer);
  const { lines: htmlLines, ...markup } = readHtml(message.html ?? "");
  const textLines = readPlainText(message.text ?? "");
  const lines = htmlLines.length > 0 ? htmlLines : textLines;
  const forward = unwrapForward(message.subject, lines);
  const subject = withoutForwardPrefix(forward?.subject ?? message.subject);
  return {
    from: forward?.from ?? message.from,
    subject,
    sent: message.sent ?? outer.sent,
    forwardedDate: forward?.date ?? null,
    isForwarded: forward !== null || message !== outer || subject !== message.subject,
    lines: forward?.lines ?? lines,
    alternativeLines: htmlLines.length > 0 ? textLines : [],
    markup,
    ...(await readPdfs(message.attachments)),
  };
}
