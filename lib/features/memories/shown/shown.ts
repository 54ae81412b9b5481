import type { Day } from "@/lib/base/dates";
import type { Category } from "@/lib/catalog/categories";
import { type CategoryKey, survivorOf, type UserCategory } from "@/lib/catalog/user-categories";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Pile } from "../contract";
import type { Standing } from "../standing/apply";
import type { Said } from "./edits";
import type { Imported } from "./imported";
import {
  type Bought,
  itemParts,
  type Part,
  refundedParts,
  sharesOf,
  splitParts,
  withOwnCategories,
} from "./parts";

export interface Shown {
  description: string;
  date: Day;
  category: CategoryKey;
  parts: Part[] | null;
  isMixed: boolean;
  isCategoryChosen: boolean;
  pile: Pile | null;
  tags: string[];
  note: string | null;
  engine: string;
}

export interface Sources {
  minor: number;
  merchant: string;
  builtIn: { description: string; category: Category; date: Day };
  bought: Bought | null;
  wording: { description: string; category: Category; engine: string } | null;
  /** The latest under any key of its merchant. */
  rule: { category: CategoryKey | null; at: number } | null;
  /** What the user chose for a merchant of a similar name. */
  similar: CategoryKey | null;
  standing: Standing | null;
  said: Said;
  imported?: Imported | null;
  /** For a refund, the purchase. */
  original: Pick<Shown, "category" | "parts" | "pile" | "tags" | "isCategoryChosen"> | null;
}

/** A rule that was made on this memory holds for it, whatever merchant it has since, until a later rule comes. */
const ruledHere = ({ said, rule }: Sources) =>
  said.merchantCategoryAt !== null && said.merchantCategoryAt >= (rule?.at ?? 0)
    ? said.merchantCategory
    : null;

function chosenCategory(sources: Sources): CategoryKey | null {
  const { said, rule, standing, original } = sources;
  const here = ruledHere(sources);
  if (said.category || original) return said.category ?? here;
  const ruledAt = here ? said.merchantCategoryAt : rule?.at;
  const ruled = here ?? rule?.category ?? null;
  const written = standing?.category;
  return written && (!ruled || (!here && written.isNarrow) || written.at > (ruledAt ?? 0))
    ? written.key
    : ruled;
}

/** An app files all of a general store under shopping, which says less than the receipt's items do. */
function importedShares({ imported, original, bought }: Sources): Imported["shares"] {
  const shares = imported?.shares ?? [];
  const saysLess = bought !== null && shares.every(([key]) => key === "shopping");
  return saysLess || original?.isCategoryChosen ? [] : shares;
}

function partsOf(sources: Sources, category: CategoryKey, isChosen: boolean): Part[] {
  const { minor, merchant, bought, said, original } = sources;
  if (said.split) return splitParts(minor, said.split);
  const memory = { minor, merchant, category };
  const items = bought ? itemParts(memory, bought) : [];
  const guess = () =>
    original ? refundedParts(minor, items, original.parts ?? []) : withOwnCategories(items, memory);
  return (isChosen ? items : guess()).map((part) => ({
    ...part,
    category: said.items.get(part.key ?? "") ?? part.category,
  }));
}

function tagsOf({ standing, imported, original, said }: Sources): string[] {
  const given = [standing, imported, original].flatMap((source) => source?.tags ?? []);
  return [...new Set([...given, ...said.tags.keys()])]
    .filter((tag) => said.tags.get(tag) ?? given.includes(tag))
    .sort();
}

/**
 * What a memory shows: the user's word on it first, then their standing choices, then what they said in a
 * budgeting app, then a model's, then the built-in engine's. A refund lowers the categories, pile and tags that
 * its purchase raised.
 */
export function shownOf(sources: Sources, categories: UserCategory[]): Shown {
  const { builtIn, wording, said, standing, original } = sources;
  const chosen = chosenCategory(sources);
  const guessed = wording?.category ?? builtIn.category;
  const unsaid = original?.category ?? (guessed === "other" ? sources.similar : null) ?? guessed;
  const imported = chosen || said.split ? [] : importedShares(sources);
  const filed = chosen ?? imported[0]?.[0] ?? null;
  const whole = filed ?? unsaid;
  const divided =
    imported.length > 1
      ? splitParts(
          sources.minor,
          imported.map(([key, weight]) => [key ?? unsaid, weight]),
        )
      : partsOf(sources, whole, filed !== null);
  const parts = divided.map((part) => ({
    ...part,
    category: survivorOf(categories, part.category),
  }));
  const shares = sharesOf(parts);
  const own = survivorOf(categories, whole);
  const [largest = own] = shares.keys();
  return {
    description: said.description ?? wording?.description ?? builtIn.description,
    date: said.date ?? builtIn.date,
    category: shares.has(own) && !said.split ? own : largest,
    parts: parts.length > 0 ? parts : null,
    isMixed: shares.size > 1,
    isCategoryChosen: chosen !== null || said.split !== null,
    pile: said.pile ?? original?.pile ?? standing?.pile ?? null,
    tags: tagsOf(sources),
    note: (said.note ?? sources.imported?.note) || null,
    engine: wording?.engine ?? BUILT_IN,
  };
}
