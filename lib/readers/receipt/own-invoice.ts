// An invoice that the user wrote reads like one that they got. Where their address is not known, only its parties tell.
import { squash, wordsOf } from "@/lib/base/text";
import { addressesIn } from "@/lib/readers/document/addresses";
import type { MailAddress, MailMessage } from "@/lib/readers/document/message";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import type { Reading } from "./reading";
import { type Line, says, toLines } from "./text/lines";
import { FROM_LABEL, PAID_BY_ANOTHER, SENT_TO_ANOTHER } from "./vocabulary/invoice";
import { RECEIPT } from "./vocabulary/kinds";

const MAX_LINES = 40;
const OPENS_A_QUOTE = /(?:wrote|schrieb.{0,120}|a ecrit|escribio) ?:$/;

/** A server may say whose copy this is. Otherwise it is any recipient's. */
function readersOf(message: MailMessage): string[] {
  const delivered = addressesIn(message, "delivered-to");
  const listed = [...message.to, ...addressesIn(message, "cc")];
  return (delivered.length > 0 ? delivered : listed)
    .map(({ address }) => address)
    .filter((each) => each && each !== message.from.address);
}

/** The reader is named as its sender, or wrote what a reply quotes. */
function isIssuedByReader(message: MailMessage, lines: Line[], { isUnpaid }: Reading): boolean {
  const readers = readersOf(message);
  const isReader = (text: string) => readers.some((address) => text.includes(address));
  const firstPrice = lines.findIndex(({ amounts }) => amounts.length > 0);
  return (
    (isUnpaid && addressesIn(message, "reply-to").some(({ address }) => readers.includes(address))) ||
    lines.some(
      ({ folded }, at) =>
        isReader(folded) && (FROM_LABEL.test(folded) || (at < firstPrice && OPENS_A_QUOTE.test(folded))),
    )
  );
}

/** "Robin Vale <r.vale@…>", and not "Vale Joinery <vale@valejoinery…>" or "<billing@…>". */
function isPersonal({ name, address }: MailAddress): boolean {
  const [local = "", domain = ""] = address.split("@").map(squash);
  const words = wordsOf(name).filter(({ length }) => length > 2);
  return words.length > 1 && words.some((word) => local.includes(word) && !domain.includes(word));
}

/** A person's bill that no server has handled is from their own Sent folder. */
const isUnsentCopy = ({ from, to, headers }: MailMessage, { isUnpaid }: Reading) =>
  isUnpaid &&
  isPersonal(from) &&
  to.some(({ address }) => address !== from.address) &&
  !headers.some(({ name }) => name === "received" || name === "delivered-to");

function isSentToAnother({ to }: MailMessage, lines: Line[]): boolean {
  const names = to.flatMap(({ name }) => wordsOf(name));
  return lines.some(({ folded }) => {
    const lead = SENT_TO_ANOTHER.exec(folded);
    const [party] = lead ? wordsOf(folded.slice(lead.index + lead[0].length)) : [];
    return party !== undefined && !names.includes(party);
  });
}

export function mayBeOwnInvoice(message: MailMessage, mail: OpenedDocument, reading: Reading): boolean {
  if (reading.kind !== "purchase" || mail.isForwarded || message.paper) return false;
  const lines = toLines([mail.subject, ...mail.lines.slice(0, MAX_LINES)]);
  return (
    says(RECEIPT, lines) &&
    (says(PAID_BY_ANOTHER, lines) ||
      isSentToAnother(message, lines) ||
      isIssuedByReader(message, lines, reading) ||
      isUnsentCopy(message, reading))
  );
}
