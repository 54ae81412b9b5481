import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { MAX_PIXELS, MAX_SCANNED_PAGES } from "./limits";
import { imageOf, type Pixels, shrink } from "./pixels";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

/** The share of a page that a scan covers. A receipt that was pasted on a blank page may cover any. */
const SCAN_SHARE = 0.5;
const INVISIBLE_TEXT = 3;
const [ONE_BIT, WITH_ALPHA] = [1, 3];

const imageSchema = z.object({
  width: z.number(),
  height: z.number(),
  kind: z.number().default(ONE_BIT),
  data: z.custom<Uint8Array | Uint8ClampedArray>(ArrayBuffer.isView),
});
const nameSchema = z.union([z.string(), z.object({ data: z.string() }).transform(({ data }) => data)]);
const matrixSchema = z.tuple([z.number(), z.number(), z.number(), z.number()], z.number());

// Node 20 lacks this, and without it pdf.js only warns and leaves things out.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length = this.byteLength) {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
      return copy.buffer;
    },
  });
}

/**
 * The name of the picture that a page is a scan of. A scanner's own text is often junk, and lies under the picture
 * or is invisible. Text that shows on top makes the picture a letterhead.
 */
async function findScan(page: Page): Promise<string | null> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height } = page.getViewport({ scale: 1 });
  let state = { share: 1 / (width * height), isTextVisible: true };
  const saved: (typeof state)[] = [];
  let largest = { name: "", share: 0, isWrittenOn: false };
  let hasText = false;
  for (const [at, operator] of fnArray.entries()) {
    const args: unknown[] = argsArray[at] ?? [];
    if (operator === OPS.save) saved.push({ ...state });
    else if (operator === OPS.restore) state = saved.pop() ?? state;
    else if (operator === OPS.setTextRenderingMode) state.isTextVisible = args[0] !== INVISIBLE_TEXT;
    else if (operator === OPS.transform) {
      const [a, b, c, d] = matrixSchema.parse([...args]);
      state.share *= Math.abs(a * d - b * c);
    } else if (operator === OPS.showText && state.isTextVisible) {
      hasText = true;
      largest.isWrittenOn = true;
    } else if (operator === OPS.paintImageXObject || operator === OPS.paintImageMaskXObject) {
      const name = nameSchema.safeParse(args[0]).data;
      if (name && state.share >= largest.share) largest = { name, share: state.share, isWrittenOn: false };
    }
  }
  const isScan = !hasText || (largest.share >= SCAN_SHARE && !largest.isWrittenOn);
  return isScan ? largest.name || null : null;
}

/** Each row is padded to whole bytes. */
function unpackBits({ data, width, height }: Pixels): Uint8Array {
  const grey = new Uint8Array(width * height);
  const rowBytes = Math.ceil(width / 8);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      grey[y * width + x] = (data[y * rowBytes + (x >> 3)] ?? 0) & (0x80 >> (x & 7)) ? 255 : 0;
  return grey;
}

async function pixelsOfScan(page: Page, name: string): Promise<Pixels> {
  const store = name.startsWith("g_") ? page.commonObjs : page.objs;
  const { kind, data, ...size } = imageSchema.parse(await new Promise((resolve) => store.get(name, resolve)));
  const packed = { ...size, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
  if (kind === ONE_BIT) return shrink(imageOf({ ...size, data: unpackBits(packed) }, 1), size);
  return shrink(imageOf(packed, kind === WITH_ALPHA ? 4 : 3), size);
}

/** The picture on each page of a scanned PDF. There are none if its first page is real text. */
export async function scansIn(bytes: Uint8Array): Promise<Pixels[]> {
  const options = { verbosity: 0, isEvalSupported: false, maxImageSize: MAX_PIXELS };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
  try {
    const scans: Pixels[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const name = await findScan(page);
      if (!name && number === 1) return [];
      if (pdf.numPages > MAX_SCANNED_PAGES)
        throw new AppError("too_large", `This scan has more than ${MAX_SCANNED_PAGES} pages.`);
      if (name) scans.push(await pixelsOfScan(page, name));
      page.cleanup();
    }
    return scans;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
