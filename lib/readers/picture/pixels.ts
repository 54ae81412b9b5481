import sharp, { type Sharp } from "sharp";
import { AppError } from "@/lib/base/errors";
import { KEPT_PIXELS, MAX_PIXELS } from "./limits";

sharp.cache(false);
sharp.concurrency(1);

const JPEG_QUALITY = 85;
const MAX_JPEG_SIDE = 65_000;

/** Rows of red, green and blue bytes. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

export const imageOf = ({ data, width, height }: Pixels, channels: 1 | 3 | 4 = 3): Sharp =>
  sharp(data, { raw: { width, height, channels } });

export async function pixelsOf(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

function assertNotTooManyPixels({ width, height }: { width: number; height: number }): void {
  if (width * height > MAX_PIXELS)
    throw new AppError("too_large", `This picture has more than ${MAX_PIXELS / 1e6} megapixels.`);
}

/** On white, and at the size that is kept. The area is capped and not the long side, as till rolls are long. */
export function shrink(image: Sharp, { width, height }: { width: number; height: number }): Promise<Pixels> {
  const scale = Math.min(1, Math.sqrt(KEPT_PIXELS / (width * height)));
  const side = Math.min(MAX_JPEG_SIDE, Math.ceil(Math.max(width, height) * scale));
  return pixelsOf(
    image.flatten({ background: "white" }).resize(side, side, { fit: "inside" }).toColourspace("srgb"),
  );
}

async function decodeHeic(buffer: Uint8Array): Promise<Pixels> {
  const { default: decode } = await import("heic-decode");
  const { data, width, height } = await decode({ buffer });
  return shrink(imageOf({ data: new Uint8Array(data.buffer), width, height }, 4), { width, height });
}

/** The picture the way up that its camera noted. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const image = sharp(bytes, { limitInputPixels: false, failOn: "truncated" });
  const facts = await image.metadata();
  assertNotTooManyPixels(facts);
  // sharp reads the header of a HEIC file, but has no decoder for it.
  return facts.compression === "hevc" ? decodeHeic(bytes) : shrink(image.autoOrient(), facts);
}

/** Written from bare pixels, so it holds nothing of where or with what it was taken. */
export const toJpeg = (pixels: Pixels): Promise<Uint8Array> =>
  imageOf(pixels).jpeg({ quality: JPEG_QUALITY }).toBuffer();
