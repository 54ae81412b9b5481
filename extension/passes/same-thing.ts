import { squash, wordsOf } from "@/lib/base/text";
import { EDITIONS } from "@/lib/catalog/products/editions";
import { isNear } from "./purchase";

interface Offer {
  name: string;
  price: number;
}

const CUT_SHORT = /\s*(?:…|\.{3}).*$/;
/** A colour, a size or a list of features follows one of these. */
const DETAILS = /(?:\s[-–—/]\s|[,(|]).*$/;
/** A single word is a kind or a brand, not a product. */
const MIN_WORDS = 2;

const hasDigit = (word: string) => /\d/.test(word);
const marksModel = (word: string) => hasDigit(word) || EDITIONS.has(word);
const without = (words: string[], others: string[]) => words.filter((word) => !others.includes(word));
const isWithin = (words: string[], others: string[]) =>
  words.length >= MIN_WORDS && without(words, others).length === 0;

/** A title that says it was cut may end in the middle of a word. */
function isCutFrom(whole: string, name: string): boolean {
  const start = name.replace(CUT_SHORT, "");
  return start !== name && wordsOf(start).length >= MIN_WORDS && squash(whole).startsWith(squash(start));
}

function isAnotherModel(passed: Offer, seen: Offer): boolean {
  const [before, now] = [wordsOf(passed.name), wordsOf(seen.name)];
  const [dropped, added] = [without(before, now), without(now, before)];
  if (dropped.some(marksModel) && added.some(marksModel)) return true;
  // "Phone 15" is not short for "Phone 15 Pro". But at one price, "Trail shoe 42" is "Trail shoe" in a size.
  const changed = [...dropped, ...added];
  return seen.price !== passed.price && changed.length > 0 && changed.every(marksModel);
}

/** It leaves words out, and keeps something that tells the product: its price, its brand or its model. */
function isShortened(passed: Offer, words: string[], price: number): boolean {
  const whole = wordsOf(passed.name);
  // A cart may cut a title in the middle of a word, and not say so.
  const isStart = words.length >= MIN_WORDS && whole.join(" ").startsWith(words.join(" "));
  if (isStart && !hasDigit(words.at(-1) ?? "") && isNear(price, passed.price)) return true;
  if (!isWithin(words, whole)) return false;
  if (isStart || price === passed.price) return true;
  // Far cheaper, it is a part of what was passed: the pen of "Acme Tablet with Acme Pen".
  return isNear(price, passed.price) && (words[0] === whole[0] || words.some(hasDigit));
}

/** Whether a line is the thing that was passed, as a later page of the shop writes it. */
export function isSameThing(passed: Offer, seen: Offer): boolean {
  if (squash(passed.name) === squash(seen.name)) return true;
  if (isCutFrom(passed.name, seen.name)) return true;
  if (isCutFrom(seen.name, passed.name)) return isNear(seen.price, passed.price);
  if (isAnotherModel(passed, seen)) return false;
  if (isShortened(passed, wordsOf(seen.name), seen.price)) return true;

  // It adds words. They may make it another thing, such as a case for it, so the price has to agree.
  const [whole, main] = [wordsOf(passed.name), wordsOf(seen.name.replace(DETAILS, ""))];
  if (seen.price === passed.price && isWithin(whole, wordsOf(seen.name))) return true;
  if (!isNear(seen.price, passed.price)) return false;
  if (!DETAILS.test(passed.name))
    return main.join() === whole.join() || isShortened(passed, main, seen.price);
  // In "Acme Home - Kettle" and "Acme Home - Toaster", what follows the dash is no detail.
  return main.length > MIN_WORDS && seen.price === passed.price && isWithin(main, whole);
}
