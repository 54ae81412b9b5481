import { fold, wordsOf } from "@/lib/base/text";
import { anyOf, phrases } from "@/lib/base/word-list";
import { cellAt, cellInColumn, type Grid, type Place } from "./grid";
import type { Name } from "./names";
import { NAME_WORDS, UNIT } from "./vocabulary";

/** How firmly a mail says that a tier is the reader's own, weakest first. */
export const FIRMNESS = { inPassing: 1, standingAlone: 2, stated: 3, announced: 4 } as const;

export const CONTEXT_LENGTH = 100;

const PROGRAM_WORD = anyOf(`${NAME_WORDS}, &`);
const PROGRAM_WORDS = `(?:${PROGRAM_WORD} )*`;
const TIER_WORD =
  "(?:tier|status|level|statut|niveau|nivel|livello|(?:mitglieds|status)?(?:status|stufe|level)|membership)";
const leadingTo = (...phrases: string[]) =>
  new RegExp(
    `\\b(?:${phrases.join("|")}) (?:(?:now|officially|a|an|the|valued|our|le|au|den|das|zum|ein|jetzt|nun|ab sofort|desormais|maintenant|membre|statut|niveau|status|mitglied) )*${PROGRAM_WORDS}$`,
  );

const ANNOUNCED = leadingTo(
  "you(?:'ve| have)?(?: just| now| officially)? (?:reached|earned|achieved|unlocked|attained|made it to|(?:re)?qualified for)",
  "(?:you(?:'re| are)|is|has|have) now|welcome to|congratulations on(?: reaching| earning| achieving| your)?",
  "(?:upgraded|promoted|moved(?: up| down)?|changed|downgraded|adjusted|updated)(?: you)?(?: from [a-z ]{3,20})? to",
  "vous (?:avez (?:atteint|obtenu)|etes (?:desormais|maintenant|passee?)|passez|voila)|bienvenue (?:au|dans)",
  "sie (?:sind|haben) (?:jetzt|nun|ab sofort)|willkommen (?:im|beim?)|(?:ist|lautet) (?:jetzt|nun|ab sofort)",
  `(?:new|nouveau|neuer) ${TIER_WORD}(?: is| est| ist)? ?:?`,
);
const OWNED = leadingTo(
  "you(?:'re| are)(?: currently| still)?|you (?:have|hold|start (?:at|as|with)|remain)|vous (?:beneficiez|disposez) du|vous etes|sie sind|sie haben",
  `${TIER_WORD}(?: actuel)? (?:is|remains|est|ist|lautet)(?: currently)?`,
);
const IN_PASSING = leadingTo("your(?: current)?|votre|ihre?[nmrs]?|as|being|en tant que|als|dear|chere?");
const FIELD = new RegExp(
  `\\b${TIER_WORD}(?: actuel| level| de membre| de fidelite| all)?[ :]*${PROGRAM_WORDS}$`,
);
const NOT_YET =
  phrases(`next, reach, until, unlock, away, towards?, could, would, if, when, once, almost, nearly, close, track, needed
  more, goal, target, earn, get, become, try, win, chance, apply, previous, former, old, was, last year'?s?, not
  no longer, prochain, atteindre, atteignez, devenez, devenir, plus que, si, ancien, nachste[rns]?, erreichen
  fehlen, noch, wenn, bis zum?, bisherige[rs]?`);
const NOT_YET_AFTER =
  /^(?:[ -](?!and )[a-z]+){0,3} (?:awaits|within reach|is (?:close|waiting|near|just|only|\d)|could|challenge|match|in reach|if you|when you|after \d|erreichen|vous attend)|^[^.!]{0,12}\?|^[a-z ]{0,14},? you(?:'d| would| could)\b/;
const STRIP_FILLER = new RegExp(
  `\\b(?:${PROGRAM_WORD}|lifetime|member|membership|membre|mitglied|status|statut|tier|level|number|no|since|depuis|seit|hi|hello|${UNIT}|mr|mrs|ms)\\b`,
  "g",
);
const CONDITION =
  /\b(?:if|when|once|until|could|can|would|may|will|get|to be|chance|si|wenn|sobald|next|prochain|nachster)\b[^,]{0,12}$|(?:\bmore\b|\d).*\band $/;

/** The folded words on either side of a tier's name, within its cell. */
interface Context extends Place {
  before: string;
  after: string;
}

/** Zero for a tier that is only advertised or aimed at. */
export function firmnessOf(grid: Grid, { before, after, ...place }: Context, recipients: Name[]): number {
  const sentence = before.split(/[.!?] /).at(-1) ?? "";
  if (NOT_YET_AFTER.test(after)) return 0;
  const lead = ANNOUNCED.exec(sentence) ?? OWNED.exec(sentence);
  if (lead) {
    if (CONDITION.test(sentence.slice(0, lead.index))) return 0;
    return ANNOUNCED.test(sentence) ? FIRMNESS.announced : FIRMNESS.stated;
  }
  if (NOT_YET.test(sentence)) return 0;
  if (FIELD.test(sentence) && (sentence.includes(":") || sentence.split(" ").length <= 4))
    return FIRMNESS.stated;
  if (IN_PASSING.test(sentence)) return FIRMNESS.inPassing;
  const isAlone = (text: string) =>
    wordsOf(text.replace(STRIP_FILLER, "").replace(/\d/g, "")).every((word) =>
      recipients.flat().includes(word),
    );
  // In "Jane Doe, Gold Member, 123…" the commas divide the strip, as the number itself does.
  if (!isAlone(sentence.split(/[,(]|\d{6}/).at(-1) ?? "") || !isAlone(after.split(/[,)#\d]/)[0] ?? ""))
    return 0;
  return firmnessOfValue(grid, place);
}

/** A cell that holds just a tier takes its meaning from the heading beside or above it. */
function firmnessOfValue(grid: Grid, place: Place): number {
  const headings = [cellAt(grid, place.row, place.column - 1), cellInColumn(grid, place, -1)]
    .map((heading) => fold(heading.slice(-CONTEXT_LENGTH)))
    .filter((heading) => heading.split(" ").length <= 5);
  if (headings.some((heading) => NOT_YET.test(heading) && !/\d/.test(heading))) return 0;
  if (headings.some((heading) => /^(?:new|nouveau|neuer) /.test(heading) && FIELD.test(heading)))
    return FIRMNESS.announced;
  return headings.some((heading) => FIELD.test(heading)) ? FIRMNESS.stated : FIRMNESS.standingAlone;
}

export const isAspiration = (sentence: string): boolean => NOT_YET.test(sentence);
