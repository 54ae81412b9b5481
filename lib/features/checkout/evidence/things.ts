import { isAbout } from "@/lib/catalog/rules/topic";
import type { Thing, Topic } from "@/lib/catalog/rules/types";
import type { Line, Purchase } from "./facts";

/** Kinds and families that people also count elsewhere: to a parent, LEGO is toys. */
const ALSO_COUNTED_AS = new Map<string, Partial<Thing>>([
  ["LEGO set", { family: "toys", category: "kids" }],
  ["puzzle", { family: "toys", category: "hobbies" }],
  ["plush toy", { family: "collectibles", category: "hobbies" }],
  ["board game", { category: "hobbies" }],
  ["video game", { family: "gaming gear", category: "hobbies" }],
  ["in-game purchase", { family: "gaming gear", category: "hobbies" }],
  ["vinyl record", { family: "collectibles", category: "hobbies" }],
  ["gaming gear", { family: "games", category: "entertainment" }],
  ["camera gear", { category: "hobbies" }],
  ["soundbar", { family: "home cinema", category: "electronics" }],
  ["running shoes", { kind: "sneakers", family: "sports gear", category: "fitness" }],
  ["hiking boots", { family: "outdoor gear", category: "fitness" }],
  ["outdoor gear", { family: "sports gear", category: "hobbies" }],
  ["cycling gear", { family: "sports gear", category: "hobbies" }],
  ["sports gear", { category: "hobbies" }],
  ["kitchen gadgets", { family: "appliances", category: "household" }],
  ["cookware", { family: "kitchen gadgets", category: "household" }],
  ["bedding", { category: "household" }],
  ["plant", { family: "home decor", category: "hobbies" }],
  ["paints and paper", { family: "stationery" }],
  ["tools", { category: "hobbies" }],
  ["streaming service", { category: "entertainment" }],
]);

/** A line as the notes' limits and topics see it: as what it is, then as whatever else it counts as. */
export function thingsOf({ name, product, ownCategory }: Line, { host, shop }: Purchase): Thing[] {
  const { kind = null, family = null, category = null, essential } = product ?? {};
  const thing = { name, merchant: shop ? `${shop} ${host}` : host, kind, family, category, essential };
  const other = ALSO_COUNTED_AS.get(kind ?? "") ?? ALSO_COUNTED_AS.get(family ?? "");
  const things = other ? [thing, { ...thing, ...other }] : [thing];
  return ownCategory ? [{ ...thing, category: ownCategory }, ...things] : things;
}

export const touches = (topic: Topic, line: Line, purchase: Purchase): boolean =>
  thingsOf(line, purchase).some((thing) => isAbout(topic, thing));
