import { hintsIn } from "@/lib/catalog/rules/hints";
import { mentionedNames } from "@/lib/catalog/rules/mentions";
import { ACCOUNTS } from "@/lib/catalog/rules/reading";
import { findScope } from "@/lib/catalog/rules/subject";
import { namesABill, sumMentionedIn } from "@/lib/catalog/rules/sum-names";
import { LIMIT_TERMS, periodIn } from "./clauses";
import { A_SUM, type Fields, type Marked, take } from "./grammar";

/** What is set off before a sum, or a few words that make no sentence with it. */
const LABEL =
  /^[^:①-⑳]{1,50}?(?= ?:| [-–—=~] |,[①-⑳])|^(?![^①-⑳]*\b(?:i|we|is|are|be|to|at|of|max|about|gets?|than|under|below|within|there|keep|spend)\b)(?:[^ ①-⑳]+ ){1,4}(?=~?[①-⑳])/i;
const OBJECT = /[①-⑳].*?\b(?:on|for|at|in) (?!the (?:week|month|year))(?:the |my )?(\p{L}+)/iu;
/** Between two sums, the likeliest first: "① for food and drink, ② for toys", "Food ① a week, books and toys ②". */
const BREAKS = [
  /(?:[,;(]| and| but| plus)(?: (?:and|about|then|no more than|at most))* ?(?=[①-⑳])/i,
  /(?:[,;(]| but )(?: and)? ?/,
  / (?:and|plus) /,
  /^/,
];
export const EXCEPTION =
  /\b(?:except(?: for)?|excluding|apart from|other than|not (?:counting|including))\b((?:(?!, (?:i|we) )[^;:()①-⑳])*)/i;

export const namesOf = (text: string, { categories }: Marked) => mentionedNames(text, categories);

function nameLimit(text: string, label: string, marked: Marked, before: string[]): Fields {
  const own = label.replace(/\(.*| (?:budget|limit)$/i, "").trim();
  const lead = own || (text.split(A_SUM)[0] ?? "");
  const scope = namesOf(lead, marked).length === 0 && findScope(lead);
  if (scope) return { name: own || scope.words, subject: [scope.words] };
  const listed = (part: string) => namesOf(part, marked).join(" and ");
  if (own)
    return { name: own, subject: own === listed(own) ? [] : namesOf(listed(own) ? own : text, marked) };
  // "Takeout is my weakness. I cap it at ①." A sum that nothing names is a limit on everything only if it says so.
  const name =
    listed(text) || findScope(text)?.words || OBJECT.exec(text)?.[1] || before.map(listed).find(Boolean);
  return { name: name ?? (hintsIn(text)("spends") && periodIn([text]) ? "Total" : null) };
}

function guessAccount(piece: string, { section }: Marked) {
  const is = sumMentionedIn(piece.replace(/[(,].*[^①-⑳]$/, ""));
  if (is !== "cash" && (section === "debts" || /\bowe|-[①-⑳]/i.test(piece))) return "debt";
  const isHeld = section === "accounts" || /\b(?:account|bank)\b/i.test(piece);
  const named = is ?? (/\bfund\b/i.test(piece) ? "savings" : isHeld && "cash");
  return ACCOUNTS.find((account) => account === named);
}

function guessSum(piece: string, marked: Marked, before: string[]): Fields | null {
  const { note, section } = marked;
  const [has, text, rate] = [hintsIn(piece), piece.replace(EXCEPTION, ""), periodIn([piece])];
  const [is, label = ""] = [sumMentionedIn(text), LABEL.exec(text)?.[0].trim()];
  const period = rate ?? periodIn([marked.text.split(A_SUM)[0] ?? "", ...marked.context]);
  if (has("looksBack") || section === "spent" || (!rate && has("aside") && !findScope(label))) return null;

  const account = note === "State.md" && !rate && !has("earns", "ofACard") && guessAccount(piece, marked);
  const holder = label || OBJECT.exec(piece)?.[1] || (account === "cash" ? "Checking" : account);
  if (account && holder) return { kind: "balance", account, name: holder };
  const isYearly = !period && /salary/i.test(piece) && Number(marked.sumIn(piece)?.amount) > 20_000;
  if (note !== "Goals.md" && (is === "income" || section === "income" || has("earns")))
    return {
      kind: "income",
      name: (piece.includes(":") && label) || "Income",
      period: isYearly ? "year" : period,
    };
  const isBill = section === "bills" || (namesABill(label || text) && !has("limits", "ofACard"));
  if (note !== "Goals.md" && isBill)
    return { kind: "bill", name: label || namesOf(piece, marked)[0] || "Bill" };

  // "A coffee is ①" is a price. Outside Budget.md, a limit needs both a word for one and a period.
  const signs = [hintsIn(marked.text)("limits", "spends"), periodIn([marked.text])];
  const isLimit =
    note === "Budget.md" ? signs.some(Boolean) || label || piece.split(" ").length < 5 : signs.every(Boolean);
  if (!isLimit || has("saves") || (is && !has("limits") && !findScope(label))) return null;
  const left = EXCEPTION.exec(piece)?.[1] ?? "";
  const except = [...namesOf(left, marked), ...(left.match(/essentials|necessities/i) ?? [])];
  return { kind: "limit", period, except, ...nameLimit(text.replace(/\bcap\b/i, ""), label, marked, before) };
}

/** The limits, bills, incomes and balances that a sentence may state. `earlier` are those before it, nearest first. */
export function guessSums(marked: Marked, earlier: string[]): Fields[] {
  const before = [...earlier, ...marked.context];
  const { fields, rest } = take(marked.text, LIMIT_TERMS, marked);
  const cut = (gap: string) => gap.replace(BREAKS.find((pattern) => pattern.test(gap)) ?? "", "\n");
  const stated = rest.replace(/ (?:so|because) [^①-⑳]*$/i, "");
  const found = new Map<string, Fields>();
  for (const piece of stated.replace(/(?<=[①-⑳])[^①-⑳]*[①-⑳]/g, cut).split("\n")) {
    const sum = marked.sumIn(piece);
    const own = sum && guessSum(piece, marked, before);
    // A second sum of the same name restates the first: "① a week (② a month)".
    if (own?.name && !found.has(own.name.toLowerCase()))
      found.set(own.name.toLowerCase(), { ...own, ...sum });
    before.unshift(piece);
  }
  return [...found.values()].map((each) => ({ ...each, ...(found.size === 1 && fields) }));
}
