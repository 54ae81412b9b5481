import { inMegabytes } from "@/lib/base/bytes";
import { AppError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { MAX_PICTURE_BYTES } from "./limits";
import { RESULTS } from "./messages";
import { PictureProcess } from "./picture-process";
import type { PrintedLine } from "./rows";

/** Two, so that an upload does not wait for earlier pictures to be read. */
const { decoder, recogniser } = processWide("picture-processes", () => ({
  decoder: new PictureProcess(),
  recogniser: new PictureProcess(),
}));

/** A JPEG, PNG, WebP or HEIC as it is kept: an upright JPEG of modest size, with no location or other metadata. */
export async function cleanPicture(bytes: Uint8Array): Promise<Uint8Array> {
  if (bytes.length > MAX_PICTURE_BYTES)
    throw new AppError("too_large", `This picture is larger than ${inMegabytes(MAX_PICTURE_BYTES)}.`);
  return RESULTS.picture.parse(await decoder.run({ task: "picture", bytes }));
}

/** A JPEG of each page of a scanned PDF, and none for a PDF of real text. */
export const scansOf = async (pdf: Uint8Array): Promise<Uint8Array[]> =>
  RESULTS.scans.parse(await decoder.run({ task: "scans", bytes: pdf }));

export const recogniseText = async (jpeg: Uint8Array): Promise<PrintedLine[]> =>
  RESULTS.text.parse(await recogniser.run({ task: "text", bytes: jpeg }));
