// Apple Mail's .emlx: a line with the message's length, the message, and a property list.

const LENGTH_LINE = /^(?:\xef\xbb\xbf)?\s*(\d{1,10})[ \t]*(?:\r\n?|\n)/;
const LIST_START = "<?xml";
const PROPERTY_LIST = /^<\?xml[^>]*>\s*<(?:!DOCTYPE )?plist/;
/** A .partial.emlx has this header on each part whose content lies in another file. */
const LEFT_OUT_MARK = "X-Apple-Content-Length:";

const bufferOf = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** The message in an .emlx. Any other file is given back as it is. */
export function withoutEmlxFrame(file: Uint8Array): Uint8Array {
  const [line, length] = LENGTH_LINE.exec(bufferOf(file).toString("latin1", 0, 64)) ?? [];
  if (!line) return file;
  const rest = bufferOf(file).subarray(line.length);
  if (rest.indexOf(LIST_START, Number(length)) === Number(length)) return rest.subarray(0, Number(length));
  // The length is wrong once an editor has changed the line endings.
  const end = rest.lastIndexOf(LIST_START);
  return end > 0 && PROPERTY_LIST.test(rest.toString("latin1", end, end + 200))
    ? rest.subarray(0, end)
    : rest;
}

export const lacksAttachments = (raw: Uint8Array): boolean => bufferOf(raw).includes(LEFT_OUT_MARK);
