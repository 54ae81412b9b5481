// Words that hint at what a sentence of prose is. They never make a rule act.
import { fold } from "@/lib/base/text";
import { anyOf, phrases } from "@/lib/base/word-list";
import { GOAL_KEYWORDS } from "./goal-keywords";
import { CUE_NAMES } from "./subject-words";
import { CUES, type Cue } from "./types";

const NOT = "(never|not|*n't|dont|wont|cant|cannot|stop*|no) (* ){0,3}";
const LACKING = `skip*, skimp*, without(?! (ask|check|talk)), put* off, run* out, guilt*, feel* bad, neglect*, delay*
  hesitat*, giv* up, cut*, worry*, nag*, question*, flag*, hassle, apologi*, cheap*`;

const HINTS = {
  /** Two negatives: "never skip my medication" is leave to buy it. */
  needs: `(avoid* |${NOT})${anyOf(LACKING)}, ${NOT}needs? (a |any )?(pause|second thought|justif*|approval)`,
  /** Sounds like a rule, and is none. */
  remark: `${NOT}(miss*|forg[eo]t*|regret*|wait*), no (problem|idea|trouble|changes?|excuses?), used to, says, said, told me
    =(my|our) (sister|brother|mum|mom|dad|mother|father|friend|partner|wife|husband|boss|neighbou?r)…, =(he|she|they) …, in the (house|car|bedroom)`,
  allows: `(always|totally|obviously) (fine|ok|okay|allowed|worth it), no (limit|cap|questions), unlimited, reimbursed, ignore
    (is|are) (fine|ok|okay|allowed|exempt|essential|non-negotiable|worth it), (don'?t|doesn'?t|do not|never) counts?
    (ok|okay|fine|allowed) to (spend|buy), is a need, never in question, whatever … (needs?|takes|costs|has to)`,
  waits: `(?<!can )wait(s|ing)?(?! for (a|the) ), sleep on, think (it over|about it|twice), cool(ing)?[- ](off|down)
    \\d+[- ](hour|day)s? (rule|before), (talk|check|discuss*|chat|agree) (it |first |over )?(with|to|about), needs? approval
    (call|text|ask|consult) … (first|before), without (asking|checking|talking), run it (by|past)`,
  bans: `${NOT}(buy*|order*|purchas*|spend*|shop*|need|upgrad*|replac*|gambl*|bet|betting), (^|(?<=: ))no (?!more than)*
    no (more(?! than)|new|other), no[- ](buy|spend), nothing (new|from), banned, ban, off[- ]limits, avoid*, freeze, boycott*
    stay (away|off), done (with|buying), enough, plenty, too many, absolutely not, use up, stash, unread, backlog, library
    can wait, not (this year|now|until), hold off, before (buying|i buy), one in[,]? one out, essentials only, sober, ^dry
    ^only, only (buy|replace|when|if), (second[- ]?hand|christmas|birthdays) only, perfectly good, already have, (?<=: )no$
    (keep|make) (my|the|our) … (until|another|last(?! \\d)), (when|until|unless) it (dies|breaks), last thing i need
    quit*, giv(e|ing) up, ^zero, off the table, keep away, not a single`,
  /** "My laptop is fine" is a reason not to buy one, where "books are fine" is leave to. */
  hasAGoodOne: "^(my|our) … (is|works) (still )?fine",
  cutsBack: `cut*, reduc*, fewer, less(?! than), stop*, curb, cancel*, delete, unsubscribe, get rid of, rein in, break up with
    no more than, at most, mindful, instead of`,
  /** Leaves the judging to the writer: "tech I don't need" is not all tech. */
  qualifies: `impuls*, splurg*, dumb, stupid, silly, unnecessary, unplanned, random, mindless*, frivolous, pointless, useless
    junk, on a whim, just because, that (are|is) (just|only)
    (?<=[a-z] )(i|we) (don'?t|do not|never|rarely) (really )?(need|use|wear|play)(?! (another|any|more|an?|new|to) )`,
  anything:
    "anything, no[- ](buy|spend), essentials only, freeze, purchases?, before (buying|i buy)$, a need",
  big: "big, bigger, large, larger, major, expensive, pricey",
  threshold:
    "(anything|nothing|purchases?|costs?|spending|buying)[^,]{0,40} (over|above|more than|under) [①-⑳]",
  leansBack: "=*( *){0,2}, another, either, any more, them, those, need an? *$",
  leavesUsed: "second[- ]?hand, thrift*, vinted, pre-?(owned|loved)",
  sameFor: "^(the )?same( goes)? (for|with), ^ditto, ^that goes for",
  repays:
    "pa(y|id|ying) (* ){0,3}(off|down|back), overpay, repay*, debts?, loans?, clear* … (card|overdraft|credit), down to zero",
  saves:
    "sav(e|ed|ing|ings), funds?, deposit, down ?payment, (put|set)* … (aside|away|towards?), invest*, buffer, runway, ira, isa",
  /** A goal that only mentions a thing may be a regret about it. */
  pursues: `learn*, train*, practi*, play*, finish*, (?<!keep )(buy|get|replace|order|upgrade), ${GOAL_KEYWORDS.map(({ words }) => words)}`,
  wishes: "(want|like|love|nice) to, (saving|training) for",
  doubts:
    "not, no, never, *n't, bought, ^(sell|leave|close|drop|end), =*, ^(i|we) (have|own), ^the … (is|are)",
  tempts: `trigger*, weak*, impuls*, tempt*, regret*, splurg*, overspend*, binge*, sucker, tend to, whenever, every time, gets? me
    can'?t (resist|help|stop|walk past), downfall, kryptonite, addict*, too (much|many|often|easy), danger*, end up, overboard
    keep (buying|ordering), (problem|terrible|bad|hopeless) with, a problem, obsess*, guilty pleasures?, (terror|fall) for
    stress[- ]buy, i (buy|order|shop) … (when|and then), makes? me, careless, bad decisions, hard to resist`,
  denies: `(never|rarely|don'?t|doesn'?t|do not|no longer) (* )?(shop|regret|tempt|affect|bother|overspend), work nights
    (good|fine|careful|sensible) (with|about), not (a |an )?(problem|issue|trigger), (is|are) (normal|fine|planned)
    night shifts?, wait for (a |the )?(sales?|deals?)`,
  routine: "usually, normally, most of my, groceries, ^(i|we) (?!…(buy|shop|spend|order|brows|scroll))*",
  owns: "^((i|we) )?(already |also |just )?(own|have|got|bought)",
  failing: "no, not, *n't, broken?, dying, dead, cracked, worn, old, needs?, wants?, replac*, sold, lost",
  limits: `limit*, caps?, capped, budget*, max, maximum, at most, tops, allow*, under, below, within, up to, less than
    (no|not|never|*n't) … more than, keep … to, give myself, stick to`,
  spends: "spend, spending, live on",
  earns: `(i|we) (make|earn|clear), earn*, brings? (home|in), takes? home, get paid, ^paid (every|on|twice|*ly), after tax, pay is
    pays, sends, pensions? (is|comes?)`,
  looksBack: "last (month|week|year), was, were, bought, cost(?! more), averag*, overspent, sold, gave",
  /** A sum for one purchase, or a detail of an account. */
  aside: "[①-⑳] (each|a time|per (?!pay)*), a single, any one",
  ofACard: "limit, min, minimum, payment",
  /** It opens as only the rest of a sentence can. */
  goesOn:
    "^[\\x28]?(except*|unless|but|excluding|apart from|other than|not (counting|until|when|while|if)|only (if|when|on))",
};

export type Hint = keyof typeof HINTS;

const PATTERNS = new Map(Object.entries(HINTS).map(([hint, list]) => [hint, phrases(list)]));
const CUE_PATTERNS = CUES.map((cue) => ({ cue, pattern: phrases(CUE_NAMES[cue]) }));

/** Returns a function that tells whether the text holds any of some hints. */
export function hintsIn(text: string): (...hints: Hint[]) => boolean {
  const words = fold(text);
  return (...hints) => hints.some((hint) => PATTERNS.get(hint)?.test(words));
}

export const cuesIn = (text: string): Cue[] =>
  CUE_PATTERNS.filter(({ pattern }) => pattern.test(fold(text))).map(({ cue }) => cue);

/** Loose hours, days and sums, and the same in the words that plain lines use. */
const REWORDINGS: [RegExp, string][] = [
  [/(?<=\d):\d\d/g, ":00"],
  [/(?<=\d) in the morning/gi, " am"],
  [/\b(\d\d?)( ?[-–] ?| and | to )(\d\d?) ?([ap]m)\b/gi, "$1 $4$2$3 $4"],
  [
    /\b((?:after|past) (?:[6-9]|1[01]))(?: at night)?\b(?! ?[ap]\.?m|[:\d]| (?:day|week|month|year|hour|drink))/gi,
    "$1 pm",
  ],
  [/\b(?:until|till) (\d ?am)\b/gi, "11 pm to $1"],
  [/(?:^|\b(?:at|around) )[1-4] ?am\b(?! ?(?:[-–]|to|and))|\bmiddle of the night/gi, "after midnight"],
  [/\b(?:at night|in bed|before bed)\b/gi, "late at night"],
  [/\b(?:in the )?evenings?\b/gi, "from 6 pm to midnight"],
  [/\b(?:during the week|on (?:work|school) (?:days|nights))\b/gi, "on weekdays"],
  [/\b([Nn]o[- ](?:spend|buy)|[Dd]ry) (?=[A-Z])/g, "$1 in "],
  [/\bevery other \w{3,6}day\b/gi, "fortnightly"],
  [/(?:was )?([$€£])\d[\d,.]* ?(?:[-–→]|->|(?:down )?to|now) ?[$€£]?(?=\d)/g, "$1"],
];

const ONES = "one two three four five six seven eight nine".split(" ");
const TENS = "ten twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SPELLED_SUM = new RegExp(
  `\\b(?=\\w)(?:(a|${ONES.join("|")}) hundred(?: and)? ?)?(?:(${TENS.join("|")})(?:-(${ONES.join("|")}))?)?(?<=\\w)(?= (?:dollars|bucks|euros|pounds|quid|a (?:week|month|year)|for|on)\\b)`,
  "gi",
);

function inDigits(_: string, hundreds = "", tens = "", ones = ""): string {
  const numberOf = (word: string, names: string[]) =>
    word === "a" ? 1 : names.indexOf(word.toLowerCase()) + 1;
  return String(numberOf(hundreds, ONES) * 100 + numberOf(tens, TENS) * 10 + numberOf(ones, ONES));
}

export const inPlainWords = (sentence: string): string =>
  REWORDINGS.reduce(
    (text, [loose, plain]) => text.replace(loose, plain),
    sentence.replace(SPELLED_SUM, inDigits),
  );
