// Writes a rule in its plain form. The notes reader reads each of these lines back as the same rule.
import { formatDay } from "@/lib/base/dates";
import { formatMoney, moneyOf } from "@/lib/base/money";
import { ENGLISH_MONTHS } from "@/lib/base/months";
import { WEEKDAYS } from "./days";
import { formatHour, NIGHT_ENDS } from "./hours";
import type { NoteName } from "./names";
import { periodWords } from "./period";
import type { Reading } from "./reading";
import { CUE_NAMES } from "./subject-words";
import { sumNamed } from "./sum-names";
import type { Hours } from "./types";

const AND = new Intl.ListFormat("en-GB");

/** Where the starter notes keep each kind of rule. */
export function homeOf({ kind, aim, account }: Reading): { note: NoteName; heading: string } {
  const homes: Record<Reading["kind"], [NoteName, string]> = {
    limit: ["Budget.md", "Limits"],
    bill: ["Budget.md", "Fixed costs"],
    ban: ["Goals.md", "Rules"],
    wait: ["Goals.md", "Rules"],
    allowance: ["Goals.md", "Rules"],
    goal: ["Goals.md", aim === "pursue" ? "Working on" : aim === "cut-back" ? "Rules" : "Saving for"],
    trigger: ["Behavior.md", "Triggers"],
    owned: ["State.md", "Things I own"],
    income: ["State.md", "Income"],
    balance: ["State.md", account === "debt" ? "Debts" : "Accounts"],
  };
  const [note, heading] = homes[kind];
  return { note, heading };
}

/** A sign that several currencies share stands for the user's own, so any other is written by its code. */
export function plainSum(amount: string, currency: string, home: string): string {
  const formatted = formatMoney(moneyOf({ amount, currency }), { trim: true }).replace(
    /(?<=^-?)[A-Z]{1,2}(?=[$¥])/,
    "",
  );
  const isClear = /^-?[€£]/.test(formatted) || (currency === home && /^-?[$¥₹]/.test(formatted));
  return isClear ? formatted : `${Number(amount)} ${currency}`;
}

export function hoursWords({ from, to }: Hours): string {
  const time = (hour: number) => formatHour(hour).replaceAll(".", "");
  return to === NIGHT_ENDS ? `after ${time(from)}` : `between ${time(from)} and ${time(to)}`;
}

function weekdayWords(weekdays: number[]): string {
  const named = { "0,6": "weekends", "1,2,3,4,5": "weekdays" }[weekdays.join()];
  return named ?? AND.format(weekdays.map((day) => `${WEEKDAYS[day]}s`));
}

/** "after 10 pm", "on weekends", "through Feb 28, 2027" */
export function conditionsOf({ hours, weekdays, months, lastDay }: Reading): string[] {
  return [
    hours && hoursWords(hours),
    weekdays.length > 0 && `on ${weekdayWords(weekdays)}`,
    months.length > 0 && `in ${AND.format(months.map((month) => ENGLISH_MONTHS[month - 1] ?? ""))}`,
    lastDay && `through ${formatDay(lastDay)}`,
  ].filter((words) => typeof words === "string");
}

export const cueWords = ({ cues }: Reading): string[] =>
  cues.map((cue) => CUE_NAMES[cue].split(",")[0] ?? cue);

interface Style {
  /** The user's currency. */
  home: string;
  /** A name that the catalog does not know acts only in quotes. */
  isQuoted: (name: string) => boolean;
}

export function plainLine(reading: Reading, { home, isQuoted }: Style): string {
  const { kind, aim, account, amount, soFar, currency, period, hours } = reading;
  const write = (name: string) => (isQuoted(name) ? `"${name.replace(/["“”]/g, "")}"` : name);
  const money = (decimal: string | null) => decimal && plainSum(decimal, currency, home);
  const join = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(" ").replaceAll(" ,", ",");
  const [name, subject] = [write(reading.name ?? ""), AND.format(reading.subject.map(write))];
  const except = reading.except.length > 0 && `, except ${AND.format(reading.except.map(write))}`;
  const [sum, rate, conditions] = [money(amount), period && periodWords(period), conditionsOf(reading)];
  const over = sum && `over ${sum}`;
  const saved = soFar && `(${money(soFar)} saved)`;

  switch (kind) {
    case "limit":
      return join(
        `${name}${subject && ` (${subject})`}:`,
        sum,
        rate,
        ...reading.inMonths.map((other) => `, ${money(other.amount)} in ${ENGLISH_MONTHS[other.month - 1]}`),
        reading.rollsOver && ", rolls over",
        soFar && `, spent ${money(soFar)}`,
        except,
      );
    case "ban":
      return join(subject ? `No buying ${subject}` : "No shopping", over, ...conditions, except);
    case "wait":
      return join(
        over ? "Sleep on" : "Wait before buying",
        subject || "anything",
        over,
        ...conditions,
        except,
      );
    case "allowance": {
      const line = join(
        subject || "anything",
        sum && `up to ${sum}`,
        /s"?$| and /.test(subject) ? "are" : "is",
        "always fine",
        ...conditions,
        except,
      );
      return line.replace(/^./, (first) => first.toUpperCase());
    }
    case "goal":
      if (aim === "cut-back") return `Cut back on ${subject}`;
      if (aim === "pursue") return `Working on: ${name}`;
      if (aim === "save") return join("Save", sum, reading.name && `for ${name}`, saved);
      return join("Pay off", sum, reading.name && (sum ? `on ${name}` : name), saved);
    case "trigger":
      return join(
        "Watch for",
        AND.format([...cueWords(reading), ...reading.subject.map(write)]) || "shopping",
        hours && hoursWords(hours),
      );
    case "owned":
      return `I own ${subject}`;
    case "balance":
      if (sumNamed(reading.name ?? "") === account && !name.startsWith('"')) return `${name}: ${sum}`;
      if (account === "debt") return `I owe ${sum} on ${name}`;
      return `I have ${sum} in ${{ cash: "checking", savings: "savings", investment: "investments" }[account ?? "cash"]} at ${name}`;
    default:
      return join(`${name}:`, sum, rate);
  }
}
