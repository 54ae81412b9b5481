// Overwrites where a picture was taken. Nothing is decoded and no byte moves, so whatever holds the picture stays whole.
import { crc32 } from "node:zlib";

const TIFF_HEADERS = ["II*\0", "MM\0*"];
/** A photo has one or two, and a PDF as many for each photo. */
const MAX_BLOCKS = 2000;
const GPS_TAG = 0x8825;
const ENTRY_BYTES = 12;
const MAX_ENTRIES = 256;
const MAX_VALUE_BYTES = 1024;
/** By the number of a TIFF type. */
const TYPE_BYTES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8];

const XMP_PLACE =
  /(:\w{0,30}(?:GPS|Latitude|Longitude|City|Location)\w{0,30}(?:=["']|>))([^"'<]{1,200})(?=["'<])/gi;
const MAX_XMP_BYTES = 128 * 1024;
/** ISO 6709, as in the film of a live photo. */
const FILM_PLACE = /[+-]\d\d\.\d{3,12}[+-]\d{3}\.\d{3,12}/g;
/** Metadata in a PNG that is packed or spelt out in hexadecimal, and so goes as a whole. */
const PACKED_CHUNK = /^(?:...tRaw profile type (?:exif|xmp|app1)|zTXtXML:com|iTXtXML:com.adobe.xmp\0[^\0])/i;

function* offsetsOf(bytes: Buffer, mark: string): Generator<number> {
  let at = bytes.indexOf(mark);
  for (let found = 0; at >= 0 && found < MAX_BLOCKS; found++, at = bytes.indexOf(mark, at + 1)) yield at;
}

/** Empties the GPS directory of the EXIF block that `tiff` starts with. Other tags stay, such as which way is up. */
function blankGps(tiff: Buffer): void {
  const isLittle = tiff[0] === 0x49;
  const read = (at: number, size: number) =>
    at + size > tiff.length ? 0 : isLittle ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size);
  const blank = (at: number, size: number) => tiff.subarray(at, at + size).fill(0);
  const entriesAt = (directory: number) => {
    const count = directory < 8 ? 0 : read(directory, 2);
    return Array.from({ length: count > MAX_ENTRIES ? 0 : count }, (_, n) => directory + 2 + n * ENTRY_BYTES);
  };
  const pointer = entriesAt(read(4, 4)).find((at) => read(at, 2) === GPS_TAG && read(at + 4, 4) === 1);
  if (pointer === undefined) return;
  const directory = read(pointer + 8, 4);
  const entries = entriesAt(directory);
  for (const at of entries) {
    const size = (TYPE_BYTES[read(at + 2, 2)] ?? 0) * read(at + 4, 4);
    if (size > 4 && size <= MAX_VALUE_BYTES) blank(read(at + 8, 4), size);
  }
  if (entries.length > 0) blank(directory, 2 + entries.length * ENTRY_BYTES);
}

function rewrite(bytes: Buffer, change: (text: string) => string): void {
  bytes.write(change(bytes.toString("latin1")), "latin1");
}

function blankXmp(bytes: Buffer): void {
  for (let start = bytes.indexOf("<rdf:RDF"); start >= 0; ) {
    const reach = bytes.subarray(start, start + MAX_XMP_BYTES);
    const end = reach.indexOf("</rdf:RDF");
    const packet = end < 0 ? reach : reach.subarray(0, end);
    rewrite(packet, (text) =>
      text.replace(XMP_PLACE, (_, name: string, value: string) => name + " ".repeat(value.length)),
    );
    start = bytes.indexOf("<rdf:RDF", start + packet.length);
  }
}

/** Each chunk has a checksum, which a change must keep true. */
function mendPng(png: Buffer): void {
  for (let at = 8; at + 12 <= png.length; ) {
    const end = at + 8 + png.readUInt32BE(at);
    if (end + 4 > png.length) return;
    const chunk = png.subarray(at + 4, end);
    const head = chunk.toString("latin1", 0, 32);
    if (PACKED_CHUNK.test(head)) chunk.fill(0).write("skIp");
    if (!head.startsWith("IDAT")) png.writeUInt32BE(crc32(chunk), end);
    at = end + 4;
  }
}

/** Changes `bytes`, which are a JPEG, PNG, WebP or HEIC, or a file that holds them unpacked, as a PDF does. */
export function blankLocation(bytes: Buffer): void {
  for (const header of TIFF_HEADERS) for (const at of offsetsOf(bytes, header)) blankGps(bytes.subarray(at));
  blankXmp(bytes);
  if (bytes.includes("moov") && bytes.includes("\0\0\0"))
    rewrite(bytes, (text) => text.replace(FILM_PLACE, (place) => place.replace(/\d/g, "0")));
  if (bytes.toString("latin1", 0, 4) === "\x89PNG") mendPng(bytes);
}
