// What may stand in the slots of a plain form. Each refuses unless it knows every word.
import { classifyProduct } from "@/lib/catalog/products/classify";
import {
  canBeBought,
  canBeBoughtLess,
  canBeGivenUp,
  cuesNamed,
  isName,
  isPlainlyBought,
  isProperName,
  isPursuit,
} from "@/lib/catalog/rules/fitting-names";
import { ACCOUNTS } from "@/lib/catalog/rules/reading";
import { namesNeeds, type Subject, scopeNamed, splitNames, subjectNamed } from "@/lib/catalog/rules/subject";
import { namesABill, sumMentionedIn, sumNamed } from "@/lib/catalog/rules/sum-names";
import { periodIn } from "./clauses";
import { type Fields, type Marked, slot, words } from "./grammar";

type Fits = (subject: Subject | null, name: string, found: Fields) => unknown;

/** A list of names that all fit. One in quotes always does. */
function namesIn(list: string, { unmark, categories }: Marked, fits: Fits, found: Fields = {}) {
  const names = splitNames(list, categories);
  const isKnown = (name: string) => /^[Ⓐ-Ⓩ]$/.test(name) || fits(subjectNamed(name, categories), name, found);
  return names.length > 0 && names.every(isKnown) ? names.map(unmark) : null;
}

const listOf = (fits: Fits, field: "subject" | "except" = "subject", source = ".+?") =>
  slot(source, (list, marked, found) => {
    const names = namesIn(list, marked, fits, found);
    return names && { [field]: names };
  });

const isKnownOrNeeds: Fits = (subject, name) => subject || namesNeeds(name);
export const anything = words`anything|everything|(any )?purchases?|${listOf(Boolean)}`;
export const wants = listOf((subject) => subject && canBeGivenUp(subject));
export const wares = listOf(canBeBought);
export const habits = listOf(canBeBoughtLess);
export const exceptions = listOf(isKnownOrNeeds, "except", "[^():①-⑳]*[^():\\s,①-⑳]");
export const goods = listOf(isPlainlyBought);

/** A maker's name may stand before the thing: "Sony headphones". */
const isOwnable: Fits = (subject, name) =>
  (subject ?? subjectNamed(name.replace(/^(?:an? )?\p{Lu}\S+ /u, ""))) && classifyProduct(name);
export const belongings = listOf(isOwnable);

/** A list of moods, offers and things. */
export const temptations = slot(".+?", (list, marked) => {
  const names = namesIn(list, marked, (subject, name) => subject || cuesNamed(name).length > 0);
  const cues = [...new Set(names?.flatMap(cuesNamed))];
  return names && { cues, subject: names.filter((name) => cuesNamed(name).length === 0) };
});

const nameThat = (fits: (text: string, marked: Marked, found: Fields) => unknown) =>
  slot(".+?", (text, marked, found) => (fits(text, marked, found) ? { name: marked.unmark(text) } : null));

export const name = nameThat(isName);
export const pursuit = nameThat(isPursuit);
export const skill = nameThat((text) => isProperName(text) || isPursuit(text));

// "Name: $300" is a limit, a bill, an income, a balance or a goal, by its name and by where it stands.
const LABEL = String.raw`[^:()]+?(?:\(k\)| \([^()]+\))?`;
const isSetOff = ({ text }: Marked) => /[:=]| [-–—] /.test(text);
/** Nothing else says that it is about money, so its sum must: "Steps: 8000" is not. */
const isOwnName = (text: string, marked: Marked) =>
  isProperName(text) &&
  !sumMentionedIn(text) &&
  !namesABill(text) &&
  isSetOff(marked) &&
  !marked.amounts[0]?.isBare;
const isEntry = (text: string, marked: Marked) => isName(text) && !scopeNamed(text) && isSetOff(marked);

function readLimit(label: string, marked: Marked): Fields | null {
  const [, own = "", inside] = /^(.+?)(?: \((.+)\))?$/.exec(label) ?? [];
  const subject = inside ? (namesIn(inside, marked, isKnownOrNeeds) ?? (scopeNamed(inside) && [inside])) : [];
  const isOwn = inside ? isName(own) && !sumMentionedIn(own) : isOwnName(own, marked);
  const isNamed = isOwn || scopeNamed(own) || namesIn(own, marked, Boolean);
  return subject && isNamed && marked.section !== "debts" ? { name: marked.unmark(own), subject } : null;
}

export const limit = slot(LABEL, (label, marked) => marked.note !== "State.md" && readLimit(label, marked));
export const listedLimit = slot(LABEL, (label, marked) => {
  const isListed = marked.note === "Budget.md" && (marked.section ?? "limits") === "limits";
  return isListed && !namesABill(label) && readLimit(label, marked);
});
export const goal = slot(LABEL, (text, marked) => {
  const aim = sumNamed(text) === "debt" ? "repay" : "save";
  return marked.note === "Goals.md" && isEntry(text, marked) && { aim, name: marked.unmark(text) };
});
export const income = nameThat((text, marked, { period = periodIn(marked.context) }) => {
  const is = sumNamed(text) ?? (isEntry(text, marked) && marked.section);
  // A salary with no period may be a year's.
  return is === "income" && marked.note !== "Goals.md" && (period || !/salary/i.test(text));
});
export const bill = nameThat((text, marked) => {
  const isBill =
    marked.section === "bills" ? !scopeNamed(text) : namesABill(text) && sumMentionedIn(text) !== "other";
  return isBill && isName(text) && marked.note !== "Goals.md" && marked.section !== "debts";
});

const accountOf = (is: unknown) => ACCOUNTS.find((account) => account === is);
export const kindOfAccount = slot("checking|savings|investments", (name) => ({
  name,
  account: accountOf(sumNamed(name)),
}));
export const account = slot(LABEL, (text, marked) => {
  const isBank = marked.section === "accounts" && isOwnName(text, marked) && !subjectNamed(text)?.product;
  const isDebt = marked.section === "debts" && isEntry(text, marked);
  const is = sumNamed(text) ?? (isDebt ? "debt" : isBank && "cash");
  return marked.note === "State.md" && { name: marked.unmark(text), account: accountOf(is) };
});
