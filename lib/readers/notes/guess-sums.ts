import { hintsIn } from "@/lib/catalog/rules/hints";
import { findScope } from "@/lib/catalog/rules/subject";
import { namesABill, sumMentionedIn } from "@/lib/catalog/rules/sum-names";
import { type Fields, LIMIT_TERMS, type Marked, periodIn, take } from "./clauses";

const A_SUM = /[①-⑳]/;
const LEADS_TO_SUM = /^\W*(?:(?:and|about|then|no more than|at most) )*[①-⑳]$/i;
const SET_OFF_LABEL = /^([^:①-⑳]{1,50}?)(?: ?:| [-–—=~] |,(?=[①-⑳]))/;
const BARE_LABEL =
  /^(?![^①-⑳]*\b(?:i|we|is|are|be|to|at|of|max|about|gets?|than|under|below|within|there|keep|spend)\b)((?:[^ ①-⑳]+ ){1,4})~?[①-⑳]/i;
const OBJECT = /[①-⑳].*?\b(?:on|for|at|in) (?!the (?:week|month|year))(?:the |my )?(\p{L}+)/iu;
export const EXCEPTION =
  /\b(?:except(?: for)?|excluding|apart from|other than|not (?:counting|including))\b((?:(?!, (?:i|we) )[^;:()①-⑳])*)/i;

/** One piece for each sum: "Food ① a week, clothes ②" and "① for food and drink, ② for clothes" each have two. */
function piecesOf(text: string): string[] {
  const cut = text.replace(/(?<=[①-⑳])[^①-⑳]*[①-⑳]/g, (gap) => {
    const marks = [...gap.matchAll(/[,;(]|\s(?:and|but|plus)\s/gi)];
    const beforeSum = marks.findLast(({ index }) => LEADS_TO_SUM.test(gap.slice(index)));
    const at = (beforeSum ?? marks.find(([sign]) => /[,;(]|but/.test(sign)) ?? marks[0])?.index ?? 0;
    return `${gap.slice(0, at)}\n${gap.slice(at).replace(/^[\s,;(]+(?:and )?/, "")}`;
  });
  return cut.split("\n").filter((piece) => A_SUM.test(piece));
}

function guessLimit(piece: string, label: string, { names }: Marked, before: string[]): Fields | null {
  const [text, left = ""] = [
    piece.replace(EXCEPTION, "").replace(/\bcap\b/i, ""),
    EXCEPTION.exec(piece)?.[1],
  ];
  const except = [...names(left), ...(left.match(/essentials|necessities/i) ?? [])];
  const own = label.replace(/\(.*| (?:budget|limit)$/i, "").trim();
  const lead = own || (text.split(A_SUM)[0] ?? "");
  const scope = names(lead).length === 0 ? findScope(lead) : null;
  if (scope) return { name: own || scope.words, subject: [scope.words], except };
  const subject = [own, text].map(names).find((found) => found.length > 0) ?? [];
  // "Takeout is my weakness. I cap it at ①." A sum that nothing names is a limit on everything only if it says so.
  const others = [
    subject.join(" and "),
    findScope(text)?.words,
    OBJECT.exec(text)?.[1],
    ...before.map((each) => names(each).join(" and ")),
  ];
  const name = own || others.find(Boolean) || (hintsIn(text)("spends") && periodIn([text]) && "Total");
  return name ? { name, subject: name === subject.join(" and ") ? [] : subject, except } : null;
}

function guessBalance(piece: string, label: string, { section }: Marked): Fields | null {
  const is = sumMentionedIn(piece.replace(/[(,].*[^①-⑳]$/, ""));
  const isOwed = is !== "cash" && (section === "debts" || /\bowe|-[①-⑳]/i.test(piece));
  const account = isOwed
    ? "debt"
    : (is ?? (/\bfund\b/i.test(piece) ? "savings" : /\b(?:account|bank)\b/i.test(piece) && "cash"));
  if (!account || account === "other" || account === "income" || hintsIn(piece)("ofACard")) return null;
  return {
    kind: "balance",
    account,
    name: label || OBJECT.exec(piece)?.[1] || (account === "cash" ? "Checking" : account),
  };
}

function guessPiece(piece: string, marked: Marked, before: string[]): Fields | null {
  const [{ place, section }, has, is] = [
    marked,
    hintsIn(piece),
    sumMentionedIn(piece.replace(EXCEPTION, "")),
  ];
  const label =
    (SET_OFF_LABEL.exec(piece) ?? BARE_LABEL.exec(piece))?.[1]?.replace(EXCEPTION, "").trim() ?? "";
  const own = periodIn([piece]);
  const period = own ?? periodIn([marked.text.split(A_SUM)[0] ?? "", ...place.context]);
  const sum = { ...marked.sum(A_SUM.exec(piece)?.[0]), period };
  if (has("looksBack") || section === "spent" || (!own && has("aside") && !findScope(label))) return null;

  const balance = place.note === "State.md" && !own && !has("earns") && guessBalance(piece, label, marked);
  if (balance) return { ...balance, ...sum };
  if (place.note !== "Goals.md" && (is === "income" || section === "income" || has("earns"))) {
    const isYearly = !period && /salary/i.test(piece) && Number(sum.amount) > 20_000;
    return {
      kind: "income",
      ...sum,
      name: SET_OFF_LABEL.exec(piece)?.[1] ?? "Income",
      ...(isYearly && { period: "year" }),
    };
  }
  const isBill =
    section === "bills" || (namesABill(label || piece.replace(EXCEPTION, "")) && !has("limits", "ofACard"));
  if (place.note !== "Goals.md" && isBill)
    return { kind: "bill", ...sum, name: label || marked.names(piece)[0] || "Bill" };

  // "A coffee is ①" is a price.
  const signs = [
    hintsIn(marked.text)("limits", "spends"),
    periodIn([marked.text]),
    place.note === "Budget.md",
  ].filter(Boolean);
  const isSaid =
    signs.length + Number(place.note === "Budget.md" && (label !== "" || piece.split(" ").length < 5)) > 1;
  const isOtherMoney = has("saves") || (is && !has("limits") && !findScope(label));
  const limit = isSaid && !isOtherMoney && guessLimit(piece, label, marked, before);
  return limit ? { kind: "limit", ...sum, ...limit } : null;
}

/** The limits, bills, incomes and balances that a sentence may state. `before` is what stands above it, nearest first. */
export function guessSums(marked: Marked, before: string[]): Fields[] {
  const { fields, rest } = take(marked.text, LIMIT_TERMS, marked);
  const found = piecesOf(rest.replace(/ (?:so|because) [^①-⑳]*$/i, "")).flatMap(
    (piece, at, pieces) => guessPiece(piece, marked, [...pieces.slice(0, at).reverse(), ...before]) ?? [],
  );
  // A second sum of the same name restates the first: "① a week (② a month)".
  const distinct = found.filter(
    ({ name }, at) => found.findIndex((other) => other.name?.toLowerCase() === name?.toLowerCase()) === at,
  );
  return distinct.length === 1 ? distinct.map((only) => ({ ...only, ...fields })) : distinct;
}
