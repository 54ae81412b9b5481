import type { Day } from "@/lib/base/dates";
import { typedDecimal } from "@/lib/base/figures";
import { simplify } from "@/lib/base/text";
import { wordSet } from "@/lib/base/word-list";
import { categoriesByWord } from "@/lib/catalog/category-words";
import { type CategoryKey, survivorOf, type UserCategory } from "@/lib/catalog/user-categories";
import { takePeriod } from "./periods";

const LONGEST_NAME_WORDS = 4;
const FIGURE = String.raw`\p{Sc}? ?(\d[\d.,]*\d|\d) ?\p{Sc}?`;
const BOUNDS = {
  between: new RegExp(`\\bbetween ${FIGURE} ?and ${FIGURE}`, "u"),
  min: new RegExp(`(?:\\b(?:over|above|more than|at least)|>) ?${FIGURE}`, "u"),
  max: new RegExp(`(?:\\b(?:under|below|less than|at most|up to)|<) ?${FIGURE}`, "u"),
};
const ASKING =
  wordSet(`how, much, many, what, when, where, which, did, do, does, have, has, was, were, is, are, i, we, my, our, the, those
  these, that, a, an, spend, spent, spending, cost, costs, pay, paid, buy, bought, on, at, in, for, from, to, of, during, total, all, show, me
  purchases, tagged`);

const CATEGORY_NAMES = categoriesByWord("names");

export interface Vocabulary {
  today: Day;
  categories: UserCategory[];
  tags: string[];
  /** The user's own merchants among `phrasesIn` the text, by phrase. Boots is a shop only to those who shop there. */
  merchants: ReadonlyMap<string, string>;
}

const wordsIn = (text: string) => text.toLowerCase().replace(/[?!]/g, " ").split(/\s+/).filter(Boolean);

/** Every run of a few words, the longest first. */
export function phrasesIn(text: string): string[] {
  const words = wordsIn(text);
  return Array.from({ length: LONGEST_NAME_WORDS }, (_, index) => LONGEST_NAME_WORDS - index).flatMap(
    (length) =>
      words.flatMap((word, start) =>
        start + length <= words.length && !(length === 1 && ASKING.has(word))
          ? words.slice(start, start + length).join(" ")
          : [],
      ),
  );
}

function takeBounds(text: string) {
  const [between, min, max] = [BOUNDS.between.exec(text), BOUNDS.min.exec(text), BOUNDS.max.exec(text)];
  const figure = (written?: string) => typedDecimal(written ?? "") ?? undefined;
  const rest = [between, min, max].reduce(
    (left, found) => (found ? left.replace(found[0], " ") : left),
    text,
  );
  return { bounds: { min: figure(between?.[1] ?? min?.[1]), max: figure(between?.[2] ?? max?.[1]) }, rest };
}

/** Turns what it recognises into filters: "amazon over 100 in 2025". The rest is left to search for. */
export function readQuestion(text: string, { today, categories, tags, merchants }: Vocabulary) {
  const bounded = takeBounds(wordsIn(text).join(" "));
  const dated = takePeriod(bounded.rest, today);
  let rest = ` ${wordsIn(dated.rest).join(" ")} `;

  function take<Found>(find: (phrase: string) => Found | undefined): Found | undefined {
    const phrase = phrasesIn(rest).find((each) => find(each) !== undefined);
    if (phrase) rest = rest.replace(` ${phrase} `, " ");
    return phrase ? find(phrase) : undefined;
  }
  const categoryNamed = (phrase: string): CategoryKey | undefined =>
    categories.find(({ name }) => simplify(name) === simplify(phrase))?.key ??
    CATEGORY_NAMES.get(simplify(phrase));

  const tag = take((phrase) => tags.find((name) => name === phrase.replace(/^#/, "")));
  const merchant = take((phrase) => (categoryNamed(phrase) ? undefined : merchants.get(phrase)));
  const left = wordsIn(rest)
    .filter((word) => !ASKING.has(word))
    .join(" ");
  // Beside other words, a category's name is part of a thing: "coffee table".
  const category = left ? categoryNamed(left) : undefined;
  return {
    ...dated.period,
    ...bounded.bounds,
    tag,
    merchant,
    category: category && survivorOf(categories, category),
    q: category || !left ? undefined : left,
  };
}
