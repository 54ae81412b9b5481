// Turns rules into what checkout and budgets weigh. Names are looked up here, so a rule follows the catalog as it grows.
import type { Day } from "@/lib/base/dates";
import { type Money, moneyOf } from "@/lib/base/money";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { mentionedNames } from "./mentions";
import { isNeighbourOf } from "./narrow-things";
import type { DatedReading, Reading } from "./reading";
import { type DraftLimit, relateLimits } from "./relate-limits";
import {
  type CategoryNames,
  isForDependant,
  namesNeeds,
  scopeNamed,
  splitNames,
  topicAgainst,
  topicOf,
} from "./subject";
import { joinTopics, NO_TOPIC } from "./topic";
import type { LimitTerms, Rule, Source, Topic, Understanding } from "./types";

export interface WrittenRule {
  source: Source;
  reading: Reading;
  writtenOn: Day;
  earlier?: DatedReading[];
}

const STANCES = { ban: "avoid", wait: "wait", allowance: "allow" } as const;

const moneyOrNull = (amount: string | null, currency: string) =>
  amount ? moneyOf({ amount, currency }) : null;
const sumOf = ({ amount, currency }: Reading): Money => moneyOf({ amount: amount ?? "0", currency });
const orNull = (numbers: number[]) => (numbers.length > 0 ? numbers : null);

function termsOf({ reading, writtenOn }: DatedReading): LimitTerms {
  const { currency, inMonths, rollsOver, soFar } = reading;
  return {
    writtenOn,
    amount: sumOf(reading),
    inMonths: inMonths.map(({ month, amount }) => ({
      month: month - 1,
      amount: moneyOf({ amount, currency }),
    })),
    rollsOver,
    statedSpent: moneyOrNull(soFar, currency),
  };
}

function toDraftLimit({ source, earlier = [], ...dated }: WrittenRule, more: CategoryNames): DraftLimit {
  const { name, subject, except, period } = dated.reading;
  const label = name ?? "";
  const own = splitNames(label, more);
  // In "Kids (toys, clothes)", the clothes are the kids' and not everyone's.
  const names = subject.length === 0 || own.some(isForDependant) ? own : subject;
  const named = scopeNamed(subject.length === 0 ? label : subject.join(" "));
  return {
    ...source,
    ...termsOf(dated),
    earlier: earlier.map(termsOf),
    label,
    period: period ?? "month",
    named,
    topic: named ? NO_TOPIC : topicOf(names, more),
    except: topicOf(
      except.filter((each) => !namesNeeds(each)),
      more,
    ),
    exceptNames: except,
  };
}

function toRule(source: Source, reading: Reading, stance: Rule["stance"], more: CategoryNames): Rule {
  const { subject, except, amount, currency, hours, weekdays, months, lastDay } = reading;
  const price = moneyOrNull(amount, currency);
  return {
    ...source,
    stance,
    topic: (stance === "allow" ? topicOf : topicAgainst)(subject, more),
    except: topicOf(except, more),
    over: stance === "allow" ? null : price,
    under: stance === "allow" ? price : null,
    hours,
    days: { weekdays: orNull(weekdays), months: orNull(months.map((month) => month - 1)), lastDay },
  };
}

/** One Kindle makes any e-reader a second one, but a freezer is no fridge. */
function topicOwned(name: string): Partial<Topic> {
  const kind = classifyProduct(name)?.kind;
  if (!kind) return {};
  return isNeighbourOf(kind, name) ? topicOf([name]) : { kinds: [kind] };
}

export function understandingOf(rules: WrittenRule[], more: CategoryNames = []): Understanding {
  const all = <T>(kind: Reading["kind"], make: (reading: Reading) => T) =>
    rules
      .filter(({ reading }) => reading.kind === kind)
      .map(({ source, reading }) => ({ ...source, ...make(reading) }));
  const limits = rules.filter(({ reading }) => reading.kind === "limit");
  // A suggestion does not displace an active limit of the same name.
  const activeLast = limits.toSorted((a, b) => Number(!a.source.isSuggested) - Number(!b.source.isSuggested));

  return {
    limits: relateLimits(activeLast.map((rule) => toDraftLimit(rule, more))),
    rules: rules.flatMap(({ source, reading }) => {
      const { kind } = reading;
      return kind === "ban" || kind === "wait" || kind === "allowance"
        ? toRule(source, reading, STANCES[kind], more)
        : [];
    }),
    goals: all("goal", ({ aim, name, subject, amount, soFar, currency }) => ({
      aim: aim ?? "pursue",
      purpose: name ?? subject.join(", "),
      target: moneyOrNull(amount, currency),
      saved: moneyOrNull(soFar, currency),
      topic: name ? topicOf(mentionedNames(name, more), more) : topicAgainst(subject, more),
    })),
    triggers: all("trigger", ({ hours, cues, subject }) => ({
      hours,
      cues,
      topic: topicAgainst(subject, more),
    })),
    belongings: all("owned", ({ subject }) => ({ topic: joinTopics(subject.map(topicOwned)) })),
    income: all("income", (reading) => ({
      label: reading.name ?? "",
      amount: sumOf(reading),
      period: reading.period ?? "month",
    })),
    balances: all("balance", (reading) => ({
      label: reading.name ?? "",
      kind: reading.account ?? "cash",
      amount: sumOf(reading),
    })),
    fixedCosts: all("bill", (reading) => ({
      category: topicOf(mentionedNames(reading.name ?? "")).categories.includes("housing")
        ? ("housing" as const)
        : ("bills" as const),
      amount: sumOf(reading),
    })),
  };
}
