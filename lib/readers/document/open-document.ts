import { isAppError } from "@/lib/base/errors";
import { innermostMessage } from "./attached-messages";
import { isPdf } from "./attachment-kinds";
import type { MailAddress, MailAttachment, MailMessage } from "./message";
import { type HtmlReading, readHtml } from "./read-html";
import { readPdf } from "./read-pdf";
import { MAX_TEXT_LENGTH, readPlainText } from "./read-plain-text";
import { wrapLine } from "./text-layout";
import { unwrapForward, withoutForwardPrefix } from "./unwrap-forward";

/** A mail as its first sender wrote it, whatever it was forwarded in, reduced to lines of text. */
export interface OpenedDocument {
  from: MailAddress;
  subject: string;
  /** For an inline forward, this is when it was forwarded, and `forwardedDate` is the original's. */
  sent: MailMessage["sent"];
  forwardedDate: string | null;
  isForwarded: boolean;
  lines: string[];
  /** The plain-text alternative to an HTML body, which people don't see. */
  alternativeLines: string[];
  markup: Pick<HtmlReading, "title" | "imageLabels" | "linkHosts" | "linkedData">;
  pdfs: { name: string; lines: string[] }[];
  /** The body goes on past what was read. */
  isCut: boolean;
  /** Why an attachment could not be read, or not to its end, in words for the user. */
  problems: string[];
}

const MAX_PDFS = 3;
const MAX_LINES = 3000;
const LEGAL_TEXT_NAME =
  /terms|conditions|privacy|policy|widerruf|regulamin|voorwaarden|(?<![a-z])(?:agb|cgv)/i;

function bounded(written: string[]): { lines: string[]; isCut: boolean } {
  const lines = written.flatMap(wrapLine);
  return { lines: lines.slice(0, MAX_LINES), isCut: lines.length > MAX_LINES };
}

async function readPdfs(attachments: MailAttachment[]): Promise<Pick<OpenedDocument, "pdfs" | "problems">> {
  const pdfs: OpenedDocument["pdfs"] = [];
  const problems: string[] = [];
  const wanted = attachments.filter((file) => isPdf(file) && !LEGAL_TEXT_NAME.test(file.name));
  for (const { name, content } of wanted.slice(0, MAX_PDFS)) {
    const thePdf = `The attached PDF${name && ` “${name.slice(0, 80)}”`}`;
    try {
      const pdf = await readPdf(content);
      const { lines, isCut } = bounded(pdf.lines);
      pdfs.push({ name, lines });
      if (pdf.isCut || isCut) problems.push(`${thePdf} is too long to be read to its end.`);
    } catch (error) {
      if (!isAppError(error)) throw error;
      problems.push(`${thePdf} ${error.message}.`);
    }
  }
  if (wanted.length > MAX_PDFS) problems.push(`Only the first ${MAX_PDFS} attached PDFs were read.`);
  return { pdfs, problems };
}

export async function openDocument(outer: MailMessage): Promise<OpenedDocument> {
  const message = await innermostMessage(outer);
  const { lines: htmlLines, isCut: isHtmlCut, ...markup } = readHtml(message.html ?? "");
  const textLines = readPlainText(message.text ?? "");
  const lines = htmlLines.length > 0 ? htmlLines : textLines;
  const forward = unwrapForward(message.subject, lines);
  const subject = withoutForwardPrefix(forward?.subject ?? message.subject);
  const body = bounded(forward?.lines ?? lines);
  const isTextCut = htmlLines.length === 0 && (message.text?.length ?? 0) > MAX_TEXT_LENGTH;
  return {
    from: forward?.from ?? message.from,
    subject,
    sent: message.sent ?? outer.sent,
    forwardedDate: forward?.date ?? null,
    isForwarded: forward !== null || message !== outer || subject !== message.subject,
    lines: body.lines,
    isCut: body.isCut || isHtmlCut || isTextCut,
    alternativeLines: htmlLines.length > 0 ? bounded(textLines).lines : [],
    markup,
    ...(await readPdfs(message.attachments)),
  };
}
