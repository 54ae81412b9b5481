import type { Day } from "@/lib/base/dates";
import { ENGLISH_MONTH } from "@/lib/base/months";
import { fold } from "@/lib/base/text";
import { anyOf, phrases } from "@/lib/base/word-list";
import type { NoteName } from "@/lib/catalog/rules/names";
import type { Reading } from "@/lib/catalog/rules/reading";
import type { CategoryNames } from "@/lib/catalog/rules/subject";
import { currencyNamedIn, findAmounts } from "./amounts";
import { type Entry, readEntries } from "./markdown";

const MAX_LINES = 2000;

/** A line that may hold rules. Its currency is that of a bare number or a shared sign in it. */
export type NoteLine = Omit<Entry, "isHeading"> & { note: NoteName; currency: string };

/** A line, with all else that its reading depends on, such as the categories that the user has named. */
export type Place = Omit<NoteLine, "span"> & { writtenOn: Day; categories?: CategoryNames };

/** A rule in a line, and the words that a pause quotes for it. */
export type Found = { reading: Reading; quote: string };

/** What a heading says of the lines under it. The first that it mentions counts. */
const SECTIONS = {
  past: `last (month|week|year)*, previous, archive*, completed, =done, achieved, (old|past|retired) *, history, log
    wish ?list, recent purchases`,
  income: "=(monthly )?(income( sources)?|earnings|money in)",
  spent: "spent, so far, actuals?, current (month'?s? )?spending, spending this *",
  allowed: "always (ok|okay|fine|allowed), green[- ]?(light|list), exempt, =allowed",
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
  patterns, (spending|shopping|house|standing|ground)(?= (rules|limits|caps|triggers|habits|budget)), promises( to myself)?
  category, categories, discretionary, money, finances, financial, personal, household, family, current, (short|long)[- ]term
  (week|month|year)ly, annual, (per|this) (week|month|year), all (amounts|figures|limits) are, in ([a-z]{3}), observed
  recent changes, last updated, (things )?i (already )?own, *'s(?= (budget|goals|notes)), my, our, the, and, for, myself
  (?<=budget |budget for )${ENGLISH_MONTH}, ${ENGLISH_MONTH}(?= budget), 20\\d\\d`);
const PLAIN_HEADING = new RegExp(`^(?:${HEADING_WORDS}(?![a-z])|[^\\p{L}\\d?])*$`, "u");

/** A heading may turn the lines under it around, as "Rules I gave up" does. So its words too must all be known. */
export function hasPlainHeadings({ context, writtenOn }: Place): boolean {
  const isOver = (heading: string) => (/\b20\d\d\b/.exec(heading)?.[0] ?? writtenOn) < writtenOn.slice(0, 4);
  return context.every(
    (heading) => heading.length < 80 && PLAIN_HEADING.test(fold(heading)) && !isOver(heading),
  );
}

/** The lines of a note that speak of the present. `home` is the user's currency. */
export function linesOf(note: NoteName, markdown: string, home: string): NoteLine[] {
  const entries = readEntries(markdown)
    .filter(({ text, isHeading }) => !isHeading || /[$€£]\d/.test(text))
    .filter(({ context }) => !context.some((heading) => sectionOf([heading]) === "past"))
    .slice(0, MAX_LINES);
  // Bare numbers are in the currency that the rest of the note is written in.
  const written = entries.flatMap(({ text }) => findAmounts(text, home)).filter(({ isBare }) => !isBare);
  const [only = home, ...others] = new Set(written.map(({ sum }) => sum.currency));
  return entries.map(({ text, context, span }) => {
    const named = [text, ...context].map((part) => currencyNamedIn(part, home)).find(Boolean);
    return { note, text, context, span, currency: named ?? (others.length === 0 ? only : home) };
  });
}
