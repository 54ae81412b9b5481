import type { Models } from "./models";
import type { Pixels } from "./pixels";
import type { Box } from "./rows";

const HEIGHT = 48;
const WIDTH = { min: 16, max: 2400 };

export const widthToRead = ({ width, height }: Box): number =>
  Math.min(WIDTH.max, Math.max(WIDTH.min, Math.round((HEIGHT * width) / height / 8) * 8));

/** The box, level and at the model's height, with each pixel blended from the four around it. */
function cutOut({ data, width: across, height: down }: Pixels, box: Box, width: number): Float32Array {
  const planes = new Float32Array(3 * HEIGHT * width);
  const [cos, sin] = [Math.cos(box.angle), Math.sin(box.angle)];
  for (let row = 0; row < HEIGHT; row++) {
    const v = ((row + 0.5) / HEIGHT - 0.5) * box.height;
    for (let column = 0; column < width; column++) {
      const u = ((column + 0.5) / width - 0.5) * box.width;
      const x = Math.max(0, Math.min(across - 1.001, box.x + u * cos - v * sin - 0.5));
      const y = Math.max(0, Math.min(down - 1.001, box.y + u * sin + v * cos - 0.5));
      const [right, below] = [x % 1, y % 1];
      for (let plane = 0; plane < 3; plane++) {
        const at = 3 * (Math.floor(y) * across + Math.floor(x)) + 2 - plane;
        const under = at + 3 * across;
        const upper = (data[at] ?? 0) * (1 - right) + (data[at + 3] ?? 0) * right;
        const lower = (data[under] ?? 0) * (1 - right) + (data[under + 3] ?? 0) * right;
        planes[(plane * HEIGHT + row) * width + column] = (upper * (1 - below) + lower * below) / 127.5 - 1;
      }
    }
  }
  return planes;
}

/** The text in a box, and the mean likelihood of its letters. */
export async function readBox(picture: Pixels, box: Box, { recognise, letters }: Models) {
  const width = widthToRead(box);
  const scores = await recognise(cutOut(picture, box, width), width, HEIGHT);
  let [text, sum, count, previous] = ["", 0, 0, 0];
  for (let step = 0; step < scores.length; step += letters.length) {
    let best = 0;
    for (let letter = 1; letter < letters.length; letter++)
      if ((scores[step + letter] ?? 0) > (scores[step + best] ?? 0)) best = letter;
    // A letter lasts several steps, and a blank separates a double one.
    if (best !== 0 && best !== previous) {
      text += letters[best];
      sum += scores[step + best] ?? 0;
      count += 1;
    }
    previous = best;
  }
  return { text: text.normalize("NFKC").trim(), score: count > 0 ? sum / count : 0 };
}
