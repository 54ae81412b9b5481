import { merchantFromName } from "@/lib/catalog/merchants";
import { FIXED_CATEGORIES } from "@/lib/catalog/rules/limit-scope";
import { isGeneral, joinTopics, NO_TOPIC } from "@/lib/catalog/rules/topic";
import type { FixedCost, Limit, Topic } from "@/lib/catalog/rules/types";
import { clauseOf, type Figure } from "./figures";
import { findTopic } from "./find-topic";
import { type Label, labelOf, labelOfHeading, topicOfName } from "./label";
import { financialFigures, type Passage, type PlacedFigure, type Sentence } from "./passages";
import { findPeriod } from "./periods";
import { type DraftLimit, relateLimits } from "./relate-limits";
import { LIMIT_WORD, roleOf, type Section } from "./roles";
import { type NamedScope, scopeNamedBy } from "./scope";

const NOT_LIMIT_SECTIONS: (Section | null)[] = ["income", "fixed", "debts", "savings"];
/** Monthly costs whose names would otherwise read as something to shop for. */
const BILL =
  /^(?:the )?(?:(?:cell|mobile) ?)?(?:phones?|mobile|cell|cable|tv licen[cs]e|child ?care|day ?care|nursery|tuition|tax(?:es)?|alimony|child support|credit cards?|needs|essentials|fixed|subtotal)$|\b(?:bill|premium|lease|fixed|(?:car|truck|auto) (?:note|finance))\b/i;
/** "The flat is $1,100", beside other rent, is not a limit on things for the home. */
const DWELLING = /^(?:the |my |our )?(?:flat|apartment|house|room|studio)$/i;
const MARKED_FIXED = /[:,(] ?(?:fixed|bill|auto-?pay|direct debit|due)\b/i;
const FOR_A_DEPENDANT =
  /(?:\bfor |\()(?:the |my |our )?(cats?|dogs?|puppy|kitten|pets?|baby|kids)(?: \(|\))/i;
const NAME_THEN_AMOUNT = /^(?:[^:]{1,60}:[^:]{0,40}|(?:\S+ ){0,4}\S*)¤/;
const ABOUT_SPENDING = /\b(?:spend|spending|live on|set aside|gets?)\b/i;
/** Said of a bill, only these words make it a limit. */
const SETS_A_CEILING = /\b(?:under|below|max|cap|capped|than)\b/i;
/** In a budget, a sum on a line this short is a limit though nothing names it. */
const SHORT_LINE_LENGTH = 30;
const SMALLEST_BARE_LIMIT_MINOR = 10_00;
const GENERIC_HEADING =
  /^(?:notes?|current|overview|summary|breakdown|by|per|personal|household|family|\S+'s|\w+ \d{4})$/i;
const LISTS_WHAT_IT_COVERS = /,|\band\b|\b(?:incl|cover|e\.g|etc\b)/i;

function meaningOf({ name, detail }: Label, context: string[]): { named: NamedScope | null; topic: Topic } {
  const [own, listed] = [findTopic(name), findTopic(detail)];
  // "Biscuit (the dog)" and "food for the cat" are about the animal, whatever else they name.
  const [, dependant = ""] = FOR_A_DEPENDANT.exec(`${name} (${detail})`) ?? [];
  if (dependant) return { named: null, topic: findTopic(dependant) };
  const named = name === "" ? "overall" : scopeNamedBy(name);
  // In "Kids (toys, clothes)", the clothes are the kids' and not everyone's.
  const isForSomeone = own.categories.some((category) => category === "kids" || category === "pets");
  const extra = isGeneral(own) || (LISTS_WHAT_IT_COVERS.test(detail) && !isForSomeone) ? listed : NO_TOPIC;
  // "Treats" is a scope before it is a snack, but "total clothing" is about clothes.
  if (!named || own.categories.length > 0)
    return { named: null, topic: joinTopics([topicOfName(name), extra]) };
  if (named === "fun" && !isGeneral(listed)) return { named: null, topic: listed };
  if (named !== "overall") return { named, topic: NO_TOPIC };
  const narrowed = [detail, context[0] ?? ""]
    .map(scopeNamedBy)
    .find((scope) => scope === "discretionary" || scope === "everyday");
  return { named: narrowed ?? named, topic: NO_TOPIC };
}

/** "I cap it at $100" and "Limit: $200" are about something named before them. */
function labelFromAbove(passage: Passage, sentence: Sentence): Label | undefined {
  const earlier = passage.sentences.slice(0, passage.sentences.indexOf(sentence)).map(({ text }) => text);
  const [lead] = sentence.figures;
  const candidates = [
    ...(lead ? [labelOf(lead)] : []),
    ...earlier.reverse().map((text) => labelOf({ before: text, after: "" })),
    ...passage.context.slice(0, 1).map(labelOfHeading),
  ];
  return candidates.find(({ name }) => name !== "" && !GENERIC_HEADING.test(name));
}

function isFixedCost({ name }: Label, topic: Topic): boolean {
  // A name that is no product may be a company that sends bills: "Verizon".
  const categories =
    topic.words.length > 0 ? [...topic.categories, merchantFromName(name).category] : topic.categories;
  return BILL.test(name) || FIXED_CATEGORIES.some((category) => categories.includes(category));
}

function readsAsLimit(passage: Passage, sentence: Sentence, figure: Figure, label: Label): boolean {
  const clause = clauseOf(figure);
  const { named, topic } = meaningOf(label, passage.context);
  const saysSo = LIMIT_WORD.test(clause);
  if (topic.categories.includes("housing")) return false;
  if (!saysSo && DWELLING.test(label.name) && /\brent\b/i.test(sentence.text)) return false;
  if (
    isFixedCost(label, topic) ||
    MARKED_FIXED.test(clause) ||
    NOT_LIMIT_SECTIONS.includes(passage.section)
  ) {
    return saysSo && SETS_A_CEILING.test(clause) && passage.section !== "debts";
  }
  const hasPeriod = findPeriod(sentence.text) !== null;
  if (passage.note !== "Budget.md" && passage.section !== "limits") {
    const isAboutSpending = label.name !== "" || ABOUT_SPENDING.test(sentence.text);
    return isAboutSpending && hasPeriod && sentence.figures.some((other) => LIMIT_WORD.test(clauseOf(other)));
  }
  if (label.name === "")
    return saysSo || ABOUT_SPENDING.test(clause) || passage.text.length < SHORT_LINE_LENGTH;
  const isKnown = named !== null || topic.words.length === 0;
  const isListed =
    NAME_THEN_AMOUNT.test(clause.replace(/\([^()¤]*\) ?/g, "")) &&
    (figure.hasCurrency || isKnown || figure.money.minor >= SMALLEST_BARE_LIMIT_MINOR);
  // In a budget, a sum beside a category is a limit. Beside one product it may well be a price.
  const namesACategory = figure.hasCurrency && (named !== null || topic.categories.length > 0);
  return saysSo || hasPeriod || isListed || namesACategory || (isKnown && ABOUT_SPENDING.test(sentence.text));
}

function toDraft(passage: Passage, sentence: Sentence, figure: Figure, label: Label): DraftLimit {
  const { named, topic } = meaningOf(label, passage.context);
  const [lead = figure] = sentence.figures;
  // "Each week I allow $80 for food and $20 for coffee", but not "Food $80 a week, clothes $100".
  const shared =
    findPeriod(lead.before.replace(/\w+ly (?=\w)/, "")) ??
    (figure.before.trim().length < 5 ? findPeriod(lead.after) : null);
  return {
    note: passage.note,
    text: passage.sentences.length > 2 ? sentence.text : passage.text,
    label: label.name || "Overall",
    amount: figure.money,
    period:
      findPeriod(figure.after.replace(/[,(].*/, "")) ??
      findPeriod(figure.before) ??
      findPeriod(figure.after) ??
      shared ??
      passage.period ??
      "month",
    named,
    topic,
    exception: label.exception,
    statedSpent: null,
  };
}

type StatedSpending = { label: string; figure: Figure };

function readPassage(passage: Passage): { drafts: DraftLimit[]; spending: StatedSpending[] } {
  const drafts: DraftLimit[] = [];
  const spending: StatedSpending[] = [];
  for (const sentence of passage.sentences) {
    let subject: Label | undefined;
    let isSettled = false;
    for (const figure of sentence.figures) {
      const own = labelOf(figure);
      const role =
        roleOf(figure) ?? (passage.section === "spent" && !LIMIT_WORD.test(figure.before) ? "spent" : null);
      const isAside =
        role !== null &&
        subject !== undefined &&
        own.name.split(" ").length < 2 &&
        isGeneral(findTopic(own.name));
      if (own.name !== "" && !isAside) [subject, isSettled] = [own, false];
      const inherited = subject ?? labelFromAbove(passage, sentence);
      const label = { ...own, name: inherited?.name ?? "", detail: inherited?.detail ?? own.detail };

      if (role === "spent")
        spending.push({ label: subject?.name ?? drafts.at(-1)?.label ?? label.name, figure });
      // A second amount for the same thing restates the first: "$100 a week ($430 a month)".
      if (role === null && !isSettled && readsAsLimit(passage, sentence, figure, label)) {
        drafts.push(toDraft(passage, sentence, figure, label));
      }
      isSettled ||= role === null || role === "saving";
    }
  }
  return { drafts, spending };
}

function toFixedCost({ passage, figure }: PlacedFigure): FixedCost | null {
  if (roleOf(figure) === "income" || LIMIT_WORD.test(clauseOf(figure))) return null;
  const label = labelOf(figure);
  const topic = topicOfName(label.name);
  if (topic.categories.includes("housing")) return { category: "housing", amount: figure.money };
  const isBill = isFixedCost(label, topic) || passage.section === "fixed";
  return isBill ? { category: "bills", amount: figure.money } : null;
}

/** The rent and bills that the notes give, by which a charge from an unknown landlord can be told. */
export const readFixedCosts = (passages: Passage[]): FixedCost[] =>
  financialFigures(passages).flatMap((placed) => toFixedCost(placed) ?? []);

export function readLimits(passages: Passage[]): Limit[] {
  const read = passages.map(readPassage);
  const spentByLabel = new Map(
    read
      .flatMap(({ spending }) => spending)
      .map(({ label, figure }) => [(label || "Overall").toLowerCase(), figure.money]),
  );
  const drafts = read
    .flatMap(({ drafts }) => drafts)
    .map((draft) => {
      const spent = spentByLabel.get(draft.label.toLowerCase());
      return { ...draft, statedSpent: spent?.currency === draft.amount.currency ? spent : null };
    });
  return relateLimits(drafts);
}
