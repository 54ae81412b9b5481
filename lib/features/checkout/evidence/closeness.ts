import { isAccessory } from "@/lib/catalog/products/terms";
import { isAbout, NO_TOPIC, namesThing } from "@/lib/catalog/rules/topic";
import type { Topic } from "@/lib/catalog/rules/types";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { Line, Purchase } from "./facts";
import { thingsOf } from "./things";

/** How nearly a note speaks of a line: by name, by something that it falls under, or only by where it is sold. */
export type Closeness = "named" | "broad" | "marketplace";

/** These hold needs and whims alike, where "takeout" or "clothes" is one habit. */
const MIXED_CATEGORIES: CategoryKey[] = [
  "electronics",
  "home",
  "household",
  "kids",
  "pets",
  "transport",
  "fitness",
];
const SELLS_EVERYTHING = /(?:^|\.)(?:amazon|walmart|target|costco|kmart|ebay|argos)\./;

/** Null when the topic does not touch the line at all. */
export function closenessOf(topic: Topic, line: Line, purchase: Purchase): Closeness | null {
  const things = thingsOf(line, purchase);
  if (!things.some((thing) => isAbout(topic, thing))) return null;
  const atAnyShop = things.map((thing) => ({ ...thing, merchant: "" }));
  const [itself] = atAnyShop;
  if (!itself || !atAnyShop.some((thing) => isAbout(topic, thing)))
    return SELLS_EVERYTHING.test(purchase.host) ? "marketplace" : "named";

  const { kinds, words } = topic;
  if (namesThing(topic, itself)) return "named";
  if (line.product && isAccessory(line.product)) return "broad";
  const categories = topic.categories.filter((category) => !MIXED_CATEGORIES.includes(category));
  return isAbout({ ...NO_TOPIC, categories, kinds, words }, itself) ? "named" : "broad";
}
