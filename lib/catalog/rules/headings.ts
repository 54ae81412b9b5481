// What a heading says of the lines under it.
import type { Day } from "@/lib/base/dates";
import { isCurrency } from "@/lib/base/money";
import { ENGLISH_MONTH, monthNamed } from "@/lib/base/months";
import { fold, wordsOf } from "@/lib/base/text";
import { anyOf, phrases } from "@/lib/base/word-list";

/** The first that a heading mentions counts. */
const SECTIONS = {
  past: `last (month|week|year)*, previous, archive*, completed, =done, achieved, (old|past|retired) *, history, log
    wish ?list, recent purchases`,
  income: "=(monthly )?(income( sources)?|earnings|money in)",
  spent: "spent, so far, actuals?, current (month'?s? )?spending, spending this *",
  allowed: "always (ok|okay|fine|allowed), green[- ]?(light|list), exempt, =allowed, =exceptions?",
  banned: `no[- ]buy, bans?, banned, not (buying|allowed), (don'?t|do not|never) buy, avoid, off[- ]limits, =must not`,
  cutting: "to (break|stop|quit|give up), giving up, cut(ting)? (back|down), spend(ing)? less",
  rules: "rules?, promises?, agreed, agreements?",
  limits: "limits?, caps?, variable, flexible, discretionary, wants, envelopes, spending",
  bills: "fixed, bills, recurring, direct debits?, standing orders?",
  debts: "debts?, owed?, loans?, liabilities, credit cards?",
  accounts: "accounts, balances",
  saving: "saving, savings goals?",
  pursuits: "working on",
  owned: "own, owned, already have, belongings",
  strengths: "good, positive, healthy, strengths?, what (works|helps), strategies",
  triggers: "triggers?, weak(ness*| spots?), temptations?, bad habits, watch out",
};

export type Section = keyof typeof SECTIONS;

const PATTERNS = Object.entries(SECTIONS).map(([name, list]) => [name as Section, phrases(list)] as const);

export const sectionOf = (context: string[]): Section | undefined =>
  context.flatMap((heading) => PATTERNS.filter(([, words]) => words.test(fold(heading))))[0]?.[0];

const HEADING_WORDS =
  anyOf(`goals?, budgets?, state, behaviou?r(s|al)?, notes?, rules?, limits?, caps?, triggers?, income
  debts?, accounts?, balances?, bills, (fixed|variable)( costs| expenses)?, saving( for)?, savings goals?, working on, habits
  patterns, (spending|shopping|standing|ground)(?= (rules|limits|caps|triggers|habits|budget)), promises( to myself)?
  category, categories, discretionary, money, finances, financial, personal, household, family, current, (short|long)[- ]term
  (week|month|year)ly, annual, (per|this) (week|month|year), all (amounts|figures|limits) are, observed
  recent changes, last updated, (things )?i (already )?own, (here|these) (is|are), my, our, the, and, for, myself
  (?<=budget |budget for )${ENGLISH_MONTH}, ${ENGLISH_MONTH}(?= budget), 20\\d\\d`);
const A_MONTH = new RegExp(`^${ENGLISH_MONTH}$`);
const PLAIN_HEADING = new RegExp(`^(?:${HEADING_WORDS}(?![a-z])|[^\\p{L}\\d?])*$`, "u");

/** A heading may turn the lines under it around, as "Rules I gave up" does. So its words too must all be known. */
export function isPlainHeading(heading: string, writtenOn: Day): boolean {
  const text = fold(heading).replace(/\bin ([a-z]{3})\b/, (all, code) =>
    isCurrency(code.toUpperCase()) ? "" : all,
  );
  // Another month's budget, or another year's goals, do not hold now.
  const isNow = (word: string) =>
    /^20\d\d$/.test(word)
      ? writtenOn.startsWith(word)
      : !A_MONTH.test(word) || monthNamed(word) === Number(writtenOn.slice(5, 7));
  return heading.length < 80 && PLAIN_HEADING.test(text) && wordsOf(text).every(isNow);
}

/** Over a table's names, these say nothing of the rows. Any other title is their heading. */
export const NEUTRAL_COLUMN = new RegExp(
  `^(?:${anyOf(`categor(y|ies), items?, what, for, name, area, type, thing, envelope, bucket, pot, line, source, expenses?
  spending, budget, card, bank`)}(?![a-z])|[^\\p{L}\\d])*$`,
  "u",
);
