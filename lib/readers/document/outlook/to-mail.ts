import PostalMime from "postal-mime";
import { AppError } from "@/lib/base/errors";
import { composeMessage, formatAddress, type MailParts } from "../compose";
import { numberOf, type OutlookMessage, PROPERTY, type Properties, textOf, timeOf } from "./properties";
import { readMsg } from "./read-msg";
import { readRtf } from "./read-rtf";
import { isTnef, readTnef } from "./read-tnef";

const TO = 1;
const MAX_HEADERS_LENGTH = 256 * 1024;
const EXCHANGE_BANNER = /^\s*(?:Microsoft Mail Internet Headers[^\n]*\n)?/;

type Text = (properties: Properties, id: number) => string;

/** Within a company, Exchange writes a directory path where the address would be. */
function addressOf(name: string, candidates: string[]): string {
  const address = candidates.find((each) => each.includes("@")) ?? "";
  return name || address ? formatAddress({ name, address }) : "";
}

/** The headers that the mail arrived with, which make it the same mail as its .eml. Properties fill the gaps. */
async function headersOf(
  { properties, recipients }: OutlookMessage,
  text: Text,
): Promise<MailParts["headers"]> {
  const own = (id: number) => text(properties, id);
  const written = own(PROPERTY.headers).replace(EXCHANGE_BANNER, "").slice(0, MAX_HEADERS_LENGTH);
  const parsed = await PostalMime.parse(`${written}\r\n\r\n`).catch(() => null);
  const headers = (parsed?.headers ?? []).map(({ key, value }) => ({ name: key, value }));
  const { authorSmtpAddress, authorAddress, senderSmtpAddress, senderAddress } = PROPERTY;
  const sent = timeOf(properties, PROPERTY.submitTime) ?? timeOf(properties, PROPERTY.deliveryTime);
  const stated = {
    From: addressOf(
      own(PROPERTY.authorName) || own(PROPERTY.senderName),
      [authorSmtpAddress, authorAddress, senderSmtpAddress, senderAddress].map(own),
    ),
    To: recipients
      .filter((each) => (numberOf(each, PROPERTY.recipientType) ?? TO) === TO)
      .map((each) =>
        addressOf(text(each, PROPERTY.displayName), [
          text(each, PROPERTY.smtpAddress),
          text(each, PROPERTY.address),
        ]),
      )
      .join(", "),
    Subject: own(PROPERTY.subject),
    Date: sent?.toUTCString() ?? "",
    "Message-ID": own(PROPERTY.messageId),
  };
  const missing = Object.entries(stated).filter(
    ([key]) => !headers.some(({ name }) => name === key.toLowerCase()),
  );
  return [...headers, ...missing.map(([name, value]) => ({ name, value }))];
}

async function bodyOf(properties: Properties, text: Text): Promise<Pick<MailParts, "text" | "html">> {
  const plain = text(properties, PROPERTY.text).trim();
  const html = textOf(properties, PROPERTY.html, numberOf(properties, PROPERTY.internetCodePage));
  const rtf = properties.get(PROPERTY.rtf)?.value;
  if (html || !rtf?.length) return { text: plain, html };
  const body = await readRtf(rtf);
  if (!body && !plain) throw new RangeError("The only body cannot be read");
  return { text: plain || body?.text, html: body?.html };
}

async function partsOf(message: OutlookMessage): Promise<MailParts> {
  const codePage =
    numberOf(message.properties, PROPERTY.codePage) ??
    numberOf(message.properties, PROPERTY.internetCodePage);
  const text: Text = (properties, id) => textOf(properties, id, codePage);
  const attachments: MailParts["attachments"] = [];
  for (const { properties, message: embedded } of message.attachments) {
    const mimeType = text(properties, PROPERTY.mimeType);
    const name = text(properties, PROPERTY.fileName) || text(properties, PROPERTY.shortFileName);
    const content = properties.get(PROPERTY.content)?.value;
    const contentId = text(properties, PROPERTY.contentId) || undefined;
    if (embedded)
      attachments.push({
        name: "",
        mimeType: "message/rfc822",
        content: await composeMessage(await partsOf(embedded)),
      });
    else if (content)
      // Outlook keeps a signed mail whole, as its one attachment.
      attachments.push({
        name: mimeType === "multipart/signed" ? "smime.p7m" : name,
        mimeType,
        content,
        contentId,
      });
  }
  return {
    headers: await headersOf(message, text),
    ...(await bodyOf(message.properties, text)),
    attachments,
  };
}

/** A .msg or a winmail.dat as an ordinary mail. Null for any other file. */
export async function outlookToMail(file: Uint8Array): Promise<Uint8Array | null> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  try {
    const message = isTnef(bytes) ? readTnef(bytes) : readMsg(bytes);
    return message && (await composeMessage(await partsOf(message)));
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const advice = "Save it from Outlook again, or forward it.";
    throw new AppError("unreadable", `This Outlook message is damaged or cut short. ${advice}`, { cause });
  }
}
