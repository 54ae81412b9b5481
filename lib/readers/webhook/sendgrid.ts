import { Busboy } from "@fastify/busboy";
import iconv from "iconv-lite";
import { z } from "zod";
import { decodeText } from "@/lib/base/decode";
import { AppError } from "@/lib/base/errors";
import { composeMessage, type MailParts } from "@/lib/readers/document/compose";
import type { Delivery } from "./delivery";

interface Field {
  bytes: Buffer;
  filename?: string;
  mimeType: string;
}
type Form = Map<string, Field>;

const envelopeSchema = z.object({ to: z.array(z.string()).min(1) });
const charsetsSchema = z.record(z.string(), z.string());
const attachmentInfoSchema = z.record(
  z.string(),
  z.object({
    filename: z.string().optional(),
    type: z.string().optional(),
    "content-id": z.string().optional(),
  }),
);

const ATTACHMENT_FIELD = /^attachment\d+$/;
const HEADER_BREAK = /\r?\n(?![ \t])/;

/** Reads Inbound Parse in either mode: the whole message in `email`, or the message taken apart. */
export async function readSendgrid(body: Uint8Array, contentType: string): Promise<Delivery> {
  const form = await readForm(body, contentType);
  const envelope = jsonField(form, "envelope", envelopeSchema);
  if (!envelope) throw new AppError("bad_request", "This SendGrid post has no envelope with a recipient.");
  return { recipients: envelope.to, raw: form.get("email")?.bytes ?? (await compose(form)) };
}

/** Every part is taken as a file, that is as bytes, because each field keeps its sender's charset. */
function readForm(body: Uint8Array, contentType: string): Promise<Form> {
  return new Promise<Form>((resolve, reject) => {
    const form: Form = new Map();
    new Busboy({ headers: { "content-type": contentType }, isPartAFile: () => true })
      .on("file", (name, stream, filename, _encoding, mimeType) => {
        const chunks: Buffer[] = [];
        stream
          .on("data", (chunk: Buffer) => chunks.push(chunk))
          .on("end", () => form.set(name, { bytes: Buffer.concat(chunks), filename, mimeType }))
          .on("error", reject);
      })
      .on("finish", () => resolve(form))
      .on("error", reject)
      .end(body);
  }).catch((cause: unknown) => {
    throw new AppError("bad_request", "This is not SendGrid's multipart/form-data.", { cause });
  });
}

function jsonField<Value>(form: Form, name: string, schema: z.ZodType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(String(form.get(name)?.bytes)));
  } catch {
    return null;
  }
}

function compose(form: Form): Promise<Uint8Array> {
  const charsets = jsonField(form, "charsets", charsetsSchema) ?? {};
  const read = (name: string) => decode(form.get(name)?.bytes ?? Buffer.alloc(0), charsets[name]);
  const original = splitHeaders(read("headers"));
  const lacks = (name: string) => !original.some((header) => header.name.toLowerCase() === name);
  const subject = read("subject");
  return composeMessage({
    headers: [
      // Only the field says which charset an unencoded subject is in.
      ...original.filter(({ name }) => !subject || name.toLowerCase() !== "subject"),
      ...["from", "to"].filter(lacks).map((name) => ({ name, value: read(name) })),
      { name: "Subject", value: subject },
    ],
    text: read("text"),
    html: read("html"),
    attachments: attachmentsOf(form),
  });
}

function splitHeaders(block: string): MailParts["headers"] {
  return block
    .split(HEADER_BREAK)
    .filter((line) => line.includes(":"))
    .map((line) => {
      const colon = line.indexOf(":");
      return {
        name: line.slice(0, colon),
        value: line
          .slice(colon + 1)
          .replace(/\r?\n/g, "")
          .trim(),
      };
    });
}

function attachmentsOf(form: Form): MailParts["attachments"] {
  const info = jsonField(form, "attachment-info", attachmentInfoSchema) ?? {};
  return [...form]
    .filter(([field]) => ATTACHMENT_FIELD.test(field))
    .map(([field, { bytes, filename, mimeType }]) => ({
      name: info[field]?.filename ?? filename ?? "",
      mimeType: info[field]?.type ?? mimeType,
      content: bytes,
      contentId: info[field]?.["content-id"],
    }));
}

function decode(bytes: Buffer, charset = ""): string {
  // iconv lacks this one.
  if (/^iso-2022-jp$/i.test(charset)) return new TextDecoder(charset).decode(bytes);
  // Latin-1 is also the label of text whose sender gave none.
  const isStated = iconv.encodingExists(charset) && !/^iso-8859-1$/i.test(charset);
  return isStated ? iconv.decode(bytes, charset) : (decodeText(bytes) ?? "");
}
