// Suggestions from prose, by its hints. They may be backwards, so none acts until the user accepts it.
import { roughUnitsPerDollar } from "@/lib/base/currencies";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { cuesIn, hintsIn, inPlainWords } from "@/lib/catalog/rules/hints";
import { MAX_NAME_LENGTH, type Reading } from "@/lib/catalog/rules/reading";
import { isForDependant, splitNames, subjectNamed, topicOf } from "@/lib/catalog/rules/subject";
import { CONDITIONS, type Fields, HOURS, type Marked, mark, OVER, periodIn, take, UNDER } from "./clauses";
import { EXCEPTION, guessSums } from "./guess-sums";
import type { Found, Place } from "./lines";
import { complete, readPlain } from "./plain";
import { canBeGivenUp } from "./plain-names";

const CLAUSE_BREAK =
  /; | [-–—] (?![①-⑳\d])|,? but (?=\S+ \S)|(?:,| and|, and) (?=(?:i|we|not?|don't|stop|start|save|pay|learn|more)\b)|(?<=\b(?:no|cut|less|stop|don't)\b.*), (?=[^,]+ (?:is|are) )/i;
/** The reason for a rule, and what takes the place of the thing given up. */
const BESIDE_THE_POINT =
  /^.* (?:instead of|so (?:that )?i) (?=stop|\w+ing)| (?:because|until|unless|so that|so i|while) .*/gi;
const UNKNOWN_OBJECT =
  /(?:no more|no new|buy|buying|^no) (?:any |more )*(?!.*\b(?:more|\w*things?|stuff|\w+ing|impuls\w+|on|in|at|for|to|than)\b)([a-z][a-z -]{2,30}?)(?: again)?$/i;
const LEADING_NAME = /^\p{Lu}[\p{L}\d]{2,}(?= (?:is|runs|sales?|hauls?|auctions)\b|$)/u;
const BIG_IN_DOLLARS = 100;
const CUT_BACK: Fields = { kind: "goal", aim: "cut-back" };

function stanceOf(text: string, { section, names }: Marked): Fields | null {
  const has = hintsIn(text);
  const isListed =
    text.split(" ").length <= 3 && (section === "banned" || (section === "rules" && names(text).length > 0));
  if ((has("needs", "allows") || section === "allowed") && !has("hasAGoodOne")) return { kind: "allowance" };
  if (has("waits")) return { kind: "wait" };
  if (has("bans", "hasAGoodOne") || section === "banned")
    return has("qualifies") ? CUT_BACK : { kind: "ban" };
  if (has("cutsBack") || section === "cutting") return CUT_BACK;
  return has("threshold") ? { kind: "wait" } : isListed ? { kind: "ban" } : null;
}

function guessRule(text: string, stance: Fields, marked: Marked, before: string[]): Fields | null {
  const [has, { names, place }, left = ""] = [hintsIn(text), marked, EXCEPTION.exec(text)?.[1]];
  const { fields, rest } = take(
    text.replace(EXCEPTION, ""),
    [stance.kind === "allowance" ? UNDER : OVER, ...CONDITIONS],
    marked,
  );
  // "Only on Fridays" and "except on Fridays" leave that day free.
  const free = /\bonly\b/i.test(text) ? fields.weekdays : take(left, CONDITIONS, marked).fields.weekdays;
  if (free) fields.weekdays = [0, 1, 2, 3, 4, 5, 6].filter((day) => !free.includes(day));
  const isWide = Boolean(fields.amount || fields.hours) || has("anything");

  const main = rest.replace(BESIDE_THE_POINT, "");
  const isBare = /^[\p{L} ]{3,20}$/u.test(text) && !has("bans", "cutsBack", "allows", "needs", "waits");
  const unknown = /^dry |sober/i.test(text)
    ? "alcohol"
    : isBare
      ? text
      : isWide
        ? ""
        : (UNKNOWN_OBJECT.exec(main)?.[1] ?? "");
  // "I own three guitars. No more."
  const earlier = !isWide && stance.kind !== "allowance" && has("leansBack") ? names(before[0] ?? "") : [];
  const all = [names(main), splitNames(unknown), earlier].find((found) => found.length > 0) ?? [];
  // "The kids have too many toys" is about toys, and "over $100 needs a chat with Priya" is not about Priya.
  const subject = all
    .filter((name) => stance.kind === "allowance" || canBeGivenUp(subjectNamed(name)))
    .filter(
      (name) =>
        (all.length === 1 || !isForDependant(name)) && !(fields.amount && topicOf([name]).words.length > 0),
    );
  // "No phone after 10 pm" is about using one.
  const isUse =
    fields.hours && /^no /i.test(text) && subject.some((name) => topicOf([name]).kinds.length > 0);
  if (isUse || (subject.length === 0 && (!isWide || all.some((name) => subjectNamed(name)?.product))))
    return null;

  const except = [...names(left), ...(hintsIn(place.text)("leavesUsed") ? ["second-hand"] : [])];
  const big = String(Number((BIG_IN_DOLLARS * (roughUnitsPerDollar(place.currency) ?? 1)).toPrecision(1)));
  // With nothing to hold it to, a ban on everything is too strong to suggest.
  const isOnEverything =
    subject.length === 0 &&
    (stance.aim ? fields.amount : stance.kind === "ban" && Object.keys(fields).length === 0);
  // In "think for a day", the time is the wait's and not the rule's.
  if (stance.kind === "wait") fields.lastDay = null;
  return {
    amount: has("big") && subject.length === 0 ? big : null,
    ...fields,
    subject,
    except,
    ...(isOnEverything ? { kind: "wait" } : stance),
  };
}

function guessGoal(text: string, marked: Marked): Fields | null {
  const [has, { place, section }, name] = [hintsIn(text), marked, marked.unmark(text)];
  const sums = (text.match(/[①-⑳](?! ?\/| (?:a|per|each|every) )/g) ?? []).map(marked.sum);
  const isSaved =
    has("saves") ||
    section === "saving" ||
    (sums.length > 0 && marked.amounts.some(({ hasCurrency }) => hasCurrency));
  const aim = has("repays") ? "repay" : isSaved ? "save" : "pursue";
  const isLikely =
    has("wishes", "pursues") ||
    (/^(?!I|We|My|It)\S+ \S+ ./.test(text) &&
      (place.text.startsWith(name) || /^\p{Lu}/u.test(text)) &&
      !marked.names(text).some((each) => subjectNamed(each)));
  const isPursued = isLikely && section !== "rules" && !has("doubts");
  if ((place.note !== "Goals.md" && !has("wishes")) || (aim === "pursue" && !isPursued)) return null;
  const [target, saved] = sums.toSorted((a, b) => Number(b.amount) - Number(a.amount));
  return { kind: "goal", aim, name: name.slice(0, MAX_NAME_LENGTH), ...target, soFar: saved?.amount };
}

function guessTrigger(text: string, marked: Marked): Fields | null {
  const [has, cues] = [hintsIn(text), cuesIn(text)];
  const admits = marked.section === "triggers" || has("tempts");
  if (!admits && has("routine", "bans")) return null;
  const named = admits || text.split(" ").length <= 3 ? marked.names(text) : [];
  const subject = named.length + cues.length > 0 ? named : [...(LEADING_NAME.exec(text) ?? [])];
  return complete({ kind: "trigger", ...take(text, HOURS, marked).fields, cues, subject }, marked.place);
}

function guessOwned({ text, section }: Marked): Fields | null {
  const [has, list] = [hintsIn(text), text.replace(/^.*?\b(?:own|have|got|bought) /i, "")];
  const subject = splitNames(list).filter((name) => classifyProduct(name)?.durable);
  return (section === "owned" || has("owns")) && !has("failing") ? { kind: "owned", subject } : null;
}

function guessClause(text: string, marked: Marked, before: string[]): Fields | null {
  const [has, stance] = [hintsIn(text), stanceOf(text, marked)];
  const isAboutHabits = marked.place.note === "Behavior.md" || marked.section === "triggers";
  if (has("remark") || (isAboutHabits && (has("denies") || marked.section === "strengths"))) return null;
  const rule =
    (isAboutHabits && guessTrigger(text, marked)) || (stance && guessRule(text, stance, marked, before));
  return rule || (stance && !has("saves", "repays") ? null : guessGoal(text, marked));
}

function guessSentence(sentence: string, place: Place, before: string[]): (Fields | null)[] {
  const marked = mark(inPlainWords(sentence), place);
  const isThreshold = hintsIn(marked.text)("threshold") && !periodIn([marked.text]);
  const sums =
    isThreshold || hintsIn(marked.text)("waits") ? [] : guessSums(marked, [...before, ...place.context]);
  if (sums.length > 0) return sums;
  if (place.note === "State.md") return [guessOwned(marked)];
  const clauses =
    marked.amounts.length > 0 && !/; /.test(sentence) ? [marked.text] : marked.text.split(CLAUSE_BREAK);
  return clauses.map((text, at) => guessClause(text, marked, [...clauses.slice(0, at).reverse(), ...before]));
}

export function guess(sentences: string[], place: Place): Found[] {
  const found = new Map<string, Found>();
  for (const [at, sentence] of sentences.entries()) {
    if (place.text.includes(`${sentence.replace(/\?$/, "")}?`)) continue;
    const last = hintsIn(sentence)("sameFor") ? [...found.values()].at(-1)?.reading : undefined;
    const known: Reading | null = last
      ? { ...last, subject: mark(sentence, place).names(sentence) }
      : readPlain(sentence, place);
    // A short sentence may lean on the one before it.
    const around = sentences.slice(sentence.length < 30 ? Math.max(0, at - 1) : at, at + 1);
    for (const fields of known ? [known] : guessSentence(sentence, place, sentences.slice(0, at).reverse())) {
      const reading = fields && complete(fields, place);
      if (reading)
        found.set(JSON.stringify(reading), {
          reading,
          quote: place.text.length < 100 ? place.text : around.join(". "),
        });
    }
  }
  return [...found.values()];
}
