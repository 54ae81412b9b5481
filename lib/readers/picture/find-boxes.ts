import type { Models } from "./models";
import { imageOf, type Pixels, pixelsOf } from "./pixels";
import type { Box } from "./rows";

const DETECTED_PIXELS = 600_000;
/** The model takes sides that are multiples of this. */
const STRIDE = 32;
const MAX_SIDE = 4096;
const MIN_SCORE = 0.3;
const MIN_BLOB = 12;
/** The model marks the core of a line, which grows by this much of its area over half its outline. */
const GROWTH = 1.6;
/** A blob that is less oblong than this has no direction of its own. */
const OBLONG = 6;

type Point = [x: number, y: number];

function planesOf({ data, width, height }: Pixels): Float32Array {
  const area = width * height;
  const planes = new Float32Array(3 * area);
  for (let at = 0; at < area; at++)
    for (let plane = 0; plane < 3; plane++)
      planes[plane * area + at] = (data[3 * at + 2 - plane] ?? 0) / 127.5 - 1;
  return planes;
}

/** The connected areas of text. It clears the scores as it goes. */
function* blobsOf(scores: Float32Array, width: number): Generator<Point[]> {
  for (let start = 0; start < scores.length; start++) {
    if ((scores[start] ?? 0) < MIN_SCORE) continue;
    const blob: Point[] = [];
    const open = [start];
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      if ((scores[at] ?? 0) < MIN_SCORE) continue;
      scores[at] = 0;
      const x = at % width;
      blob.push([x + 0.5, Math.floor(at / width) + 0.5]);
      open.push(at - width, at + width);
      if (x > 0) open.push(at - 1);
      if (x < width - 1) open.push(at + 1);
    }
    if (blob.length >= MIN_BLOB) yield blob;
  }
}

/** The direction of a blob's long axis. */
function angleOf(blob: Point[]): number {
  const mean = (of: (point: Point) => number) =>
    blob.reduce((sum, point) => sum + of(point), 0) / blob.length;
  const [midX, midY] = [mean(([x]) => x), mean(([, y]) => y)];
  const [xx, yy] = [mean(([x]) => (x - midX) ** 2), mean(([, y]) => (y - midY) ** 2)];
  const xy = mean(([x, y]) => (x - midX) * (y - midY));
  const spread = Math.hypot(xx - yy, 2 * xy);
  return xx + yy + spread > OBLONG * (xx + yy - spread) ? Math.atan2(2 * xy, xx - yy) / 2 : 0;
}

function boxAround(blob: Point[], pixel: number): Box {
  const angle = angleOf(blob);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of blob) {
    const [along, across] = [x * cos + y * sin, y * cos - x * sin];
    [left, right] = [Math.min(left, along), Math.max(right, along)];
    [top, bottom] = [Math.min(top, across), Math.max(bottom, across)];
  }
  const [along, across] = [(left + right) / 2, (top + bottom) / 2];
  const [width, height] = [right - left + pixel, bottom - top + pixel];
  const margin = (GROWTH * width * height) / (width + height);
  return {
    x: along * cos - across * sin,
    y: along * sin + across * cos,
    width: width + margin,
    height: height + margin,
    angle,
  };
}

/** A tilted box around each run of text. */
export async function findBoxes(picture: Pixels, { detect }: Models): Promise<Box[]> {
  const scale = Math.sqrt(DETECTED_PIXELS / (picture.width * picture.height));
  const fit = (side: number) => Math.min(MAX_SIDE, Math.max(1, Math.round((side * scale) / STRIDE)) * STRIDE);
  const [width, height] = [fit(picture.width), fit(picture.height)];
  const small = await pixelsOf(imageOf(picture).resize(width, height, { fit: "fill" }));
  const scores = await detect(planesOf(small), width, height);
  const inPicture = ([x, y]: Point): Point => [(x * picture.width) / width, (y * picture.height) / height];
  return [...blobsOf(scores, width)].map((blob) => boxAround(blob.map(inPicture), 1 / scale));
}
