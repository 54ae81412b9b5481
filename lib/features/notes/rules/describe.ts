import { formatMoney, moneyOf } from "@/lib/base/money";
import { ENGLISH_MONTHS } from "@/lib/base/months";
import { periodWords } from "@/lib/catalog/rules/period";
import { conditionsOf, cueWords, hoursWords } from "@/lib/catalog/rules/plain-line";
import type { Reading } from "@/lib/catalog/rules/reading";
import { type CategoryNames, subjectNamed } from "@/lib/catalog/rules/subject";
import type { Limit } from "@/lib/catalog/rules/types";
import { describeCoverage } from "../describe";

const AND = new Intl.ListFormat("en");
const ACCOUNTS = { cash: "to spend", savings: "in savings", investment: "invested", debt: "owed" };

const sentence = (...parts: (string | false | null)[]) =>
  `${parts.filter(Boolean).join(" ").replaceAll(" ,", ",")}.`;

/** A name that is only looked for as it stands is put in quotes. */
function inSentence(name: string, categories: CategoryNames): string {
  const subject = subjectNamed(name, categories);
  return subject
    ? subject.is === "shop"
      ? name
      : name.replace(/^\p{Lu}(?=\P{Lu}*$)/u, (first) => first.toLowerCase())
    : `“${name}”`;
}

/** What a rule does, in a short sentence. `limit` is what a limit covers beside the others, or null if it gave way to one. */
export function describeReading(
  reading: Reading,
  limit?: Limit | null,
  categories: CategoryNames = [],
): string {
  const named = (each: string) => inSentence(each, categories);
  const { kind, aim, name, soFar, currency, period, hours, inMonths } = reading;
  const money = (amount: string | null) =>
    amount && formatMoney(moneyOf({ amount, currency }), { trim: true });
  const [sum, rate, subject] = [
    money(reading.amount),
    period && periodWords(period),
    AND.format(reading.subject.map(named)),
  ];
  const when = [
    ...conditionsOf(reading),
    reading.except.length > 0 && `, except ${AND.format(reading.except.map(named))}`,
  ];

  switch (kind) {
    case "limit":
      return [
        sentence(
          `Limits ${name} to ${sum} ${rate}`,
          ...inMonths.map(({ month, amount }) => `, ${money(amount)} in ${ENGLISH_MONTHS[month - 1]}`),
          reading.rollsOver && ", rolling over",
        ),
        limit === null
          ? "Another line’s limit of this name holds instead."
          : limit && sentence(describeCoverage(limit)),
      ]
        .join(" ")
        .trim();
    case "ban":
      return sentence("Pauses", subject || "any purchase", sum && `over ${sum}`, ...when);
    case "wait":
      return sentence("Asks you to wait on", subject || "anything", sum && `over ${sum}`, ...when);
    case "allowance":
      return sentence("Never pauses", subject || "anything", sum && `up to ${sum}`, ...when);
    case "goal":
      if (aim === "cut-back") return sentence("Reminds you that you are cutting back on", subject);
      if (aim === "pursue") return sentence(`Lets through what helps with “${name}”`);
      return sentence(
        aim === "save" ? "You are saving" : "You are paying off",
        sum ?? (aim === "repay" && "a debt"),
        soFar && `, and have ${money(soFar)}`,
      );
    case "trigger":
      return sentence(
        "Watches for",
        AND.format([...cueWords(reading), ...reading.subject.map(named)]) || "shopping",
        hours && hoursWords(hours),
      );
    case "owned":
      return sentence("You already own", AND.format(reading.subject));
    case "income":
      return sentence("You receive", sum, rate);
    case "balance":
      return sentence(sum, ACCOUNTS[reading.account ?? "cash"]);
    case "bill":
      return sentence(`A fixed cost of ${sum}, and no limit`);
  }
}
