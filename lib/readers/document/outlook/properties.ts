// A .msg and a winmail.dat both hold a message as numbered properties ([MS-OXPROPS]).
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { decodeText } from "@/lib/base/decode";

export const TYPE = { object: 0x0d, ansi: 0x1e, unicode: 0x1f, binary: 0x102 };

export const PROPERTY = {
  subject: 0x0037,
  submitTime: 0x0039,
  authorName: 0x0042,
  authorAddress: 0x0065,
  headers: 0x007d,
  recipientType: 0x0c15,
  senderName: 0x0c1a,
  senderAddress: 0x0c1f,
  deliveryTime: 0x0e06,
  text: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  messageId: 0x1035,
  displayName: 0x3001,
  address: 0x3003,
  content: 0x3701,
  shortFileName: 0x3704,
  fileName: 0x3707,
  mimeType: 0x370e,
  contentId: 0x3712,
  smtpAddress: 0x39fe,
  internetCodePage: 0x3fde,
  codePage: 0x3ffd,
  senderSmtpAddress: 0x5d01,
  authorSmtpAddress: 0x5d02,
};

export type Properties = Map<number, { type: number; value: Buffer }>;

export interface OutlookMessage {
  properties: Properties;
  recipients: Properties[];
  attachments: { properties: Properties; message?: OutlookMessage }[];
}

/** The code pages that iconv-lite knows only by name. */
const ENCODINGS: Record<number, string> = {
  20932: "euc-jp",
  51932: "euc-jp",
  51949: "euc-kr",
  54936: "gb18030",
};
const MS_FROM_1601_TO_1970 = 11_644_473_600_000;

export function numberOf(properties: Properties, id: number): number | undefined {
  const value = properties.get(id)?.value;
  return value && value.length >= 4 ? value.readUInt32LE() : undefined;
}

export function timeOf(properties: Properties, id: number): Date | undefined {
  const value = properties.get(id)?.value;
  if (value?.length !== 8) return undefined;
  return new Date(Number(value.readBigUInt64LE() / 10_000n) - MS_FROM_1601_TO_1970);
}

export function decodeCodePage(bytes: Buffer, codePage: number | undefined): string {
  const encoding = ENCODINGS[codePage ?? 0] ?? `cp${codePage}`;
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : (decodeText(bytes) ?? "");
}

/** Empty when the property is missing. */
export function textOf(properties: Properties, id: number, codePage: number | undefined): string {
  const property = properties.get(id);
  if (!property) return "";
  const { type, value } = property;
  if (type === TYPE.unicode) return value.toString("utf16le").replaceAll("\0", "");
  return (isUtf8(value) ? value.toString() : decodeCodePage(value, codePage)).replaceAll("\0", "");
}
