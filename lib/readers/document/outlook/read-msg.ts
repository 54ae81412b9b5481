// Outlook's saved message ([MS-OXMSG]).
import { isCompoundFile, readCompoundFile, type Storage } from "./compound-file";
import type { OutlookMessage, Properties } from "./properties";

/** A property of any length has a stream to itself, named by its id and type. The others share one. */
const OWN_STREAM = /^__substg1\.0_([\dA-F]{4})([\dA-F]{4})$/i;
const SHARED_STREAM = "__properties_version1.0";
const SHARED_HEADER_BYTES = { message: 32, embedded: 24, other: 8 };
const RECORD_BYTES = 16;
const INTEGER_AND_TIME = [0x03, 0x40];
const EMBEDDED_MESSAGE = "__substg1.0_3701000D";

function propertiesOf({ streams }: Storage, headerBytes: number): Properties {
  const properties: Properties = new Map();
  const shared = streams.get(SHARED_STREAM)?.() ?? Buffer.alloc(0);
  for (let at = headerBytes; at + RECORD_BYTES <= shared.length; at += RECORD_BYTES) {
    const [type, id] = [shared.readUInt16LE(at), shared.readUInt16LE(at + 2)];
    if (INTEGER_AND_TIME.includes(type))
      properties.set(id, { type, value: shared.subarray(at + 8, at + RECORD_BYTES) });
  }
  for (const [name, read] of streams) {
    const [, id, type] = OWN_STREAM.exec(name) ?? [];
    if (id && type)
      properties.set(Number.parseInt(id, 16), { type: Number.parseInt(type, 16), value: read() });
  }
  return properties;
}

const holdsMessage = ({ streams }: Storage) => [...streams.keys()].some((name) => OWN_STREAM.test(name));

function messageOf(storage: Storage, headerBytes: number): OutlookMessage {
  const named = (prefix: string) =>
    [...storage.storages]
      .filter(([name]) => name.startsWith(prefix))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, each]) => each);
  return {
    properties: propertiesOf(storage, headerBytes),
    recipients: named("__recip_").map((each) => propertiesOf(each, SHARED_HEADER_BYTES.other)),
    attachments: named("__attach_").map((each) => {
      const embedded = each.storages.get(EMBEDDED_MESSAGE);
      return {
        properties: propertiesOf(each, SHARED_HEADER_BYTES.other),
        message:
          embedded && holdsMessage(embedded) ? messageOf(embedded, SHARED_HEADER_BYTES.embedded) : undefined,
      };
    }),
  };
}

/** Null for any other file, such as a workbook. Throws a RangeError where it is damaged. */
export function readMsg(file: Buffer): OutlookMessage | null {
  if (!isCompoundFile(file)) return null;
  const root = readCompoundFile(file);
  return holdsMessage(root) ? messageOf(root, SHARED_HEADER_BYTES.message) : null;
}
