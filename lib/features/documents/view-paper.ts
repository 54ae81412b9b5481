import { picturesPage, textPage } from "@/lib/readers/document/inert-html";
import type { MailMessage } from "@/lib/readers/document/message";
import { receiptPictures, textOfPdf } from "@/lib/readers/document/paper";
import { visibleText } from "@/lib/readers/document/visible-text";
import { isBadMail } from "./keep-mail";

/** The page of a receipt that is a picture or a PDF, or a picture in a mail. Null for other mail. */
export async function renderPaper(message: MailMessage): Promise<string | null> {
  const pictures = await receiptPictures(message).catch((error: unknown) =>
    isBadMail(error) ? [] : Promise.reject(error),
  );
  if (pictures.length > 0) return picturesPage(pictures, visibleText(message));
  const [pdf] = message.paper ? message.attachments : [];
  return pdf ? textPage((await textOfPdf(pdf.content)).join("\n")) : null;
}
