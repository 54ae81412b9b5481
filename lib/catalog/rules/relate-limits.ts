import { stemsOf } from "@/lib/catalog/products/words";
import { FIXED_CATEGORIES } from "./limit-scope";
import { type NamedScope, namesNeeds, phrasesOf, topicOf } from "./subject";
import { RIVAL_PETS, TAKEOUT, TAKEOUT_SHOPS } from "./subject-words";
import { isAbout, joinTopics, NO_TOPIC } from "./topic";
import type { Limit, Topic } from "./types";

/** A limit as its own line gives it, before the other limits have had their say. */
export interface DraftLimit extends Omit<Limit, "scope"> {
  named: NamedScope | null;
  exceptNames: string[];
}

const MAX_LIMITS = 200;

const SCOPE_BY_NAME: Record<NamedScope, Limit["scope"]> = {
  fun: "discretionary",
  discretionary: "discretionary",
  rest: "everyday",
  everyday: "everyday",
  overall: "overall",
};

const UMBRELLA = /^(?:food|(?:online )?shopping|going out|social|date nights?)$/i;
const FOOD = /^food$/i;
const THE_OTHER = /^(?:all |any )?other shopping$/i;
const GOING_OUT = /^(?:going out|nights? out|nightlife|social|date)/i;
const PETS = RIVAL_PETS.map((names) => phrasesOf(names));
const TAKEOUT_NAMES = { ...NO_TOPIC, words: phrasesOf(TAKEOUT) };
const DELIVERY_SHOPS = { ...NO_TOPIC, shops: phrasesOf(TAKEOUT_SHOPS) };
const UBER_EATS = { shops: phrasesOf("uber eats") };

const isTakeout = ({ label }: DraftLimit) =>
  isAbout(TAKEOUT_NAMES, { name: label, category: null, kind: null });
const isDining = ({ topic }: DraftLimit) => topic.categories.length === 1 && topic.categories[0] === "dining";

/** "Total", under limits that add up to it, is a total of those and not of all spending. */
function isSumOf(draft: DraftLimit, others: DraftLimit[]): boolean {
  const sum = others.reduce((total, other) => total + other.amount.minor, 0);
  return draft.named === "overall" && others.length > 1 && sum === draft.amount.minor;
}

function scopeOf(draft: DraftLimit, others: DraftLimit[]): Limit["scope"] {
  if (!draft.named) return "topic";
  if (draft.named !== "overall") return SCOPE_BY_NAME[draft.named];
  if (draft.exceptNames.some(namesNeeds)) return "discretionary";
  const leavesOutFixed = draft.except.categories.some((category) => FIXED_CATEGORIES.includes(category));
  return leavesOutFixed || isSumOf(draft, others) ? "everyday" : "overall";
}

function coverageOf(draft: DraftLimit, others: DraftLimit[]): Topic {
  const { topic } = draft;
  if (isTakeout(draft) && isDining(draft) && others.some((other) => isDining(other) && !isTakeout(other))) {
    return DELIVERY_SHOPS;
  }
  if (!UMBRELLA.test(draft.label)) return topic;
  // Beside "Eating out" or "Going out", "Food" means groceries.
  const taken = others
    .filter((other) => other.text !== draft.text && !FOOD.test(other.label))
    .flatMap((other) => other.topic.categories);
  const categories = topic.categories.filter((category) => !taken.includes(category));
  return categories.length > 0 ? { ...topic, categories } : topic;
}

function otherPet({ label, text, topic }: DraftLimit): Partial<Topic> {
  const isForPets = topic.categories.includes("pets") || topic.kinds.some((kind) => kind.startsWith("pet "));
  if (!isForPets) return {};
  const namesOne = PETS.flat().some((name) => stemsOf(label).includes(name));
  const words = stemsOf(namesOne ? label : text);
  const unnamed = PETS.filter((names) => !names.some((name) => words.includes(name)));
  return unnamed.length === 1 ? { words: unnamed[0] } : {};
}

function exceptOf(draft: DraftLimit, others: DraftLimit[]): Topic {
  const leavesOthersOut = draft.named === "fun" || draft.named === "rest" || THE_OTHER.test(draft.label);
  const hasOwnTakeout =
    isDining(draft) && !isTakeout(draft) && others.some((other) => isDining(other) && isTakeout(other));
  return joinTopics([
    draft.except,
    ...(leavesOthersOut ? others.map((other) => other.topic) : []),
    hasOwnTakeout ? DELIVERY_SHOPS : {},
    draft.topic.shops.includes("uber") ? UBER_EATS : {},
    GOING_OUT.test(draft.label) ? topicOf(["video games"]) : {},
    otherPet(draft),
  ]);
}

/** Settles what each limit covers, given the rest. Of two for the same thing and period, the later one holds. */
export function relateLimits(drafts: DraftLimit[]): Limit[] {
  const keyOf = ({ label, period, amount }: DraftLimit) => `${stemsOf(label)}|${period}|${amount.currency}`;
  const distinct = [...new Map(drafts.map((draft) => [keyOf(draft), draft])).values()].slice(0, MAX_LIMITS);
  return distinct.map((draft) => {
    const others = distinct.filter((other) => other !== draft);
    const { named: _named, exceptNames: _exceptNames, ...limit } = draft;
    return {
      ...limit,
      scope: scopeOf(draft, others),
      topic: coverageOf(draft, others),
      except: exceptOf(draft, others),
    };
  });
}
