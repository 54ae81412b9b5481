import { addressParser } from "postal-mime";
import type { MailAddress } from "./message";

/** A message forwarded inline, whose headers have become lines of the body. */
interface Forward {
  from: MailAddress;
  subject: string | null;
  /** As the forwarder's mail program wrote it, in their language. */
  date: string | null;
  lines: string[];
}

const HEADER_NAMES = {
  from: "from|von|de|da|van|från|fra|lähettäjä|od|差出人|送信者",
  subject: "subject|betreff|objet|sujet|asunto|oggetto|assunto|onderwerp|ämne|emne|aihe|temat|předmět|件名",
  date: "date|sent|datum|gesendet|envoyé|fecha|enviad[oa](?: el| em)?|data|inviato|verzonden|skickat|sendt|dato|lähetetty|päiväys|wysłano|wysłane|日付|送信日時",
  other:
    "to|cc|reply-to|an|antwort an|à|pour|répondre à|para|responder a|a|rispondi a|aan|antwoord aan|till|til|vastaanottaja|do|komu|宛先|返信先",
};
const HEADERS = Object.entries(HEADER_NAMES).map(([field, names]) => ({
  field,
  pattern: new RegExp(`^(?:${names}) ?: ?(?:\\| )?(.*)`, "iu"),
}));

const FORWARD_PREFIX = /^(?:(?:fwd?|wg|tr|rv|enc|i|vb|vs|vl|pd|doorst|転送) ?: ?)+/iu;
const FORWARD_MARKER =
  /forwarded message|original message|weitergeleitete|ursprüngliche nachricht|message (?:transféré|réexpédié)|mensaje reenviado|messaggio inoltrato|mensagem encaminhada|doorgestuurd bericht|vidarebefordrat|videresendt|przekazan|転送/iu;
const MAX_HEADER_LINES = 9;
/** Room for the forwarder's own note and signature. */
const MAX_LINES_ABOVE = 60;
const MAX_HEADER_LENGTH = 400;
const MAX_FORWARDS = 5;

export const withoutForwardPrefix = (subject: string): string => subject.replace(FORWARD_PREFIX, "");

function headerOf(line: string): { field: string; value: string } | null {
  for (const { field, pattern } of HEADERS) {
    const value = pattern.exec(line.slice(0, MAX_HEADER_LENGTH))?.[1];
    if (value !== undefined) return { field, value };
  }
  return null;
}

/** The run of header lines that starts `lines`. One may wrap onto a second line. */
function readHeaderBlock(lines: string[]): { fields: Map<string, string>; length: number } {
  const fields = new Map<string, string>();
  const headers = lines.slice(0, MAX_HEADER_LINES).map(headerOf);
  let length = 0;
  for (const [index, header] of headers.entries()) {
    const [above, below] = [headers[index - 1], headers[index + 1]];
    if (header && (header.field === "other" || !fields.has(header.field)))
      fields.set(header.field, header.value);
    else if (!header && above && below && !fields.has(below.field)) {
      fields.set(above.field, `${above.value} ${lines[index]?.slice(0, MAX_HEADER_LENGTH)}`);
    } else break;
    length = index + 1;
  }
  return { fields, length };
}

function senderOf(written: string): MailAddress {
  const [sender] = addressParser(written.replace(/\[(?:mailto:)?([^\]\s]+@[^\]\s]+)\]/, "<$1>"));
  return { name: sender?.name.trim() ?? "", address: sender?.address?.toLowerCase() ?? "" };
}

function findForward(lines: string[], isAnnounced: boolean): Forward | null {
  for (const [index, line] of lines.slice(0, MAX_LINES_ABOVE).entries()) {
    if (!headerOf(line)) continue;
    const { fields, length } = readHeaderBlock(lines.slice(index));
    const from = fields.get("from");
    // A ticket has From, To and Date lines too, so more is needed than those.
    const isMarked = FORWARD_MARKER.test(lines[index - 1] ?? "");
    const hasSubject = fields.has("subject") && (isAnnounced || from?.includes("@"));
    if (!from || !(isMarked || hasSubject)) continue;
    return {
      from: senderOf(from),
      subject: fields.get("subject") ?? null,
      date: fields.get("date") ?? null,
      lines: lines.slice(index + length),
    };
  }
  return null;
}

/** The innermost forwarded message, or null when the mail is no forward. */
export function unwrapForward(subject: string, lines: string[]): Forward | null {
  let forward: Forward | null = null;
  for (let depth = 0; depth < MAX_FORWARDS; depth++) {
    const inner = findForward(forward?.lines ?? lines, FORWARD_PREFIX.test(forward?.subject ?? subject));
    if (!inner) break;
    forward = inner;
  }
  return forward;
}
