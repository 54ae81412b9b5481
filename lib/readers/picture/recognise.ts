import { sumOf } from "@/lib/base/collections";
import { AppError } from "@/lib/base/errors";
import { findBoxes } from "./find-boxes";
import type { Models } from "./models";
import { imageOf, type Pixels, pixelsOf } from "./pixels";
import { readBox, widthToRead } from "./read-box";
import { type Box, isLong, type PrintedLine, type TextBox, toRows } from "./rows";

const MIN_SCORE = 0.5;
/** Above this, the first few boxes show that the picture is the right way up. */
const CLEAR_SCORE = 0.9;
const SAMPLES = 4;
/** The time taken goes by the width of all the boxes. This is some 8,000 letters. */
const MAX_WIDTH_READ = 160_000;

const isUpright = ({ angle }: Box) => Math.abs(angle) > Math.PI / 4;

function isSideways(boxes: Box[]): boolean {
  const lengthOf = (some: Box[]) => sumOf(some.filter(isLong).map(({ width }) => width));
  return lengthOf(boxes.filter(isUpright)) > lengthOf(boxes) / 2;
}

async function isUpsideDown(picture: Pixels, boxes: Box[], models: Models): Promise<boolean> {
  const long = boxes.filter(isLong).sort((a, b) => widthToRead(a) - widthToRead(b));
  const samples = long.slice(long.length >> 2).slice(0, SAMPLES);
  async function scoreAt(turn: number): Promise<number> {
    let sum = 0;
    for (const box of samples)
      sum += (await readBox(picture, { ...box, angle: box.angle + turn }, models)).score;
    return sum / SAMPLES;
  }
  const asItIs = await scoreAt(0);
  return asItIs < CLEAR_SCORE && (await scoreAt(Math.PI)) > asItIs;
}

/** A picture need not say which way is up, so its text does. */
async function turnUpright(taken: Pixels, models: Models): Promise<{ picture: Pixels; boxes: Box[] }> {
  let [picture, boxes] = [taken, await findBoxes(taken, models)];
  if (isSideways(boxes)) {
    picture = await pixelsOf(imageOf(picture).rotate(90));
    boxes = await findBoxes(picture, models);
  }
  boxes = boxes.filter((box) => !(isUpright(box) && isLong(box)));
  // A lone "1" is taller than it is wide.
  boxes = boxes.map((box) =>
    isUpright(box) ? { ...box, width: box.height, height: box.width, angle: 0 } : box,
  );
  if (!(await isUpsideDown(picture, boxes, models))) return { picture, boxes };
  return {
    picture: await pixelsOf(imageOf(picture).rotate(180)),
    boxes: boxes.map((box) => ({ ...box, x: picture.width - box.x, y: picture.height - box.y })),
  };
}

/** The lines of text in a picture. */
export async function recognise(taken: Pixels, models: Models): Promise<PrintedLine[]> {
  const { picture, boxes } = await turnUpright(taken, models);
  if (sumOf(boxes.map(widthToRead)) > MAX_WIDTH_READ)
    throw new AppError(
      "too_large",
      "This picture holds far more text than a receipt. Take one receipt at a time.",
    );
  const read: TextBox[] = [];
  for (const box of boxes) read.push({ ...box, ...(await readBox(picture, box, models)) });
  return toRows(read.filter(({ text, score }) => text && score >= MIN_SCORE));
}
