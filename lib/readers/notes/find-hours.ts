import type { Hours } from "@/lib/catalog/rules/types";

/** When "after 11 p.m." stops being true. */
const NIGHT_ENDS = 5;

const TIME = String.raw`(?<![\d$€£.,:])(midnight|noon|\d\d?(?:[:.h]\d\d|h)?(?: ?[ap]\.?m\b\.?| o'?clock)?)(?![\d%a-z]|,\d)`;
const RANGE = new RegExp(`${TIME} ?(?:[-–—]|to|and|until|till|through) ?${TIME}`, "gi");
const AFTER = new RegExp(
  `\\b(?:after|past|from|later than|gone) (?:about |around |like |~)?${TIME}|${TIME}(?: onwards?| or later|\\+)`,
  "gi",
);
const BEFORE = new RegExp(`\\bbefore ${TIME}`, "gi");
const AROUND = new RegExp(TIME, "gi");
const SPOKEN_MORNING = /(?<=\d) in the morning|(?<=\b(?:[1-4]|12)) at night/gi;
const SPOKEN_EVENING = /(?<=\d) (?:at night|in the (?:evening|afternoon))/gi;
const IS_CLOCK_TIME = /[a-z:]/i;
const NOT_A_TIME_FOLLOWS = /^ (?!at\b|in\b|on\b|when\b|or\b|and\b|i\b|is\b|if\b|with\b|because\b)[a-z]/i;

const PARTS_OF_DAY: [RegExp, Hours][] = [
  [/\b(?:middle of the night|(?:small|wee|early) hours)\b/i, { from: 0, to: NIGHT_ENDS }],
  [
    /\b(?:late[- ]nights?|at night|night-?time|late (?:in the )?evenings?|(?:up|shop|shopping|browsing|scrolling) late|in bed|bedtime|before bed|can'?t sleep|insomnia)\b/i,
    { from: 22, to: NIGHT_ENDS },
  ],
  [
    /\b(?:evenings?|after (?:work|dinner|dark)|(?:day|weekend) nights?|(?:fri|satur|sun)day nights?)\b/i,
    { from: 18, to: 0 },
  ],
  [/\b(?:lunch ?(?:break|time|hour)s?|(?:at|over|during) lunch)\b/i, { from: 12, to: 14 }],
  [/\bafternoons?\b/i, { from: 13, to: 18 }],
  [/\b(?:early mornings?|first thing)\b/i, { from: 5, to: 9 }],
  [/\bmornings?\b/i, { from: 6, to: 12 }],
];

/** With no a.m. or p.m., people mean the night: "after 11", "until 2". */
function hourOf(time: string, assumed?: "a" | "p"): number | null {
  if (/^[a-z]/i.test(time)) return /noon/i.test(time) ? 12 : 0;
  const hour = Number.parseInt(time, 10);
  if (hour > 24) return null;
  const stated = /([ap])\.?m/i.exec(time)?.[1]?.toLowerCase();
  if (hour > 12 || (!stated && time.startsWith("0"))) return hour % 24;
  const half = stated ?? assumed ?? (hour > NIGHT_ENDS && hour < 12 ? "p" : "a");
  return (hour % 12) + (half === "p" ? 12 : 0);
}

const span = (from: number | null, to: number | null): Hours | null =>
  from === null || to === null || from === to ? null : { from, to };

function findRange(text: string): Hours | null {
  for (const [, first = "", last = ""] of text.matchAll(RANGE)) {
    if (!IS_CLOCK_TIME.test(first + last)) continue;
    const to = hourOf(last);
    const [morning, evening] = [hourOf(first, "a"), hourOf(first, "p")];
    if (to === null || morning === null || evening === null) continue;
    // "2-4pm" and "11-2am" both mean the shorter of the two spans that they could be.
    const lengthFrom = (from: number) => (to - from + 24) % 24;
    return span(lengthFrom(morning) < lengthFrom(evening) ? morning : evening, to);
  }
  return null;
}

function findHour(text: string, pattern: RegExp, { allowBare = false } = {}): number | null {
  for (const match of text.matchAll(pattern)) {
    const time = match[1] ?? match[2] ?? "";
    const isBareHour = allowBare && !NOT_A_TIME_FOLLOWS.test(text.slice(match.index + match[0].length));
    if (IS_CLOCK_TIME.test(time) || isBareHour) return hourOf(time);
  }
  return null;
}

/** The hours that a line names: "after 11 PM", "22:00–02:00", "on my lunch break". */
export function findHours(line: string): Hours | null {
  const text = line.replace(SPOKEN_MORNING, "am").replace(SPOKEN_EVENING, "pm");
  const after = findHour(text, AFTER, { allowBare: true });
  const before = findHour(text, BEFORE);
  const around = findHour(text, AROUND);
  return (
    findRange(text) ??
    span(after, before ?? NIGHT_ENDS) ??
    span(0, before) ??
    (around === null ? null : span((around + 23) % 24, (around + 2) % 24)) ??
    PARTS_OF_DAY.find(([pattern]) => pattern.test(text))?.[1] ??
    null
  );
}
