import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { Product } from "@/lib/catalog/products/classify";
import type { LimitStatus, Source, Understanding } from "@/lib/catalog/rules/types";
import type { Evidence } from "../contract";
import type { Facts, PastItem } from "./facts";

/** What a finding says about the purchase. The policy gives each its weight. */
export type Signal =
  | "essential"
  | "allowed"
  | "servesGoal"
  | "breaksRule"
  | "needsWait"
  | "againstGoal"
  | "gambling"
  | "farOverLimit"
  | "overLimit"
  | "mostOfLimit"
  | "withinLimit"
  | "otherCurrency"
  | "alreadyOwned"
  | "boughtBefore"
  | "returnedBefore"
  | "sortedCut"
  | "sortedNeed"
  | "trigger"
  | "faintTrigger"
  | "overBalance"
  | "large"
  | "sizeable"
  | "delaysSaving"
  | "context";

/** Why less may be left of a limit than the figure says. */
export interface Caveats {
  /** The last day of bank data that ends too long ago. */
  staleSince: Day | null;
  hasUnimportedCard: boolean;
  otherCurrencies: Money[];
}

export interface LimitFact {
  type: "limit";
  status: LimitStatus;
  cost: Money;
  isEstimate: boolean;
  isPartOfCart: boolean;
  caveats: Caveats;
}

export type Fact =
  | LimitFact
  | { type: "rule" | "allowance" | "againstGoal" | "forGoal" | "ownedInNotes" | "snippet"; source: Source }
  | { type: "trigger"; source: Source; cause: "hour" | "sale" | "kind" | "weekend"; hour: number | null }
  | { type: "gambling" | "unbudgeted" | "supply" | "upkeep"; cost: Money }
  | { type: "essential"; cost: Money; product: Product }
  | { type: "essentialsInCart" }
  | { type: "cash"; cost: Money; cash: Money; accounts: string[]; source: Source }
  | { type: "income"; cost: Money; income: Money; source: Source }
  | { type: "savingGoal"; cost: Money; source: Source }
  | { type: "debt"; cost: Money; debt: Understanding["balances"][number] }
  | { type: "owned"; item: PastItem; productKind: string }
  | { type: "bought"; item: PastItem }
  | { type: "returned"; item: PastItem; returnedOn: Day }
  | { type: "sorted"; pile: NonNullable<PastItem["pile"]>; count: number; outOf: number; example: PastItem }
  | ({ type: "membership" } & NonNullable<Facts["membership"]>);

/** A fact, and how it bears on the purchase. It becomes a sentence only in sentences.ts. */
export type Finding = Fact & {
  signal: Signal;
  /** It rests on a resemblance. */
  isGuess?: boolean;
};

/** The sort of evidence that the API calls it. */
export function kindOf({ type }: Fact): Evidence["kind"] {
  if (type === "limit" || type === "gambling" || type === "unbudgeted") return "budget";
  if (type === "owned" || type === "bought" || type === "returned" || type === "sorted") return "purchase";
  return type === "membership" ? type : "note";
}

/** The line of a note that it rests on, if any. */
export function sourceOf(fact: Fact): Source | null {
  if ("source" in fact) return fact.source;
  if (fact.type === "limit") return fact.status.limit;
  return fact.type === "debt" ? fact.debt : null;
}

/** The note that it rests on, or in which it finds something missing. */
export const noteOf = (fact: Fact): Source["note"] | null =>
  sourceOf(fact)?.note ?? (kindOf(fact) === "budget" ? "Budget.md" : null);
