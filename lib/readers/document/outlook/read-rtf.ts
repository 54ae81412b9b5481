import { MEGABYTE } from "@/lib/base/bytes";
import { decodeCodePage } from "./properties";

/** It unpacks to eight times this at most. */
const MAX_COMPRESSED_BYTES = 2 * MEGABYTE;
const WRAPS_A_BODY = /^.{0,200}?\\from(?:html|text)/s;
const TABLE_MARK = /\\\\|\\(?:nest)?(cell|row)(?![a-z])/g;

/** The library takes out only a body that RTF wraps, so true RTF is marked as wrapped text, with tabs between cells. */
function asWrappedText(rtf: string): string {
  return rtf
    .replace(/^\{\\rtf1?/, "$&\\fromtext")
    .replace(TABLE_MARK, (written, mark?: string) =>
      mark ? (mark === "cell" ? "\\tab" : "\\par") : written,
    );
}

/** The HTML or text in Outlook's compressed RTF. Null when it is damaged or too large. */
export async function readRtf(compressed: Buffer): Promise<{ html?: string; text?: string } | null> {
  const [{ decompressRTF }, { deEncapsulateSync }] = await Promise.all([
    import("@kenjiuno/decompressrtf"),
    import("rtf-stream-parser"),
  ]);
  try {
    // The library reads as far as the header says, even past the end.
    if (compressed.length > MAX_COMPRESSED_BYTES || compressed.readUInt32LE() > compressed.length)
      return null;
    const rtf = Buffer.from(decompressRTF([...compressed])).toString("latin1");
    const wrapped = WRAPS_A_BODY.test(rtf) ? rtf : asWrappedText(rtf);
    const { mode, text } = deEncapsulateSync(Buffer.from(wrapped, "latin1"), {
      decode: (bytes, encoding) => decodeCodePage(bytes, Number(encoding.replace("cp", ""))),
      allowCp0: true,
      warn: () => {},
    });
    return { [mode]: text.toString() };
  } catch {
    return null;
  }
}
