import type { Day } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { NoteName } from "./names";

/** Where a fact was written. */
export interface Source {
  note: NoteName;
  /** The user's own words, without Markdown. */
  text: string;
  /** The stored rule, which `/notes?rule=ID` opens for correction. A line that was only recalled has none. */
  ruleId?: string;
  /** A guess that the user has not accepted. Given only when asked for, and never a reason to pause. */
  isSuggested?: boolean;
}

/** Part of a kind, such as cookbooks. */
export interface NarrowThing {
  name: string;
  kind: string;
  family: string;
  /** One of the family is this thing when its name has one of these. */
  words: string[];
  /** If there are any, so is one of the kind whose name has none of these. */
  others: string[];
}

/** What a line is about. Every list is empty when it is about spending in general. */
export interface Topic {
  /** Whole categories: "clothes", "eating out". */
  categories: CategoryKey[];
  /** Kinds and families of product, as lib/catalog/products names them, when the line is narrower than a category. */
  kinds: string[];
  things: NarrowThing[];
  /** Lower-case singular words to look for in a product's or a shop's name: "japan", "lego". */
  words: string[];
  /** The same, in a shop's name alone: "shell". */
  shops: string[];
}

/** Something bought or about to be, as limits and topics see it. */
export interface Thing {
  name: string;
  category: CategoryKey | null;
  kind: string | null;
  family?: string | null;
  /** Needed whatever its category, as pet food and nappies are. */
  essential?: boolean;
  /** The shop's name or its website. */
  merchant?: string;
}

export const PERIODS = [
  "day",
  "week",
  "fortnight",
  "month",
  "two-month period",
  "quarter",
  "four-month period",
  "half-year",
  "year",
] as const;

export type Period = (typeof PERIODS)[number];

/** The figures of a limit, which change when its line does. */
export interface LimitTerms {
  writtenOn: Day;
  amount: Money;
  /** Other sums for the named months of a monthly limit. January is 0. */
  inMonths: { month: number; amount: Money }[];
  /** What is left of a period, or over, is carried into the next. */
  rollsOver: boolean;
  /** What the note itself says is already spent. */
  statedSpent: Money | null;
}

export interface Limit extends Source, LimitTerms {
  /** The user's name for it: "Takeout", "The cat". */
  label: string;
  period: Period;
  /**
   * overall: all spending. everyday: all but rent and bills. discretionary: only what is optional.
   * topic: what `topic` names.
   */
  scope: "overall" | "everyday" | "discretionary" | "topic";
  topic: Topic;
  /** What the limit leaves out: "Shopping, except books". For "Everything else", the other limits. */
  except: Topic;
  /** What the line said before, oldest first. */
  earlier: LimitTerms[];
}

export interface Goal extends Source {
  /** save and repay need money kept; cut-back is against `topic`; pursue is for it ("run a marathon"). */
  aim: "save" | "repay" | "cut-back" | "pursue";
  /** What it is for, in English whatever the note's language: "a trip to Japan". */
  purpose: string;
  target: Money | null;
  saved: Money | null;
  topic: Topic;
}

export interface Rule extends Source {
  /** avoid: "no more shoes". wait: "sleep on anything over $100". allow: "books are always fine". */
  stance: "avoid" | "wait" | "allow";
  topic: Topic;
  except: Topic;
  /** The rule holds only for prices above this. */
  over: Money | null;
  /** The rule holds only for prices up to this. */
  under: Money | null;
  /** The rule holds only at these hours. */
  hours: Hours | null;
  days: Days;
}

/** When a rule holds. Null sets no condition. */
export interface Days {
  /** Sunday is 0. */
  weekdays: number[] | null;
  /** January is 0. */
  months: number[] | null;
  lastDay: Day | null;
}

/** From the start of hour `from` to the start of hour `to`, which may be past midnight. */
export interface Hours {
  from: number;
  to: number;
}

export const CUES = ["sale", "mood", "payday", "weekend", "social", "drinking", "free-shipping"] as const;

export type Cue = (typeof CUES)[number];

export interface Trigger extends Source {
  hours: Hours | null;
  cues: Cue[];
  topic: Topic;
}

interface Balance extends Source {
  label: string;
  kind: "cash" | "savings" | "investment" | "debt";
  /** Positive for a debt too. Negative only for an overdrawn account. */
  amount: Money;
}

interface Income extends Source {
  label: string;
  amount: Money;
  period: Period;
}

export interface FixedCost {
  category: "housing" | "bills";
  amount: Money;
}

/** A line that says what the user has already. */
interface Belongings extends Source {
  topic: Topic;
}

/** A shop's page never names a category that the user made, so only this puts a purchase there in one. */
export interface FiledShop {
  shop: string;
  category: CategoryKey;
}

export interface Understanding {
  limits: Limit[];
  fixedCosts: FixedCost[];
  goals: Goal[];
  rules: Rule[];
  triggers: Trigger[];
  balances: Balance[];
  income: Income[];
  belongings: Belongings[];
  filedShops?: FiledShop[];
}

export interface LimitStatus {
  /** With the amount that holds in this period. */
  limit: Limit;
  /** The first and last day of the limit's current period. */
  from: string;
  to: string;
  /** Net of refunds, in the limit's currency. */
  spent: Money;
  /** What rolled over from the periods before. Negative when they were overspent. */
  carried: Money;
  /** Negative when the limit is passed. */
  left: Money;
  /** True when `spent` is the note's own figure, because the memories show less. */
  spentIsStated: boolean;
  /** Matching spending in other currencies, which is never added to `spent`. */
  otherCurrencies: Money[];
  /** The memories behind `spent`, each with the part of it that counts. */
  shares: { memoryId: string; minor: number }[];
}
