import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { composeMessage } from "@/lib/readers/document/compose";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { withoutLocation } from "@/lib/readers/document/without-location";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { scannedPdf } from "@/tests/fixtures/purchases/paper";

const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSLatitude="51,30.53N">
<exif:GPSLongitude>0,7.61W</exif:GPSLongitude></rdf:Description></rdf:RDF></x:xmpmeta>`;
/** 3230/100, in either byte order. */
const SECONDS = /9e0c000064000000|00000c9e00000064/;

const plain = () => sharp({ create: { width: 40, height: 30, channels: 3, background: "tan" } });
const photo = (format: "jpeg" | "png" | "webp" | "avif") =>
  plain()
    .withExif({ IFD0: { Make: "Larkspur" }, IFD3: { GPSLatitude: "51/1 30/1 3230/100" } })
    .withXmp(XMP)
    .toFormat(format)
    .toBuffer();

const mailWith = (content: Uint8Array, mimeType = "application/octet-stream") =>
  composeMessage({
    headers: [{ name: "Subject", value: "Lunch" }],
    text: "Here it is.",
    attachments: [{ name: "file", mimeType, content }],
  });
const attachedTo = async (mail: Uint8Array) => Buffer.from((await parseMessage(mail)).attachments[0].content);

describe.each(["jpeg", "png", "webp", "avif"] as const)("a %s in a mail", (format) => {
  it("loses its place, and nothing else", async () => {
    const located = await photo(format);
    expect(located.toString("hex")).toMatch(SECONDS);
    const kept = await attachedTo(withoutLocation(await mailWith(located)));
    expect(kept.toString("hex")).not.toMatch(SECONDS);
    const { exif, xmp } = await sharp(kept).metadata();
    expect(String(exif)).toContain("Larkspur");
    expect(String(xmp)).not.toMatch(/30\.53N|7\.61W/);
    expect(await sharp(kept).raw().toBuffer()).toEqual(await sharp(located).raw().toBuffer());
  });
});

it("finds a photo in a forwarded mail, a PDF and a page, and in a mail that was cut short", async () => {
  const located = await photo("jpeg");
  const clean = Buffer.from(withoutLocation(located));
  expect(clean.equals(located)).toBe(false);
  const forward = await mailWith(await mailWith(located), "message/rfc822");
  expect(await attachedTo(await attachedTo(withoutLocation(forward)))).toEqual(clean);
  expect(Buffer.from(withoutLocation(await scannedPdf(located)))).toEqual(await scannedPdf(clean));
  const page = (picture: Buffer) =>
    Buffer.from(`<img src="data:image/jpeg;base64,${picture.toString("base64")}">`);
  expect(Buffer.from(withoutLocation(page(located)))).toEqual(page(clean));
  const cut = (await mailWith(located)).subarray(0, -101);
  expect(Buffer.from(withoutLocation(cut))).toEqual((await mailWith(clean)).subarray(0, -101));
});

it("changes no byte of a mail that has no place in it", async () => {
  const words = makeMail({ text: 'Meet at +51.5090-000.1260, exif:GPSLatitude="51"' });
  for (const mail of [words, await mailWith(await plain().png().toBuffer())])
    expect(Buffer.from(withoutLocation(Buffer.from(mail)))).toEqual(Buffer.from(mail));
});

it("keeps the length of a damaged picture, and does not fail on it", async () => {
  const pictures = [await photo("jpeg"), await photo("png")];
  const damage = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { maxLength: 20 });
  fc.assert(
    fc.property(fc.constantFrom(...pictures), damage, fc.nat(600), (picture, changes, length) => {
      const damaged = Buffer.from(picture.subarray(0, length));
      for (const [at, byte] of changes) damaged[at] = byte;
      expect(withoutLocation(damaged)).toHaveLength(damaged.length);
    }),
    { seed: 5, numRuns: 300 },
  );
});
