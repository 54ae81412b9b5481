// winmail.dat ([MS-OXTNEF]). node-tnef logs by itself and mixes the bodies up, so this is ours.
import { type OutlookMessage, PROPERTY, type Properties, TYPE } from "./properties";

const SIGNATURE = Buffer.from("789f3e22", "hex");
const ATTRIBUTE = { nextAttachment: 0x9002, messageProperties: 0x9003, attachmentProperties: 0x9005 };
/** The older attributes that stand for a property. */
const PROPERTY_BY_ATTRIBUTE: Record<number, number> = {
  32772: PROPERTY.subject,
  32780: PROPERTY.text,
  32783: PROPERTY.content,
  32784: PROPERTY.shortFileName,
  36871: PROPERTY.codePage,
};
const ATTACHMENT_LEVEL = 2;
const SMALLEST_ATTRIBUTE_BYTES = 11;
const GUID_BYTES = 16;
const FIRST_NAMED_ID = 0x8000;
const LIST_FLAG = 0x1000;
const SIZED_TYPES = Object.values(TYPE);
/** Any other value of a fixed size takes four bytes. */
const BYTES_BY_TYPE: Record<number, number> = { 5: 8, 6: 8, 7: 8, 20: 8, 64: 8, 72: GUID_BYTES };
const MAX_DEPTH = 5;
const MAX_ATTACHMENTS = 1000;

export const isTnef = (head: Uint8Array): boolean => SIGNATURE.equals(head.subarray(0, SIGNATURE.length));

class Cursor {
  private at = 0;

  constructor(private readonly bytes: Buffer) {}

  get remaining(): number {
    return this.bytes.length - this.at;
  }

  take(length: number): Buffer {
    if (length > this.remaining) throw new RangeError("The stream is cut short");
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  number(length: 1 | 2 | 4): number {
    return this.take(length).readUIntLE(0, length);
  }

  /** A length, that many bytes, and padding to a multiple of four. */
  sized(): Buffer {
    const value = this.take(this.number(4));
    this.take(Math.min(-value.length & 3, this.remaining));
    return value;
  }
}

function readProperties(cursor: Cursor, into: Properties): void {
  for (let count = cursor.number(4); count > 0; count--) {
    const [flaggedType, id] = [cursor.number(2), cursor.number(2)];
    if (id >= FIRST_NAMED_ID) {
      cursor.take(GUID_BYTES);
      if (cursor.number(4) === 0) cursor.take(4);
      else cursor.sized();
    }
    const type = flaggedType & ~LIST_FLAG;
    const isSized = SIZED_TYPES.includes(type);
    for (let values = isSized || type !== flaggedType ? cursor.number(4) : 1; values > 0; values--)
      into.set(id, { type, value: isSized ? cursor.sized() : cursor.take(BYTES_BY_TYPE[type] ?? 4) });
  }
}

/** Throws a RangeError where the stream is damaged. */
export function readTnef(bytes: Buffer, depth = 0): OutlookMessage {
  if (depth > MAX_DEPTH) throw new RangeError("Messages are nested too deep");
  const cursor = new Cursor(bytes);
  const message: Properties = new Map();
  const attachments: Properties[] = [];
  cursor.take(SIGNATURE.length + 2);
  // Some gateways add a line break at the end.
  while (cursor.remaining >= SMALLEST_ATTRIBUTE_BYTES) {
    const [level, id] = [cursor.number(1), cursor.number(4) & 0xffff];
    const value = cursor.take(cursor.number(4));
    cursor.take(2);
    if (id === ATTRIBUTE.nextAttachment && attachments.push(new Map()) > MAX_ATTACHMENTS)
      throw new RangeError("There are too many attachments");
    const owner = (level === ATTACHMENT_LEVEL && attachments.at(-1)) || message;
    const property = PROPERTY_BY_ATTRIBUTE[id];
    if (property && !owner.has(property)) owner.set(property, { type: TYPE.ansi, value });
    if (id === ATTRIBUTE.messageProperties || id === ATTRIBUTE.attachmentProperties)
      readProperties(new Cursor(value), owner);
  }
  return {
    properties: message,
    recipients: [],
    attachments: attachments.map((properties) => {
      const content = properties.get(PROPERTY.content);
      const object = content?.type === TYPE.object ? content.value.subarray(GUID_BYTES) : null;
      return { properties, message: object && isTnef(object) ? readTnef(object, depth + 1) : undefined };
    }),
  };
}
