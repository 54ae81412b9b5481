import { isAppError } from "@/lib/base/errors";
import { isSmime } from "./attachment-kinds";
import type { MailAttachment, MailContent } from "./message";
import { isCompoundFile } from "./outlook/compound-file";
import { isTnef } from "./outlook/read-tnef";
import { outlookToMail } from "./outlook/to-mail";
import { openSmime } from "./smime";

const MAX_DEPTH = 5;
const MIME_HEADER = /^(?:[\w-]{1,100}:.*\r?\n(?:[ \t].*\r?\n)*){0,100}?content-type:/i;
const ENCRYPTED =
  "This mail is encrypted, and only your mail program has the key. Forward it from there without encryption.";

/** Decodes a MIME entity, and leaves its attachments as they are. */
type ParseEntity = (raw: Uint8Array) => Promise<MailContent>;

const NOTHING: MailContent = { text: null, html: null, attachments: [] };
const unopened = (problem: string): MailContent => ({ ...NOTHING, problems: [problem] });
const damaged = ({ name }: MailAttachment) =>
  unopened(`The attachment${name && ` “${name.slice(0, 80)}”`} is damaged or cut short.`);
const isEntity = (bytes: Uint8Array) =>
  MIME_HEADER.test(Buffer.from(bytes.subarray(0, 8192)).toString("latin1"));

async function openSigned(file: MailAttachment, parse: ParseEntity): Promise<MailContent> {
  const content = isEntity(file.content) ? file.content : await openSmime(file.content);
  if (content === "encrypted") return unopened(ENCRYPTED);
  if (content === "damaged") return damaged(file);
  if (isEntity(content)) return parse(content);
  // One signed file, such as invoice.pdf.p7m.
  const name = file.name.replace(/\.p7m$/i, "");
  return { ...NOTHING, attachments: [{ name, mimeType: "application/octet-stream", content }] };
}

async function openOutlook(file: MailAttachment, parse: ParseEntity): Promise<MailContent | null> {
  const mail = await outlookToMail(file.content);
  if (!mail) return null;
  // A winmail.dat is the rest of this mail, and a .msg is another one.
  if (isTnef(file.content)) return parse(mail);
  return { ...NOTHING, attachments: [{ name: file.name, mimeType: "message/rfc822", content: mail }] };
}

/** Null for an attachment that is no container. */
async function open(file: MailAttachment, parse: ParseEntity): Promise<MailContent | null> {
  const isMsg = isCompoundFile(file.content) && /\.msg$|ms-outlook$/im.test(`${file.name}\n${file.mimeType}`);
  try {
    if (file.mimeType === "application/pgp-encrypted") return unopened(ENCRYPTED);
    if (isMsg || isTnef(file.content)) return await openOutlook(file, parse);
    return isSmime(file) && file.content.length > 0 ? await openSigned(file, parse) : null;
  } catch (error) {
    if (!isAppError(error)) throw error;
    return damaged(file);
  }
}

/** A body inside is often a copy of the one outside, and sometimes all that there is. */
function joinTexts(outer: string | null, inner: string | null): string | null {
  const bare = (text: string | null) => text?.replace(/\s+/g, "") ?? "";
  if (bare(outer).includes(bare(inner))) return outer;
  return bare(inner).includes(bare(outer)) ? inner : `${inner}\n${outer}`;
}

/** Puts the body and files inside each winmail.dat, signed part or .msg in its place. Null when there is none. */
export async function openContainers(
  outer: MailContent,
  parse: ParseEntity,
  depth = 0,
): Promise<MailContent | null> {
  let { text, html } = outer;
  const attachments: MailAttachment[] = [];
  const problems = [...(outer.problems ?? [])];
  let hasContainer = false;
  for (const file of outer.attachments) {
    const opened = await open(file, parse);
    if (!opened) {
      attachments.push(file);
      continue;
    }
    hasContainer = true;
    const inner =
      depth === MAX_DEPTH
        ? unopened(`This mail's attachments are wrapped more than ${MAX_DEPTH} deep.`)
        : ((await openContainers(opened, parse, depth + 1)) ?? opened);
    text = joinTexts(text, inner.text);
    html = inner.html ?? html;
    attachments.push(...inner.attachments);
    problems.push(...(inner.problems ?? []));
  }
  return hasContainer ? { text, html, attachments, problems } : null;
}
