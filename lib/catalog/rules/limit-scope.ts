import { BILLED_CATEGORIES } from "@/lib/catalog/categories";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import { isAbout } from "./topic";
import type { Limit, Thing } from "./types";

export const FIXED_CATEGORIES: CategoryKey[] = ["housing", ...BILLED_CATEGORIES];
/** Bills, wherever they are filed. */
const FIXED_KINDS = ["childcare", "tuition"];
export const NECESSARY_CATEGORIES: CategoryKey[] = [
  ...FIXED_CATEGORIES,
  "groceries",
  "health",
  "transport",
  "fees",
];

const LEFT_OUT: Record<Exclude<Limit["scope"], "topic">, CategoryKey[]> = {
  discretionary: NECESSARY_CATEGORIES,
  everyday: FIXED_CATEGORIES,
  overall: [],
};

const NARROWEST_FIRST: Limit["scope"][] = ["topic", "discretionary", "everyday", "overall"];

export function countsToward(limit: Limit, thing: Thing): boolean {
  if (isAbout(limit.except, thing)) return false;
  if (isAbout(limit.topic, thing)) return true;
  if (limit.scope !== "overall" && FIXED_KINDS.some((kind) => kind === thing.kind)) return false;
  if (limit.scope === "discretionary" && thing.essential) return false;
  return limit.scope !== "topic" && !LEFT_OUT[limit.scope].some((category) => category === thing.category);
}

/** The limits that buying `thing` would count toward, narrowest first. */
export function limitsFor(thing: Thing, limits: Limit[]): Limit[] {
  return limits
    .filter((limit) => countsToward(limit, thing))
    .sort(
      (a, b) =>
        NARROWEST_FIRST.indexOf(a.scope) - NARROWEST_FIRST.indexOf(b.scope) ||
        a.topic.categories.length - b.topic.categories.length,
    );
}
