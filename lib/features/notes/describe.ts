import { formatMoney, type Money } from "@/lib/base/money";
import { CATEGORY_LABELS } from "@/lib/catalog/categories";
import { formatDays } from "@/lib/catalog/rules/days";
import { formatHours } from "@/lib/catalog/rules/hours";
import { isGeneral } from "@/lib/catalog/rules/topic";
import type { Cue, Goal, Limit, Period, Rule, Topic, Trigger } from "@/lib/catalog/rules/types";

const MAX_NAMED = 5;
const AND = new Intl.ListFormat("en");
const OR = new Intl.ListFormat("en", { type: "disjunction" });
const money = (amount: Money) => formatMoney(amount, { trim: true });

const SCOPES = {
  overall: "all spending",
  everyday: "all but rent and bills",
  discretionary: "all but rent, bills and essentials such as groceries",
};

const AIMS = { save: "Saving", repay: "Paying off", "cut-back": "Cutting back", pursue: "Working on" };
const STANCES = { avoid: "Not buying", wait: "Pause first", allow: "Always fine" };

const CUES: Record<Cue, string> = {
  sale: "sales",
  mood: "mood",
  payday: "payday",
  weekend: "weekends",
  social: "social media",
  drinking: "drinking",
  "free-shipping": "free shipping",
};

const detailed = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(" · ");

function describeTopic({ categories, kinds, words, shops }: Topic, list = AND): string {
  const names = [
    ...categories.map((category) => CATEGORY_LABELS[category].toLowerCase()),
    ...kinds,
    ...words.map((word) => `“${word}”`),
    ...(shops.length > 0 ? [`shops such as “${shops[0]}”`] : []),
  ];
  return list.format(names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED - 1), "more"] : names);
}

/** An exception's words are mostly synonyms, so the first stands for them all. */
const describeExcept = (except: Topic) =>
  !isGeneral(except) && `not ${describeTopic({ ...except, words: except.words.slice(0, 1) }, OR)}`;

/** "$300 a month" */
export function describeRate({ amount, period }: { amount: Money; period: Period }): string {
  return `${money(amount)} a ${period}`;
}

/** "$21 left", "$40 over" */
export function describeLeft({ minor, currency }: Money): string {
  return `${money({ minor: Math.abs(minor), currency })} ${minor < 0 ? "over" : "left"}`;
}

export function describeCoverage({ scope, topic, except }: Limit): string {
  return detailed(
    `Counts ${scope === "topic" ? describeTopic(topic) : SCOPES[scope]}`,
    describeExcept(except),
  );
}

export function describeGoal({ aim, target, saved, topic }: Goal): string {
  const sum = target && (saved ? `${money(saved)} of ${money(target)}` : money(target));
  return detailed(AIMS[aim], sum ?? describeTopic(topic));
}

export function describeRule({ stance, topic, except, over, under, hours, days }: Rule): string {
  return detailed(
    STANCES[stance],
    describeTopic(topic),
    over && `over ${money(over)}`,
    under && `up to ${money(under)}`,
    hours && formatHours(hours),
    formatDays(days),
    describeExcept(except),
  );
}

export function describeTrigger({ hours, cues, topic }: Trigger): string {
  return detailed(
    "Watch for",
    hours && formatHours(hours),
    AND.format(cues.map((cue) => CUES[cue])),
    describeTopic(topic),
  );
}
