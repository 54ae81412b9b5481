import { ENGLISH_MONTH } from "@/lib/base/months";
import { listOf } from "@/lib/base/word-list";
import { categoriesByWord } from "@/lib/catalog/category-words";
import { mentionedProducts } from "@/lib/catalog/products/classify";
import { stemsOf } from "@/lib/catalog/products/words";
import { isGeneral, joinTopics } from "@/lib/catalog/rules/topic";
import type { Topic } from "@/lib/catalog/rules/types";
import { OTHER_NAMES } from "./topic-words";

/** A comma-separated list in the form that `isAbout` compares. */
export const phrasesOf = (list = ""): string[] => listOf(list).map((phrase) => stemsOf(phrase).join(" "));

const LONGEST_NAME = 3;
const PHRASE_BREAK = /[,;:/()+]|\bpairs? of\b/i;

const TOPIC_BY_NAME = new Map<string, Partial<Topic>>([
  ...[...categoriesByWord("names")].map(([name, category]): [string, Partial<Topic>] => [
    stemsOf(name).join(" "),
    { categories: [category] },
  ]),
  ...OTHER_NAMES.flatMap(({ names, categories, products, shops }) => {
    const topic = {
      categories,
      kinds: categories ? [] : kindsIn(products ?? names),
      shops: phrasesOf(shops),
    };
    return phrasesOf(names).map((name): [string, Partial<Topic>] => [name, topic]);
  }),
]);

/** After a category's name, these add nothing to it: "cat stuff". */
const VAGUE = new Set(
  stemsOf("stuff things gear supplies goods items products costs expenses shopping spending"),
);
const JOINING = new Set(["and", "or", "plus"]);

function kindsIn(text: string): string[] {
  return mentionedProducts(text).map((product) => product.kind);
}

function nameAt(words: string[], start: number): { topic: Partial<Topic>; length: number } | null {
  for (let length = Math.min(LONGEST_NAME, words.length - start); length > 0; length--) {
    const topic = TOPIC_BY_NAME.get(words.slice(start, start + length).join(" "));
    if (topic) return { topic, length };
  }
  return null;
}

/** "Cat food" and "home decor" are narrower than the category names in them. */
function compoundAt(words: string[], start: number): Partial<Topic> | null {
  const [first = "", second] = words.slice(start);
  if (!second || VAGUE.has(second) || JOINING.has(second)) return null;
  const [kind, ...others] = kindsIn(`${first} ${second}`);
  const isOneThing = kind !== undefined && others.length === 0;
  const beginsWithName = TOPIC_BY_NAME.has(first) && !kindsIn(first).includes(kind ?? "");
  const changesMeaning =
    TOPIC_BY_NAME.has(second) && ![...kindsIn(second), ...kindsIn(first)].includes(kind ?? "");
  return isOneThing && (beginsWithName || changesMeaning) ? { kinds: [kind] } : null;
}

function topicsOfPhrase(phrase: string): Partial<Topic>[] {
  const words = stemsOf(phrase);
  const topics: Partial<Topic>[] = [];
  const rest: string[] = [];
  for (let start = 0; start < words.length; ) {
    const name = nameAt(words, start);
    const compound = (name?.length ?? 0) < 2 ? compoundAt(words, start) : null;
    const found = compound ? { topic: compound, length: 2 } : name;
    if (found) topics.push(found.topic);
    rest.push(found ? "," : (words[start] ?? ""));
    start += found?.length ?? 1;
    if (found && VAGUE.has(words[start] ?? "")) start++;
  }
  return [...topics, { kinds: kindsIn(rest.join(" ")) }];
}

/** The categories and kinds of product that `text` names. */
export function findTopic(text: string): Topic {
  return joinTopics(text.split(PHRASE_BREAK).flatMap(topicsOfPhrase));
}

const NAME_IN_A_SENTENCE =
  /(?<=\p{Ll},? \(?)(?<!\b(?:Ask|Call|Text|Tell|Consult|(?<!up )with|ask|asking|by|past|call|text|consult|tell|telling|(?:talk|speak)\w* to|borrow \w+ from) )\p{Lu}[\p{L}\d]{2,}(?: \p{Lu}\p{L}{2,})?/gu;
/** In "no more candles, the shelf is FULL", the capitals are a raised voice and no name. */
const SHOUTED = /(?<!\b(?:from|at|on) |\()\b[A-Z]{3,}\b/g;
const CALENDAR_NAME = new RegExp(`^${ENGLISH_MONTH}$|days?$`, "i");

/** Names of limits that mean something else in a sentence: "no shopping at home". */
const NOT_A_SUBJECT =
  /\b(?:(?<!food |grocery )shopping|(?:a|at|from|get|out of the|in(?:to)? the) (?:home|house)|(?:school|work) nights?|house (?:deposit|down)|lunch ?(?:break|time|hour)|social media|dates?|power(?! tool)|eating(?! out)|giving up|free (?:delivery|shipping)|home(?= depot)|tv(?= shopping)|drink\w* (?:more )?water)\b/gi;

/** As `findTopic`, with the names that a sentence holds, such as "Japan" or "Etsy". */
export function findSubject(sentence: string): Topic {
  const topic = findTopic(sentence.replace(NOT_A_SUBJECT, ","));
  const spoken = isGeneral(topic) ? sentence : sentence.replace(SHOUTED, "");
  const names = (spoken.match(NAME_IN_A_SENTENCE) ?? [])
    .filter((name) => !CALENDAR_NAME.test(name))
    .map((name) => name.replace(/ (?:Shop|Marketplace)$/, ""));
  return joinTopics([topic, { words: phrasesOf(names.join(",")) }]);
}

const EXCEPTION =
  /\b(?:except(?: for)?|excluding|excludes|excl\b\.?|(?:not|doesn't|does not) (?:includ|count)(?:e|ing)?|apart from|other than|aside from|besides|outside(?: of)?|(?:after|beyond|minus|without|on top of|but|that isn't|that is not|not)(?= (?:the |my |a )?(?:rent|bills?|mortgage|fixed|essentials|necessities|groceries)))\b((?:(?! (?:is|are|i|we|to|under|at|below|stays?|should|must|has)\b)[^.;:()\d$€£]){1,80})/i;

/** Splits "shopping, except books" into what is meant and what is left out. */
export function splitException(text: string): { rest: string; exception: string } {
  return { rest: text.replace(EXCEPTION, " "), exception: EXCEPTION.exec(text)?.[1] ?? "" };
}
