import { merchantFromName } from "@/lib/catalog/merchants";
import { withinHours } from "@/lib/catalog/rules/hours";
import { isGeneral, joinTopics } from "@/lib/catalog/rules/topic";
import type { Cue, Topic, Trigger } from "@/lib/catalog/rules/types";
import { findHours } from "./find-hours";
import { findSubject, phrasesOf } from "./find-topic";
import type { Passage } from "./passages";

const CUES: [Cue, RegExp][] = [
  [
    "sale",
    /\b(?:sales?|discount\w*|deals?|clearance|countdown|today only|only \d+ left|low stock|offers?|limited[- ](?:time|edition)|black friday|prime day|coupons?|promos?|bargains?|fomo|a drop|drops)\b|% off/i,
  ],
  [
    "mood",
    /\b(?:stress\w*|bored\w*|sad|anxious|anxiety|lonely|tired|upset|angry|emotional\w*|(?:bad|rough|hard|long) (?:day|week)|feeling (?:down|low)|procrastinat\w+)\b/i,
  ],
  ["payday", /\b(?:pay ?day|(?:get|got|getting|being) paid|paycheck|bonus)\b/i],
  ["weekend", /\b(?:weekends?|saturdays?|sundays?)\b/i],
  [
    "social",
    /\b(?:instagram|insta|tiktok|youtube|reddit|pinterest|facebook|social media|influencers?|ads?|newsletters?)\b/i,
  ],
  [
    "drinking",
    /\b(?:drunk|tipsy|after (?:a few |a couple of |some )?(?:drinks?|drinking|wine|beers?)|glass(?:es)? of wine)\b/i,
  ],
  ["free-shipping", /\bfree (?:shipping|delivery|postage)\b/i],
];

const ADMITS_A_WEAKNESS =
  /\b(?:trigger\w*|weak\w*|impuls\w+|tempt\w+|regret\w*|splurg\w+|overspend\w*|binge\w*|sucker|can't (?:resist|help|stop|say no)|tend to|just because|whenever|every time|prone to|gets? me|downfall|kryptonite|vice|addict\w*|too (?:much|many|often)|keep (?:buying|ordering)|end up|never (?:use|wear|read|play|touch)|danger\w*|vulnerable|worst|overboard|carried away|can't (?:be trusted|walk past)|(?:problem|terrible|bad|hopeless|awful) with|obsess\w+|compulsi\w+|hoard\w*|guilty pleasures?|bad habits?|soft spot|achilles|(?:terror|fall|fool) for|hard to resist|spend a (?:lot|fortune))\b/i;
const DENIES_IT =
  /\b(?:(?:never|rarely|don't|do not|doesn't|no longer) (?:really |usually |ever )?(?:shop|regret|tempt|affect|work on|bother|overspend|impulse|get me|fall for)|no (?:problem|trouble)|(?:good|fine) (?:with|about)|not (?:a |an |really a )?(?:problem|issue|trigger|tempted|impulsive)|(?:is|are|it's) (?:usually |perfectly |totally )?(?:normal|fine|planned|sensible)|immune|(?:best|good|careful|sensible) (?:decisions|choices)|night shifts?|work nights|my planned|compare prices|wait for (?:a |the )?(?:sales?|deals?|discounts?))\b/i;

const LEADING_NAME =
  /^(?!(?:It|This|That|There|What|Shopping)\b)(\p{Lu}[\p{L}\d.]{2,})(?:$| (?:is|gets) | (?:sales?|deals?|drops?|listings|hauls?|ads|emails)\b)/u;

/** A capital proves nothing at the start of a sentence, so "Etsy is my downfall" is matched by the shop alone. */
export function findWeakness(text: string): Topic {
  const topic = findSubject(text);
  const name = LEADING_NAME.exec(text)?.[1];
  const isShop =
    name !== undefined &&
    (merchantFromName(name).category !== null ||
      (isGeneral(topic) && !CUES.some(([, cue]) => cue.test(text))));
  return isShop ? joinTopics([topic, { shops: phrasesOf(name) }]) : topic;
}

const isAboutGroceries = ({ categories }: Topic) => categories.join() === "groceries";

/** "I read in bed at night" has an hour in it, and nothing to do with buying. */
const ABOUT_ONESELF = /^(?:i|we) /i;
const ABOUT_SHOPPING =
  /buy|bought|shop|spen[dt]|order|purchas|brows|scroll|cart|checkout|click|decisions|careless|reckless|willpower|money|treat/i;
const TELLS_A_ROUTINE =
  /\b(?:usually|normally|generally|typically|always|(?:i|we) do (?:most|all|my|the|our))\b/i;
const LATE_HOURS = [0, 1, 2];

/** "I usually order on Sunday mornings" says when someone shops, and not that it goes wrong. */
function isRoutine(text: string, hours: Trigger["hours"], cues: Cue[]): boolean {
  const isLate = hours !== null && LATE_HOURS.some((hour) => withinHours(hours, hour));
  return TELLS_A_ROUTINE.test(text) && !isLate && cues.every((cue) => cue === "weekend");
}

function toTrigger(passage: Passage, sentence: string): Trigger | null {
  // "Mornings are fine, but after 9 I get careless."
  const text = DENIES_IT.test(sentence) ? (sentence.split(/\bbut /i).at(-1) ?? "") : sentence;
  const admits = passage.section === "triggers" || ADMITS_A_WEAKNESS.test(text);
  if (DENIES_IT.test(text) || (passage.note !== "Behavior.md" && !admits)) return null;
  const hours = findHours(text);
  const cues = CUES.filter(([, pattern]) => pattern.test(text)).map(([cue]) => cue);
  const topic = findWeakness(text);
  const isBesideThePoint = ABOUT_ONESELF.test(text) && !ABOUT_SHOPPING.test(text) && cues.length === 0;
  if (!admits && (isBesideThePoint || isAboutGroceries(topic) || isRoutine(text, hours, cues))) return null;
  const isBareName = passage.section === null && !text.includes(" ");
  const isWeakSpot =
    (admits || isBareName) &&
    !isGeneral(topic) &&
    (passage.note === "Behavior.md" || passage.section === "triggers");
  return hours || cues.length > 0 || isWeakSpot ? { note: passage.note, text, hours, cues, topic } : null;
}

export function readTriggers(passages: Passage[]): Trigger[] {
  return passages
    .filter(({ isHeading, section }) => !isHeading && section !== "strengths")
    .flatMap((passage) => passage.sentences.flatMap(({ text }) => toTrigger(passage, text) ?? []));
}
