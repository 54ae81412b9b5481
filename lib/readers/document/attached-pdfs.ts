import { isAppError } from "@/lib/base/errors";
import { isPdf } from "./attachment-kinds";
import type { MailAttachment, MailMessage } from "./message";
import { readPdf } from "./read-pdf";
import { boundedLines } from "./text-layout";

const LEGAL_TEXT_NAME =
  /terms|conditions|privacy|policy|widerruf|regulamin|voorwaarden|(?<![a-z])(?:agb|cgv)/i;
const LEFT_OUT =
  "is empty. Apple Mail leaves attachments out of a .partial.emlx: drag the mail out of Mail, and import that";

interface PdfReading {
  /** Null when it cannot be read at all. */
  lines: string[] | null;
  problem?: string;
}

/** A mail's PDFs are looked at to count its invoices, and again to read it. */
const readings = new WeakMap<MailAttachment, Promise<PdfReading>>();

export const pdfsToRead = ({ attachments }: MailMessage): MailAttachment[] =>
  attachments.filter((file) => isPdf(file) && !LEGAL_TEXT_NAME.test(file.name));

async function read({ name, content }: MailAttachment): Promise<PdfReading> {
  const thePdf = `The attached PDF${name && ` “${name.slice(0, 80)}”`}`;
  if (content.every((byte) => byte <= 0x20)) return { lines: null, problem: `${thePdf} ${LEFT_OUT}.` };
  try {
    const pdf = await readPdf(content);
    const { lines, isCut } = boundedLines(pdf.lines);
    return {
      lines,
      problem: pdf.isCut || isCut ? `${thePdf} is too long to be read to its end.` : undefined,
    };
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { lines: null, problem: `${thePdf} ${error.message}.` };
  }
}

export function readAttachedPdf(file: MailAttachment): Promise<PdfReading> {
  const reading = readings.get(file) ?? read(file);
  readings.set(file, reading);
  return reading;
}
