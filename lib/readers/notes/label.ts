import { stemsOf } from "@/lib/catalog/products/words";
import { isGeneral, joinTopics } from "@/lib/catalog/rules/topic";
import type { Topic } from "@/lib/catalog/rules/types";
import type { Figure } from "./figures";
import { findTopic, splitException } from "./find-topic";
import { withoutPeriods } from "./periods";
import { FOR_ONESELF, scopeNamedBy } from "./scope";

/** Words that surround a name without being part of it. */
const FILLER = new Set(
  `a an the my our his her their its it this that these those i i'm i'd i'll i've we we're we'd we'll me us myself ourselves
   is are am be been was were will would should must can cannot can't could shall won't don't do does not no never
   to of on for at in into by with from as per each about around roughly approx approximately up under below within over above
   once twice than more less most least max maximum min only just also then now currently usually normally really maybe ideally please strictly
   limit limits limited limiting cap caps capped budget budgets budgeted budgeting allow allowed allocate allocated allocation target ceiling
   spend spends spent spending used remaining left keep keeping kept stay stays staying stick hold try trying want like need aim aiming plan planned planning
   give get gets got have has had set aside put go goes going exceed exceeding let let's tops hard soft strict firm new
   amount category categories cost costs expenses money goal rule so far already and or but plus while ish
   top come comes creep past share shares run runs live stretch capping holding one together both mine ours afford able anything something sure make enough plenty fine ok okay agreed decided think reckon down cut reduce month week year there there's that's it's which gives leaves leaving own what say`.split(
    /\s+/,
  ),
);

/** Phrases in which a filler word is part of the name. */
const KEPT_WHOLE =
  /\b(?:going out|(?:fun|spending|play|pocket|mad|guilt-free|blow|me) (?:money|cash|fund)|anything else|(?:stuff|things) (?:i|we) (?:don'?t|do not) (?:really )?need|ordering in|in total|all in|spend freely|anything i (?:want|like)|(?:on|for) myself|the rest|(?:emergency|rainy day) fund|take home|to play with|target (?:runs|trips))\b/gi;
const JOINER = /^(?:and|or|&|\+|\/|,)$/i;
const ASIDE = /\s(?:so that|so|because|since|when|if|until|unless|as|which|otherwise|[-–—])\s.*/i;
const LEADING_DASH = /^\s+[-–—]\s/;
const SUBJECT_FOLLOWS = /^[\s,]*(?:\w+ ){0,3}?(?:on|for|at|in|towards?)\s/i;
const BRACKETS = /\(([^()]*)\)?/g;
const GIVING_ONESELF = /\bgiving (?:myself|ourselves)\b/i;
const IS_A_CLAUSE = /\b(?:is|are|i|we|my)\b/i;
const NAME_ALONE = /^[\s:–—-]*[\p{L}']+(?: [\p{L}']+)?\s*$/u;
const SHORT_NAME = /^[^\s:]+(?: [^\s:]+){0,4}$/;

export interface Label {
  /** As the user wrote it. Empty when the clause names nothing. */
  name: string;
  /** What follows in brackets: "Fun money (games, concerts)". */
  detail: string;
  exception: string;
}

const isSpecific = (name: string) => !isGeneral(findTopic(name));
const isKnown = (name: string) => scopeNamedBy(name) !== null || isSpecific(name);
const isFiller = (token: string) =>
  FILLER.has(token.toLowerCase()) || token.endsWith("n't") || !/\p{L}/u.test(token);

function tokensOf(text: string): string[] {
  const glued = text.replace(KEPT_WHOLE, (phrase) => phrase.replaceAll(" ", "_"));
  return glued.match(/[\p{L}\d][\p{L}\d'_.-]*|[,&+/]/gu) ?? [];
}

function nameOf(tokens: string[]): string {
  const first = tokens.findIndex((token) => !isFiller(token));
  if (first < 0) return "";
  const start = tokens[first - 1]?.toLowerCase() === "the" ? first - 1 : first;
  const kept = tokens.slice(start, tokens.findLastIndex((token) => !isFiller(token)) + 1);
  return kept.join(" ").replaceAll("_", " ").replaceAll(" ,", ",").replace(/\.$/, "");
}

/** The runs of words between fillers: "try to keep books and games under" has one. */
function namesIn(text: string): string[] {
  const runs: string[][] = [[]];
  for (const token of tokensOf(text)) {
    if (isFiller(token) && !JOINER.test(token) && !/^the$/i.test(token)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.map(nameOf).filter(Boolean);
}

function knownNameIn(text: string): string | undefined {
  const known = namesIn(text).filter(isKnown);
  const specific = known.filter(isSpecific);
  return specific.join(" and ") || known[0];
}

function chooseName(before: string, after: string): string {
  const [lead = "", ...afterLead] = before.split(/:|=|→|->|\s[-–—]\s/);
  if (FOR_ONESELF.test(lead.trim())) return lead.trim();
  const listed = afterLead.length > 0 && SHORT_NAME.test(lead.trim()) ? nameOf(tokensOf(lead)) : "";
  // In "$200 - clothes", what follows the dash is the name and no aside.
  const trailing = (before.trim() === "" ? after.replace(LEADING_DASH, " ") : after).replace(ASIDE, "");
  const subjectFollows = SUBJECT_FOLLOWS.test(trailing);
  const following = subjectFollows ? knownNameIn(trailing) : undefined;

  if (listed && isKnown(listed)) return (IS_A_CLAUSE.test(listed) && knownNameIn(listed)) || listed;
  const preceding = knownNameIn(afterLead.join(" ") || lead);
  if (preceding && (isSpecific(preceding) || !following)) return preceding;
  if (listed && !afterLead.join("").trim()) return listed;
  return (
    following ??
    (subjectFollows ? namesIn(trailing)[0] : undefined) ??
    (listed || namesIn(before).at(-1)) ??
    knownNameIn(trailing) ??
    (NAME_ALONE.test(trailing) ? namesIn(trailing)[0] : undefined) ??
    ""
  );
}

export const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** What an amount is for, in the user's words. */
export function labelOf({ before, after }: Pick<Figure, "before" | "after">): Label {
  const [leading, trailing] = [splitException(before), splitException(after)];
  const bare = (text: string) =>
    withoutPeriods(text.replace(BRACKETS, " ").replace(GIVING_ONESELF, " ")).replace(/\s+/g, " ");
  const details = [...`${leading.rest}) ${trailing.rest}`.matchAll(BRACKETS)].map(([, detail]) => detail);
  return {
    name: capitalised(chooseName(bare(leading.rest), bare(trailing.rest))),
    detail: details.join(", "),
    exception: `${leading.exception}, ${trailing.exception}`,
  };
}

export const labelOfHeading = (heading: string): Label => labelOf({ before: `${heading}:`, after: "" });

const NAME_BREAK = /,|\/|&|\+|\band\b|\bor\b/i;
const VAGUE_WORDS = new Set(
  stemsOf(
    "the my our for of stuff things gear supplies purchases orders habit runs money odds ends bits bobs",
  ),
);

/** A name that the vocabulary lacks, such as "Warhammer" or "Etsy", is looked for as it stands. */
export function topicOfName(name: string): Topic {
  const known = findTopic(name);
  const unknown = name.split(NAME_BREAK).filter((part) => isGeneral(findTopic(part)) && !scopeNamedBy(part));
  const phrases = unknown.map((part) =>
    stemsOf(part)
      .filter((word) => !VAGUE_WORDS.has(word))
      .join(" "),
  );
  return joinTopics([known, { words: phrases.filter(Boolean) }]);
}
