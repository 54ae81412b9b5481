// The plain forms, as docs/notes.md lists them. A sentence is in one only when the form uses up every word.
import { classifyProduct } from "@/lib/catalog/products/classify";
import { faultOf, type Reading, readingOf, readingSchema } from "@/lib/catalog/rules/reading";
import { scopeNamed, splitNames, subjectNamed } from "@/lib/catalog/rules/subject";
import { namesABill, sumMentionedIn, sumNamed } from "@/lib/catalog/rules/sum-names";
import {
  type Clause,
  CONDITIONS,
  clause,
  type Fields,
  HOURS,
  LIMIT_TERMS,
  type Marked,
  mark,
  OVER,
  PERIOD,
  periodIn,
  SUM,
  take,
  UNDER,
} from "./clauses";
import type { Place } from "./lines";
import {
  canBeGivenUp,
  exceptionsIn,
  isBoughtThen,
  isPlainlyBought,
  isProperName,
  isPursuit,
  isQuoted,
  nameIn,
  subjectsIn,
  temptationsIn,
} from "./plain-names";

type Read = (parts: string[], marked: Marked, found: Fields) => Fields | null | false | undefined | "";

const form = (clauses: Clause[], source: string, read: Read) => ({
  clauses,
  pattern: new RegExp(`^(?:${source})$`, "i"),
  read,
});

/** It is read first and runs to the end of its phrase, so that no condition inside it is taken for the rule's. */
const EXCEPT = clause(
  `(?:except(?: for)?|excluding) ((?:(?!${SUM})[^():])*[^():\\s,①-⑳])`,
  ([list = ""], marked) => {
    const except = exceptionsIn(list, marked);
    return except && { except };
  },
);
const SAVED = clause(`(${SUM}) saved(?: so far)?|(?:saved|current) (${SUM})`, ([a, b], { sum }) => ({
  soFar: sum(a ?? b).amount,
}));
const SUM_WORD = clause(`(?<=: +)(?:limit|budget|max|cap)(?= +${SUM})|(?<=${SUM} *)max`, () => ({
  kind: "limit",
}));
const CURRENCY = clause("\\((?:[$€£]|[A-Z]{3})\\)(?= +[①-⑳])", () => ({}));

const AGAINST = [EXCEPT, OVER, ...CONDITIONS];
const OF_A_LIMIT = [EXCEPT, ...LIMIT_TERMS, ...PERIOD, CURRENCY, SUM_WORD];
const NAMED_SUM = `([^:()]+?(?:\\(k\\))?)(?: \\(([^()]+)\\))?(:| [-–—=]|) (?:(?:target|balance) )?(-?)(${SUM})`;
const ANYTHING = /^(?:anything|everything|(?:any )?purchases?)$/i;

const about = (kind: Reading["kind"], subject: string[] | null) => subject && { kind, subject };
const anyOr = (list: string, marked: Marked) => (ANYTHING.test(list) ? [] : subjectsIn(list, marked));
const goal = (aim: Reading["aim"], name: string | null, rest?: Fields): Fields | null =>
  name === null ? null : { kind: "goal", aim, name: name || null, ...rest };

function limitOf(name: string, detail: string | undefined, marked: Marked, isSetOff: boolean): Fields | null {
  const subject = detail ? (exceptionsIn(detail, marked) ?? (scopeNamed(detail) && [detail])) : [];
  const isKnown = scopeNamed(name) !== null || subjectsIn(name, marked) !== null;
  const isOwn = detail ? nameIn(name, marked) !== null : isSetOff && isProperName(name);
  if (!subject || !(isKnown || isOwn) || (!isKnown && sumMentionedIn(name))) return null;
  const period = periodIn(marked.place.context);
  return {
    kind: "limit",
    name: marked.unmark(name),
    subject,
    period,
  };
}

/** "Name: $300" is a limit, a bill, an income, a balance or a goal, by its name and by where it stands. */
const readNamedSum: Read = ([written = "", detail, separator, minus, sign], marked, found) => {
  const [{ note, context }, section, is] = [marked.place, marked.section, sumNamed(written)];
  const { amount, currency } = marked.sum(sign);
  const name = nameIn(written, marked) ?? (is && written);
  const sum = { name, amount: `${minus}${amount}`, currency };
  const isBill = section === "bills" || namesABill(written);
  if (
    note === "Budget.md" &&
    (found.kind ? section !== "debts" : !isBill && [undefined, "limits"].includes(section))
  ) {
    const limit = limitOf(written, detail, marked, separator !== "");
    if (limit) return { ...sum, ...limit, period: found.period ?? limit.period };
  }
  const isBare = Object.keys(found).every(
    (field) => field === "period" || (field === "soFar" && note === "Goals.md"),
  );
  if (!name || detail || !isBare || scopeNamed(written) || !(separator || is || isBill)) return null;
  if (note === "Goals.md")
    return section === "saving" && !found.period && goal(is === "debt" ? "repay" : "save", name, sum);
  const period = found.period ?? periodIn(context);
  // A salary with no period may be a year's.
  if (is === "income" || (section === "income" && !is))
    return (period || !/salary/i.test(name)) && { kind: "income", ...sum, period };
  if (isBill && section !== "debts" && !(is === "debt" && note === "State.md"))
    return { kind: "bill", ...sum };
  if (note !== "State.md" || found.period || is === "other") return null;
  const isBank =
    section === "accounts" &&
    isProperName(written) &&
    !sumMentionedIn(written) &&
    !subjectNamed(written)?.product;
  const account =
    section === "debts" && (is ?? "debt") === "debt" ? "debt" : (is ?? (isBank ? "cash" : null));
  return account && { kind: "balance", account, ...sum };
};

const RULE_FORMS = [
  form(
    AGAINST,
    "(?:no (?:more )?new|no buying(?: from)?|no (?:shopping|spending) (?:at|on)|(?:don'?t|do not|never|stop) (?:buy|buying)(?: any)?(?: more| new| another| from)?) (.+)",
    ([list = ""], marked) => about("ban", subjectsIn(list, marked, canBeGivenUp)),
  ),
  form(AGAINST, "no (?:shopping|spending|purchases)|buy nothing|(?:don'?t|do not|never) buy anything", () =>
    about("ban", []),
  ),
  form(AGAINST, "nothing", (_, __, { amount }) => amount && about("ban", [])),
  form(AGAINST, "no (?:more )?(.+)", ([list = ""], marked, found) =>
    about(
      "ban",
      subjectsIn(
        list,
        marked,
        (subject, name) => isPlainlyBought(subject, name) && isBoughtThen(subject, name, found),
      ),
    ),
  ),
  form(
    [],
    "(?:i|we) have enough (.+)",
    ([list = ""], marked) =>
      marked.section === "rules" && about("ban", subjectsIn(list, marked, canBeGivenUp)),
  ),
  form(
    AGAINST,
    "sleep on (.+)",
    ([list = ""], marked, { amount }) => amount && about("wait", anyOr(list, marked)),
  ),
  form(
    AGAINST,
    "wait (?:(?:\\d+|a|one|two|three) (?:hour|day|week)s? (?:on|before buying)|before buying) (.+)",
    ([list = ""], marked) => about("wait", anyOr(list, marked)),
  ),
  form(
    [EXCEPT, UNDER, ...CONDITIONS],
    "(.+?) (?:is|are) (always )?(?:fine|ok|okay|allowed)",
    ([list = "", always], marked, { amount }) =>
      (always || amount) && about("allowance", anyOr(list, marked)),
  ),
  form([], "(?:cut (?:back|down)|spend less) on (.+)", ([list = ""], marked) => {
    const subject = subjectsIn(list, marked, canBeGivenUp);
    return subject && goal("cut-back", "", { subject });
  }),
  form([SAVED], `sav(?:e|ing)(?: up)?(?: (${SUM}))?(?: for (.+))?`, ([sign, name], marked) =>
    goal("save", name ? nameIn(name, marked) : "", marked.sum(sign)),
  ),
  form([SAVED], `pay off (?:(${SUM})(?: on (.+))?|(.+))`, ([sign, after, name = after], marked) =>
    goal("repay", name ? nameIn(name, marked) : "", marked.sum(sign)),
  ),
  form(
    [],
    "(?:learn(?:ing)?|train(?:ing)? for|working on:) (.+)",
    ([name = ""], marked) => (isPursuit(name) || isProperName(name)) && goal("pursue", marked.unmark(name)),
  ),
  form(
    [],
    ".+",
    (_, marked) => marked.section === "pursuits" && isPursuit(marked.text) && goal("pursue", marked.text),
  ),
  form(
    [],
    "an? .+|[^ ]+",
    (_, marked) => marked.section === "saving" && goal("save", nameIn(marked.text, marked)),
  ),
];

const readTrigger: Read = ([list], marked) => {
  const fields = list ? temptationsIn(list, marked) : {};
  return fields && { kind: "trigger", ...fields };
};

const TRIGGER_FORMS = [
  form(HOURS, "(?:i shop|shopping)|watch for(?: shopping| (.+))", readTrigger),
  form([], "(.+?) (?:gets? me(?: every time)?|(?:is|are) my weak(?: spots?|ness))", readTrigger),
  form(
    HOURS,
    "(.*)",
    (parts, marked, found) => marked.section === "triggers" && readTrigger(parts, marked, found),
  ),
];

/** A maker's name may stand before the thing: "Sony headphones". */
function readOwned(list: string, marked: Marked): Fields | null {
  const names = splitNames(list).map((name) => name.replace(/^an? /i, ""));
  const isKnown = (name: string) =>
    [name, name.replace(/^\p{Lu}\S+ /u, "")].some((each) => subjectNamed(each));
  return names.every((name) => isQuoted(name) || (isKnown(name) && classifyProduct(name)))
    ? about("owned", names.map(marked.unmark))
    : null;
}

const FACT_FORMS = [
  form([], `(?:i|we) owe (${SUM}) (?:on|to) (?:my |our |the )?(.+)`, ([sign, name = ""], marked) => ({
    kind: "balance",
    account: "debt",
    name: nameIn(name, marked),
    ...marked.sum(sign),
  })),
  form(
    [],
    `(?:i|we) have (${SUM}) in (checking|savings|investments)(?: at (.+))?`,
    ([sign, what = "", name = what], marked) => {
      const account = sumNamed(what);
      return (
        account !== "income" &&
        account !== "other" && { kind: "balance", account, name: nameIn(name, marked), ...marked.sum(sign) }
      );
    },
  ),
  form([], "(?:i|we) (?:already )?own (.+)", ([list = ""], marked) => readOwned(list, marked)),
  form(
    OF_A_LIMIT,
    `(?:i|we) allow (?:myself |ourselves )?(${SUM}) for ([^()]+)`,
    ([sign, name = ""], marked, { period }) => {
      const limit = period && limitOf(name, undefined, marked, false);
      return limit && { ...limit, ...marked.sum(sign), period };
    },
  ),
  form(OF_A_LIMIT, NAMED_SUM, readNamedSum),
  form(
    [SAVED, ...PERIOD],
    NAMED_SUM,
    (parts, marked, found) => marked.place.note === "Goals.md" && readNamedSum(parts, marked, found),
  ),
];

/** In State.md, "No car" is a fact about someone's life and no promise. */
const FORMS = {
  "Goals.md": [...RULE_FORMS, ...TRIGGER_FORMS, ...FACT_FORMS],
  "Budget.md": [...FACT_FORMS, ...RULE_FORMS],
  "State.md": FACT_FORMS,
  "Behavior.md": [...TRIGGER_FORMS, ...RULE_FORMS],
};

/** The reading of these fields, if it is within every bound and can act. */
export function complete({ kind, ...fields }: Fields, { currency }: Place): Reading | null {
  const reading = kind && readingSchema.safeParse(readingOf({ currency, ...fields, kind })).data;
  return reading && !faultOf(reading) ? reading : null;
}

export function readPlain(sentence: string, place: Place): Reading | null {
  const marked = mark(sentence, place);
  if (new Set(marked.amounts.map(({ money }) => money.currency)).size > 1) return null;
  for (const { clauses, pattern, read } of FORMS[place.note]) {
    const { fields, rest } = take(marked.text, clauses, marked);
    const parts = pattern.exec(rest);
    const own = parts && read(parts.slice(1), marked, fields);
    const reading = own && complete({ ...fields, ...own }, place);
    if (reading) return reading;
  }
  return null;
}
