import { pdfsToRead, readAttachedPdf } from "./attached-pdfs";
import { innermostMessage } from "./innermost-message";
import type { MailAddress, MailMessage } from "./message";
import { type HtmlReading, readHtmlOf } from "./read-html";
import { MAX_TEXT_LENGTH, readPlainText } from "./read-plain-text";
import { boundedLines } from "./text-layout";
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

function bodyOf(message: MailMessage, outer: MailMessage): OpenedDocument {
  const { lines: htmlLines, isCut: isHtmlCut, ...markup } = readHtmlOf(message);
  const textLines = readPlainText(message.text ?? "");
  const lines = htmlLines.length > 0 ? htmlLines : textLines;
  const forward = unwrapForward(message.subject, lines);
  const subject = withoutForwardPrefix(forward?.subject ?? message.subject);
  const body = boundedLines(forward?.lines ?? lines);
  const isTextCut = htmlLines.length === 0 && (message.text?.length ?? 0) > MAX_TEXT_LENGTH;
  return {
    from: forward?.from ?? message.from,
    subject,
    sent: message.sent ?? outer.sent,
    forwardedDate: forward?.date ?? null,
    isForwarded: forward !== null || message !== outer || subject !== message.subject,
    lines: body.lines,
    isCut: body.isCut || isHtmlCut || isTextCut,
    alternativeLines: htmlLines.length > 0 ? boundedLines(textLines).lines : [],
    markup,
    pdfs: [],
    problems: [...(message.problems ?? [])],
  };
}

/** As `openDocument`, without reading any PDF. */
export const openBody = async (outer: MailMessage): Promise<OpenedDocument> =>
  bodyOf(await innermostMessage(outer), outer);

export async function openDocument(outer: MailMessage): Promise<OpenedDocument> {
  const message = await innermostMessage(outer);
  const opened = bodyOf(message, outer);
  const wanted = pdfsToRead(message);
  for (const file of wanted.slice(0, MAX_PDFS)) {
    const { lines, problem } = await readAttachedPdf(file);
    if (lines) opened.pdfs.push({ name: file.name, lines });
    if (problem) opened.problems.push(problem);
  }
  if (wanted.length > MAX_PDFS) opened.problems.push(`Only the first ${MAX_PDFS} attached PDFs were read.`);
  return opened;
}
