import { clauseOf, type Figure } from "./figures";
import { splitException } from "./find-topic";
import { findPeriod } from "./periods";
import { scopeNamedBy } from "./scope";

/** What an amount is, as far as its own clause says. "¤" stands for the amount. */
const ROLES = {
  past: /\b(?:last|previous|past) (?:month|week|year)\b|\b(?:was|were|used to|previously|instead of|down from|up from|bought|averaged?|averaging|overspent|went over|blew)\b[^¤]*¤|\b(?:cost|paid) (?:me |us )?¤(?! ?(?:\/|a |per ))(?<!get paid ¤)/i,
  threshold:
    /\b(?:(?:any|every|no)thing|purchases?|items?|buys?|orders?|if it(?:'s| is| costs)?)(?: (?!else|under\b)[\w'-]+){0,3} (?:over|above|more than|exceed\w*|beyond|>) ?¤|\b(?:anything|purchases?|items?) (?:under|below|less than) ¤|\bbefore spending (?:over|more than) ¤|¤ ?\+|¤ or more|¤ (?:each|apiece|a time|a go|a pop)$|¤ per (?!pay)|(?:\b(?:per|a|each|single|any one|one) |\/)(?:single )?(?:item|purchase|order|transaction|thing|gift|meal|pair|visit|night|person|bottle)\b(?! out)|\b(?:any one|a single) \w|\bat (?:a time|once)\b|\bin one go\b/i,
  remaining: /\b(?:remaining|remains|left|available)\b(?! (?:over )?(?:for|to spend))/i,
  spent: /\b(?:spent|used|gone|actual|so far|to date|mtd|ytd|already)\b|^\s*current\b/i,
  income:
    /\b(?:income|salary|salaries|wages?|take[- ]home|takes? home|brings? (?:home|in)|earn(?:s|ings)?|(?:i|we|she|he|partner|wife|husband) (?:makes?|clears?|nets?)|get paid|(?:net|my|monthly|weekly) pay\b(?! off)|stipend|after tax(?:es)?)\b|^(?:pay|paid(?= on| every| twice| \w+ly)|paycheck|paycheque|payslip|freelanc\w+|side (?:gig|hustle|job))\b(?! off| down| the| my)|\b(?:my|each) paycheck is\b|^(?:i|we) get (?:like |about |around |roughly )?¤ (?:a|per|every) \w+$|^paid ¤ (?:every|a|per|twice)\b|¤[^¤]{0,20} from (?:my |the |our )?(?:job|work|parents|pension)\b|\b(?:social security|pensions?|benefits?) (?:comes? to|pays?|is(?= ¤ (?:a|per|every) ))\b|\b(?:sends(?: me| us)?|gives (?:me|us)) ¤/i,
  saving:
    /\b(?:sav(?:e|es|ed|ing|ings)|invest\w*|retirement|pension|401\(?k|ira|isa|(?:emergency|sinking|vacation|holiday|house|wedding) fund|rainy day|put away|loans?|debts?|repay\w*|pay(?:ing)? (?:off|down)|payments?|owe|balance|checking|chequing|account)\b/i,
};

export type Role = keyof typeof ROLES;

const IN_ORDER = ["past", "threshold", "income", "remaining", "spent", "saving"] as const;

/** A reason or a remark, which is not about the amount: "so that I can save". */
const REMARK = /(?:\s(?:so that|so|because|since|to help|in order|[-–—])\s|[(,;]).*/i;

export const LIMIT_WORD =
  /\b(?:limits?|limited|limiting|caps?|capped|budget(?:s|ed)?|max|maximum|at most|tops|ceiling|allow(?:ance|ed)?|under|below|within|up to|exceed|(?:no|not|never|cannot|\w+n't)\b[^¤]{0,30}(?:more than|over|above)|less than|or less|keep\b[^¤]{1,40} to|give myself|stick to|fit in)\b|[<≤]/i;

const FOR_EACH = /^ (?:each|per person)$/i;
const EARLIER_CLAUSE = /^.*\b(?:but|so(?! far)) (?=\S+ )/i;
const PURPOSE_FIRST = /^(?:to|in order to|so|since|because|while)\b[^,]*,/i;

export function roleOf(figure: Figure): Role | null {
  const before = figure.before
    .replace(PURPOSE_FIRST, "")
    .replace(EARLIER_CLAUSE, "")
    .replace(/\([^()]*\)/g, "");
  const after = /^ ?\(\w+\)/.test(figure.after) ? figure.after : figure.after.replace(REMARK, "");
  const clause = splitException(clauseOf({ ...figure, before, after })).rest;
  // "Fun money: $75 each" is for each of a couple, and not for each purchase.
  const isAllowance = findPeriod(clause) !== null || (scopeNamedBy(before) === "fun" && FOR_EACH.test(after));
  const applies = (role: Role) => ROLES[role].test(clause) && !(role === "threshold" && isAllowance);
  return IN_ORDER.find(applies) ?? (figure.isPartOfNext ? "spent" : null);
}

const SECTIONS = {
  past: /^(?:last (?:month|week|year)|previous|archived?|completed?|done|achieved|recent purchases|(?:old|past) (?:goals|limits|budgets?))\b|\b(?:history|log|wish ?list)$/i,
  income: /\b(?:income|earnings|salary|money in|coming in)\b(?!.*\b(?:and|&|vs)\b)(?<!(?:and|&) \w+)/i,
  spent: /\b(?:spent|so far|actuals?|current (?:month(?:'s)? )?spending)\b/i,
  limits: /\b(?:limits?|caps?|variable|flexible|discretionary|wants|envelopes|allowances?)\b/i,
  fixed: /\b(?:fixed|bills|recurring|direct debits?|standing orders?|obligations|commitments)\b/i,
  debts: /\b(?:debts?|owed?|loans?|liabilities|credit cards?)\b/i,
  rules:
    /\b(?:rules?|promises?|agreements?|principles|guidelines|no[- ]buy|bans?|not buying|don'?t buy|avoid|off[- ]limits|always (?:ok|fine|allowed)|green[- ]?(?:light|list)|exceptions|exempt)\b/i,
  goals: /\b(?:goals?|saving (?:up )?for|objectives?|priorities|working on)\b/i,
  savings: /\b(?:savings?|investments?|investing)\b/i,
  strengths: /\b(?:good|positive|healthy|strengths?|what (?:works|helps)|wins|strategies)\b/i,
  triggers: /\b(?:triggers?|weak(?:ness(?:es)?| spots?)|temptations?|risks?|danger|bad habits|watch out)\b/i,
};

export type Section = keyof typeof SECTIONS;

const SECTION_ORDER = [
  "past",
  "income",
  "spent",
  "rules",
  "limits",
  "fixed",
  "debts",
  "goals",
  "savings",
  "strengths",
  "triggers",
] as const;

/** Sections whose amounts are not limits. A heading must be plainly one of them, not merely mention it. */
const SET_APART: Section[] = ["past", "income", "spent", "fixed", "debts", "savings"];
const MAX_PLAIN_HEADING_WORDS = 6;
const MIXED_HEADING =
  /\b(?:budget|spending|limits)\b.*(?:\band\b|&)|(?:\band\b|&).*\b(?:budget|spending|limits)\b/i;

function sectionNamedBy(heading: string): Section | undefined {
  const { rest } = splitException(heading.split(/[.!?] /).at(-1) ?? "");
  const isPlain = rest.trim().split(" ").length <= MAX_PLAIN_HEADING_WORDS && !MIXED_HEADING.test(rest);
  return SECTION_ORDER.find((name) => SECTIONS[name].test(rest) && (isPlain || !SET_APART.includes(name)));
}

/** What the nearest heading that says anything says its lines are. */
export const sectionOf = (context: string[]): Section | null =>
  context.map(sectionNamedBy).find(Boolean) ?? null;
