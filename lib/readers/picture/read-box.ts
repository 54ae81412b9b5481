import { sumOf } from "@/lib/base/collections";
import type { Models } from "./models";
import type { Pixels } from "./pixels";
import type { Box } from "./rows";

const HEIGHT = 48;
const WIDTH = { min: 16, max: 2400 };
const WIDE_GAP = 1.3;
const SPACE_SCORE = { inWideGap: 0.01, elsewhere: 0.3 };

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

interface Letter {
  text: string;
  score: number;
  /** Steps since the letter before, and the best that a space scored in them. */
  gap: number;
  spaceScore: number;
}

function lettersIn(scores: Float32Array, letters: string[]): Letter[] {
  const found: Letter[] = [];
  let [previous, gap, spaceScore] = [0, 0, 0];
  for (let step = 0; step < scores.length; step += letters.length) {
    const scoreOf = (letter: number) => scores[step + letter] ?? 0;
    let best = 0;
    for (let letter = 1; letter < letters.length; letter++)
      if (scoreOf(letter) > scoreOf(best)) best = letter;
    gap += 1;
    spaceScore = Math.max(spaceScore, scoreOf(letters.length - 1));
    // A letter lasts several steps, and a blank separates a double one.
    if (best !== 0 && best !== previous && best !== letters.length - 1) {
      found.push({ text: letters[best] ?? "", score: scoreOf(best), gap, spaceScore });
      [gap, spaceScore] = [0, 0];
    }
    previous = best;
  }
  return found;
}

/** The text in a box, and the mean likelihood of its letters. */
export async function readBox(picture: Pixels, box: Box, { recognise, letters }: Models) {
  const width = widthToRead(box);
  const found = lettersIn(await recognise(cutOut(picture, box, width), width, HEIGHT), letters);
  const usualGap = sumOf(found.slice(1).map(({ gap }) => gap)) / (found.length - 1);
  // The model learnt mostly from Chinese, and so is slow to see a space.
  const followsSpace = ({ gap, spaceScore }: Letter) =>
    spaceScore > (gap > WIDE_GAP * usualGap ? SPACE_SCORE.inWideGap : SPACE_SCORE.elsewhere);
  const text = found.map((letter) => (followsSpace(letter) ? " " : "") + letter.text).join("");
  return {
    text: text.normalize("NFKC").trim(),
    score: sumOf(found.map(({ score }) => score)) / (found.length || 1),
  };
}
