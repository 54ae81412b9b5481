import { isAscii } from "node:buffer";
import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { composeMessage, formatAddress } from "@/lib/readers/document/compose";
import type { Delivery } from "./delivery";

const CHECK_BUTTON_ID = "00000000-0000-0000-0000-000000000000";

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const contact = z.object({ Email: text, Name: text });

const payloadSchema = z
  .object({
    MessageID: text,
    OriginalRecipient: text,
    MailboxHash: text,
    From: text,
    FromName: text,
    FromFull: contact.nullish(),
    To: text,
    Cc: text,
    ReplyTo: text,
    Subject: text,
    Date: text,
    TextBody: text,
    HtmlBody: text,
    RawEmail: text,
    Headers: listOf(z.object({ Name: text, Value: text })),
    Attachments: listOf(z.object({ Name: text, Content: text, ContentType: text, ContentID: text })),
  })
  .refine((payload) => payload.OriginalRecipient || payload.MailboxHash);
type Payload = z.infer<typeof payloadSchema>;

export async function readPostmark(body: Uint8Array): Promise<Delivery> {
  const payload = parsePayload(body);
  const original = Buffer.from(payload.RawEmail);
  return {
    recipients: [payload.OriginalRecipient || `receipts+${payload.MailboxHash}@`],
    // JSON cannot carry the bytes of another charset, so only a 7-bit original has come through whole.
    raw: original.length > 0 && isAscii(original) ? original : await compose(payload),
    isCheck: payload.MessageID === CHECK_BUTTON_ID,
  };
}

function parsePayload(body: Uint8Array): Payload {
  try {
    return payloadSchema.parse(JSON.parse(new TextDecoder().decode(body)));
  } catch (cause) {
    throw new AppError("bad_request", "This is not Postmark's inbound JSON with an OriginalRecipient.", {
      cause,
    });
  }
}

function compose(payload: Payload): Promise<Uint8Array> {
  const { Email: address, Name: name } = payload.FromFull ?? { Email: payload.From, Name: payload.FromName };
  const lifted = Object.entries({
    From: formatAddress({ name, address }),
    To: payload.To,
    Cc: payload.Cc,
    "Reply-To": payload.ReplyTo,
    Subject: payload.Subject,
    Date: payload.Date,
  }).map(([name, value]) => ({ name, value }));
  const isLifted = (name: string) =>
    lifted.some((header) => header.value && header.name.toLowerCase() === name.toLowerCase());
  const others = payload.Headers.filter(({ Name }) => !isLifted(Name));
  return composeMessage({
    headers: [...others.map(({ Name, Value }) => ({ name: Name, value: Value })), ...lifted],
    text: payload.TextBody,
    html: payload.HtmlBody,
    attachments: payload.Attachments.map((file) => ({
      name: file.Name,
      mimeType: file.ContentType,
      content: Buffer.from(file.Content, "base64"),
      contentId: file.ContentID,
    })),
  });
}
