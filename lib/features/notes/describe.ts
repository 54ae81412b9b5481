import { formatMoney, type Money } from "@/lib/base/money";
import { CATEGORY_LABELS, categorySchema } from "@/lib/catalog/categories";
import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Limit, Topic } from "@/lib/catalog/rules/types";

const MAX_NAMED = 5;
const AND = new Intl.ListFormat("en");
const OR = new Intl.ListFormat("en", { type: "disjunction" });
const money = (amount: Money) => formatMoney(amount, { trim: true });

const SCOPES = {
  overall: "all spending",
  everyday: "all but rent and bills",
  discretionary: "all but rent, bills and essentials such as groceries",
};

function describeTopic({ categories, kinds, things, words, shops }: Topic, list = AND): string {
  const names = [
    ...categories.map((key) => {
      const builtIn = categorySchema.safeParse(key).data;
      return builtIn ? CATEGORY_LABELS[builtIn].toLowerCase() : "your own category";
    }),
    ...kinds,
    ...things.map(({ name }) => name),
    ...words.map((word) => `“${word}”`),
    ...(shops.length > 0 ? [`${shops.length > 1 ? "shops such as" : "the shop"} “${shops[0]}”`] : []),
  ];
  return list.format(names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED - 1), "more"] : names);
}

/** An exception's words are mostly synonyms, so the first stands for them all. */
const describeExcept = (except: Topic) =>
  isGeneral(except) ? "" : `, but not ${describeTopic({ ...except, words: except.words.slice(0, 1) }, OR)}`;

/** "$21 left", "$40 over" */
export function describeLeft({ minor, currency }: Money): string {
  return `${money({ minor: Math.abs(minor), currency })} ${minor < 0 ? "over" : "left"}`;
}

export function describeCoverage({ scope, topic, except }: Limit): string {
  return `Counts ${scope === "topic" ? describeTopic(topic) : SCOPES[scope]}${describeExcept(except)}`;
}
