import { AppError, isAppError } from "@/lib/base/errors";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import { type PaperKind, textOfPdf } from "@/lib/readers/document/paper";
import { bareMessage } from "@/lib/readers/document/parse-saved-file";
import { NO_TEXT } from "@/lib/readers/document/read-pdf";
import { cleanPicture, scansOf } from "@/lib/readers/picture";
import { isNotAStatement } from "@/lib/readers/statement/pdf";
import type { BankFile } from "./bank-file";

/** A receipt on paper or as a PDF, in the form that it is kept in. */
export interface PaperFile {
  kind: PaperKind;
  raw: Uint8Array;
}

export const pictureFile = async (bytes: Uint8Array): Promise<PaperFile> => ({
  kind: "picture",
  raw: await cleanPicture(bytes),
});

export const NEITHER = "This PDF is neither a receipt nor a bank or card statement.";

/** A PDF is tried as a statement first. Given why that failed, this is the receipt that it may be, or the failure. */
export async function pdfAsReceipt({ bytes, isPdf }: BankFile, failure: unknown): Promise<PaperFile> {
  const hasNoText = isAppError(failure) && failure.message.includes(NO_TEXT);
  if (!isPdf || !(hasNoText || isNotAStatement(failure))) throw failure;
  const isScan = (await scansOf(bytes)).length > 0;
  if (isScan || mayBeReceipt({ ...bareMessage(), text: (await textOfPdf(bytes)).join("\n") }))
    return { kind: "pdf", raw: bytes };
  throw hasNoText ? failure : new AppError("unreadable", NEITHER);
}
