// Suggestions from prose, by its hints. They may be backwards, so none acts until the user accepts it.
import { roughUnitsPerDollar } from "@/lib/base/currencies";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { canBeGivenUp } from "@/lib/catalog/rules/fitting-names";
import { cuesIn, hintsIn, inPlainWords } from "@/lib/catalog/rules/hints";
import { MAX_NAME_LENGTH } from "@/lib/catalog/rules/reading";
import { isForDependant, splitNames, subjectNamed, topicOf } from "@/lib/catalog/rules/subject";
import { CONDITIONS, HOURS, OVER, periodIn, UNDER } from "./clauses";
import { complete, type Fields, type Marked, mark, take } from "./grammar";
import { EXCEPTION, guessSums, namesOf } from "./guess-sums";
import type { Found, Place } from "./lines";
import { readPlain } from "./plain";

const CLAUSE_BREAK =
  /; | [-–—] (?![①-⑳\d])|,? but (?=\S+ \S)|, so (?=no )|(?:,|,? and) (?=(?:i|we|not?|don't|stop|start|save|pay|learn|more)\b)|(?<=\b(?:no|cut|less|stop|don't)\b.*), (?=[^,]+ (?:is|are) )/i;
/** The reason for a rule, and what takes the place of the thing given up. */
const BESIDE_THE_POINT =
  /^.* (?:instead of|so (?:that )?i) (?=stop|\w+ing)| (?:because|until|unless|so that|so i|while) .*/gi;
const UNKNOWN_OBJECT =
  /(?:no more|no new|buy|buying|^no) (?:any |more )*(?!.*\b(?:more|\w*things?|stuff|\w+ing|impuls\w+|on|in|at|for|to|than)\b)([a-z][a-z -]{2,30}?)(?: again)?$/i;
const LEADING_NAME = /^\p{Lu}[\p{L}\d]{2,}(?= (?:is|runs|sales?|hauls?|auctions)\b|$)/u;
const NOT_A_RATE = /[①-⑳](?! ?\/| (?:a|per|each|every) )/g;
const BIG_IN_DOLLARS = 100;
const CUT_BACK: Fields = { kind: "goal", aim: "cut-back" };

const isShort = (text: string) => text.split(" ").length <= 3;

function stanceOf(text: string, marked: Marked): Fields | null {
  const [has, { section }] = [hintsIn(text), marked];
  if ((has("needs", "allows") || section === "allowed") && !has("hasAGoodOne")) return { kind: "allowance" };
  if (has("waits")) return { kind: "wait" };
  if (has("bans", "hasAGoodOne") || section === "banned")
    return has("qualifies") ? CUT_BACK : { kind: "ban" };
  if (has("cutsBack") || section === "cutting") return CUT_BACK;
  if (has("threshold")) return { kind: "wait" };
  return section === "rules" && isShort(text) && namesOf(text, marked)[0] ? { kind: "ban" } : null;
}

/** What a rule is about: names that the catalog knows, or else what follows "buy", or those of the sentence before. */
function candidatesIn(text: string, isWide: boolean, marked: Marked, before = ""): string[] {
  const [has, main] = [hintsIn(text), text.replace(BESIDE_THE_POINT, "")];
  const known = /^dry\b|sober/i.test(text) ? ["alcohol"] : namesOf(main, marked);
  if (known.length > 0 || isWide) return known;
  const isBare = /^[\p{L} ]{3,20}$/u.test(text) && !has("bans", "cutsBack", "allows", "needs", "waits");
  const unknown = isBare ? text : UNKNOWN_OBJECT.exec(main)?.[1];
  if (unknown) return splitNames(unknown);
  return has("leansBack") && !has("needs", "allows") ? namesOf(before, marked) : [];
}

function guessRule(text: string, stance: Fields, marked: Marked, before?: string): Fields | null {
  const [has, isAllowance] = [hintsIn(text), stance.kind === "allowance"];
  const [own, left = ""] = [text.replace(EXCEPTION, ""), EXCEPTION.exec(text)?.[1]];
  const { fields, rest } = take(own, [isAllowance ? UNDER : OVER, ...CONDITIONS], marked);
  // "Only on Fridays" and "except on Fridays" leave that day free.
  const free = /\bonly\b/i.test(text) ? fields.weekdays : take(left, CONDITIONS, marked).fields.weekdays;
  if (free) fields.weekdays = [0, 1, 2, 3, 4, 5, 6].filter((day) => !free.includes(day));
  const isWide = Boolean(fields.amount || fields.hours) || has("anything");
  const all = candidatesIn(rest, isWide, marked, before);
  // "The kids have too many toys" is about toys, and "over $100 needs a chat with Priya" is not about Priya.
  const subject = all
    .filter((name) => isAllowance || canBeGivenUp(subjectNamed(name)))
    .filter((name) => all.length === 1 || !isForDependant(name))
    .filter((name) => !fields.amount || topicOf([name], marked.categories).words.length === 0);
  // "No phone after 10 pm" is about using one.
  const { kinds, things } = topicOf(subject);
  if (fields.hours && /^no /i.test(text) && kinds.length + things.length > 0) return null;
  const except = [...namesOf(left, marked), ...(hintsIn(marked.line)("leavesUsed") ? ["second-hand"] : [])];
  // In "think for a day", the time is the wait's and not the rule's.
  const rule = { ...fields, subject, except, ...stance, ...(stance.kind === "wait" && { lastDay: null }) };
  if (subject.length > 0) return rule;
  if (!isWide || all.some((name) => subjectNamed(name)?.product)) return null;
  // With nothing to hold it to, a ban on everything is too strong to suggest.
  const isTooStrong = stance.aim ? fields.amount : stance.kind === "ban" && Object.keys(fields).length === 0;
  const big = Number((BIG_IN_DOLLARS * (roughUnitsPerDollar(marked.currency) ?? 1)).toPrecision(1));
  return { amount: has("big") ? String(big) : null, ...rule, ...(isTooStrong && { kind: "wait" }) };
}

function guessGoal(text: string, marked: Marked): Fields | null {
  const [has, { line, note, section, amounts }, name] = [hintsIn(text), marked, marked.unmark(text)];
  const sums = text.match(NOT_A_RATE)?.flatMap((sign) => marked.sumIn(sign) ?? []) ?? [];
  const isSaved = has("saves") || section === "saving" || (sums[0] && amounts.some(({ isBare }) => !isBare));
  const aim = has("repays") ? "repay" : isSaved ? "save" : "pursue";
  // "Get better at chess" is a goal, where "Those boots at Nordstrom" is a temptation.
  const isResolve = /^(?!I|We|My|It)\S+ \S+ ./.test(text) && (line.startsWith(name) || /^\p{Lu}/u.test(text));
  const isLikely =
    has("wishes", "pursues") || (isResolve && !namesOf(text, marked).some((each) => subjectNamed(each)));
  if (note !== "Goals.md" && !has("wishes")) return null;
  if (aim === "pursue" && (!isLikely || section === "rules" || has("doubts"))) return null;
  const [target, saved] = sums.toSorted((a, b) => Number(b.amount) - Number(a.amount));
  return { kind: "goal", aim, name: name.slice(0, MAX_NAME_LENGTH), ...target, soFar: saved?.amount };
}

function guessTrigger(text: string, marked: Marked): Fields | null {
  const [has, cues] = [hintsIn(text), cuesIn(text)];
  const admits = marked.section === "triggers" || has("tempts");
  if (!admits && has("routine", "bans")) return null;
  const named = admits || isShort(text) ? namesOf(text, marked) : [];
  const subject = named.length + cues.length > 0 ? named : [...(LEADING_NAME.exec(text) ?? [])];
  return complete({ kind: "trigger", ...take(text, HOURS, marked).fields, cues, subject }, marked);
}

function guessOwned({ text, section }: Marked): Fields | null {
  const [has, list] = [hintsIn(text), text.replace(/^.*?\b(?:own|have|got|bought) /i, "")];
  const subject = splitNames(list).filter((name) => classifyProduct(name)?.durable);
  return (section === "owned" || has("owns")) && !has("failing") ? { kind: "owned", subject } : null;
}

function guessClause(text: string, marked: Marked, before?: string): Fields | null {
  const [has, stance, { note, section }] = [hintsIn(text), stanceOf(text, marked), marked];
  const isAboutHabits = note === "Behavior.md" || section === "triggers";
  if (has("remark") || (isAboutHabits && (has("denies") || section === "strengths"))) return null;
  const rule =
    (isAboutHabits && guessTrigger(text, marked)) || (stance && guessRule(text, stance, marked, before));
  return rule || (stance && !has("saves", "repays") ? null : guessGoal(text, marked));
}

function guessSentence(sentence: string, place: Place, before: string[], last?: Fields): (Fields | null)[] {
  const marked = mark(inPlainWords(sentence), place);
  const [has, { text }, plain] = [hintsIn(marked.text), marked, readPlain(sentence, place)];
  if (last && has("sameFor")) return [{ ...last, subject: namesOf(text, marked) }];
  if (plain) return [plain];
  const isOnPrice = has("waits") || (has("threshold") && !periodIn([text]));
  const sums = isOnPrice ? [] : guessSums(marked, before);
  if (sums.length > 0) return sums;
  if (place.note === "State.md") return [guessOwned(marked)];
  const clauses = marked.amounts.length > 0 && !text.includes("; ") ? [text] : text.split(CLAUSE_BREAK);
  return clauses.map((clause, at) => guessClause(clause, marked, clauses[at - 1] ?? before[0]));
}

export function guess(sentences: string[], place: Place): Found[] {
  const found = new Map<string, Found>();
  for (const [at, sentence] of sentences.entries()) {
    if (place.text.includes(`${sentence.replace(/\?$/, "")}?`)) continue;
    // A short sentence may lean on the one before it.
    const around = sentences.slice(sentence.length < 30 ? Math.max(0, at - 1) : at, at + 1);
    const quote = place.text.length < 100 ? place.text : around.join(". ");
    const [before, last] = [sentences.slice(0, at).reverse(), [...found.values()].at(-1)?.reading];
    for (const fields of guessSentence(sentence, place, before, last)) {
      const reading = fields && complete(fields, place);
      if (reading) found.set(JSON.stringify(reading), { reading, quote });
    }
  }
  return [...found.values()];
}
