// Findings in words: neutral sentences that name the note they came from. Nothing reads these back.

import { formatDay } from "@/lib/base/dates";
import type { Money } from "@/lib/base/money";
import { CATEGORY_LABELS } from "@/lib/catalog/categories";
import { formatHour } from "@/lib/catalog/rules/hours";
import type { Source } from "@/lib/catalog/rules/types";
import type { PastItem } from "./facts";
import { type Caveats, type Fact, kindOf, type LimitFact } from "./finding";
import { clip, money } from "./wording";

const QUOTE_LENGTH = 140;
const NAME_LENGTH = 70;
const PILES = { cut: "Cut", need: "Need", want: "Want" };
const CAUSES = { hour: "The hour", sale: "The sale", kind: "This kind of purchase", weekend: "The weekend" };

const quote = ({ text }: Source) => `“${clip(text.replace(/[.!]$/, ""), QUOTE_LENGTH)}”`;

const percentOf = (part: Money, whole: Money) => `${Math.round((part.minor / whole.minor) * 100)}%`;

/** What follows "You": "bought a kettle from Target on Mar 4, 2026 for $30". */
function describe({ name, merchant, day, price, isItemised }: PastItem): string {
  const [what, when] = [clip(name, NAME_LENGTH), formatDay(day)];
  if (!isItemised && price) return `paid ${money(price)} on ${when} (${what})`;
  const where = name.includes(merchant) ? "" : ` from ${clip(merchant, NAME_LENGTH)}`;
  return `bought ${what}${where} on ${when}${price ? ` for ${money(price)}` : ""}`;
}

function inBrackets({ staleSince, hasUnimportedCard, otherCurrencies }: Caveats): string {
  const caveats = [
    staleSince && `bank data may be stale: it ends on ${formatDay(staleSince)}`,
    hasUnimportedCard && "payments go to a card that was never imported",
    otherCurrencies.length > 0 && `not counting ${otherCurrencies.map(money).join(" and ")}`,
  ].filter(Boolean);
  return caveats.length > 0 ? ` (${caveats.join("; ")})` : "";
}

function effectOf({ status: { left }, cost, isEstimate, isPartOfCart }: LimitFact): string {
  if (cost.currency !== left.currency) return `this is priced in ${cost.currency}`;
  const subject = isPartOfCart ? "the items that count toward it cost" : "this costs";
  if (isEstimate) return `${subject} about ${money(cost)}`;
  const excess = { ...cost, minor: cost.minor - left.minor };
  return `${subject} ${money(cost)}${excess.minor > 0 && left.minor > 0 ? `, which is ${money(excess)} more` : ""}`;
}

function aboutLimit(fact: LimitFact): string {
  const { limit, left } = fact.status;
  const standing =
    left.minor < 0 ? `is already ${money({ ...left, minor: -left.minor })} over` : `has ${money(left)} left`;
  const period = limit.period === "day" ? "today" : `this ${limit.period}`;
  const name = `${money(limit.amount)} ${limit.label} limit in ${limit.note}`;
  return `Your ${name} ${standing} ${period}, and ${effectOf(fact)}${inBrackets(fact.caveats)}.`;
}

function statementOf(fact: Fact): string {
  switch (fact.type) {
    case "limit":
      return aboutLimit(fact);
    case "rule":
      return `Your rule in ${fact.source.note} applies: ${quote(fact.source)}.`;
    case "allowance":
      return `Your rule in ${fact.source.note} allows it: ${quote(fact.source)}.`;
    case "againstGoal":
      return `This goes against your goal in ${fact.source.note}: ${quote(fact.source)}.`;
    case "forGoal":
      return `This serves your goal in ${fact.source.note}: ${quote(fact.source)}.`;
    case "ownedInNotes":
      return `You already own something of this kind: ${fact.source.note} says ${quote(fact.source)}.`;
    case "snippet":
      return `${fact.source.note} says ${quote(fact.source)}.`;
    case "trigger": {
      const cause =
        CAUSES[fact.cause] +
        (fact.cause === "hour" && fact.hour !== null ? ` (${formatHour(fact.hour)})` : "");
      return `${cause} matches a trigger in ${fact.source.note}: ${quote(fact.source)}.`;
    }
    case "gambling":
      return `This ${money(fact.cost)} is for gambling, which has no limit of its own in Budget.md.`;
    case "unbudgeted":
      return `This costs ${money(fact.cost)}, and no limit in Budget.md covers it.`;
    case "supply":
      return `At ${money(fact.cost)}, this looks like an everyday supply.`;
    case "upkeep":
      return `At ${money(fact.cost)}, this looks like everyday upkeep.`;
    case "essential":
      return `At ${money(fact.cost)}, this is an everyday essential (${fact.product.kind}, ${CATEGORY_LABELS[fact.product.category]}).`;
    case "essentialsInCart":
      return "The cart's everyday essentials are not held against it.";
    case "cash": {
      const share = fact.cost.minor > fact.cash.minor ? "more than" : `${percentOf(fact.cost, fact.cash)} of`;
      return `${money(fact.cost)} is ${share} the ${money(fact.cash)} that ${fact.source.note} gives for ${fact.accounts.join(" and ")}.`;
    }
    case "income":
      return `${money(fact.cost)} is ${percentOf(fact.cost, fact.income)} of your monthly income in ${fact.source.note} (${money(fact.income)}).`;
    case "savingGoal":
      return `The same ${money(fact.cost)} could go toward ${quote(fact.source)} in ${fact.source.note}.`;
    case "debt":
      return `The same ${money(fact.cost)} could go toward the ${money(fact.debt.amount)} owed in ${fact.debt.note} (${fact.debt.label}).`;
    case "owned": {
      const { item, productKind } = fact;
      if (!item.isItemised) return `You ${describe(item)}, which may have been something of this kind.`;
      const saysKind = clip(item.name, NAME_LENGTH).toLowerCase().includes(productKind.toLowerCase());
      return `You already own something of this kind${saysKind ? "" : ` (${productKind})`}: you ${describe(item)}.`;
    }
    case "bought":
      return `You ${describe(fact.item)}.`;
    case "returned":
      return `You ${describe(fact.item)}, and returned it (refunded on ${formatDay(fact.returnedOn)}).`;
    case "sorted": {
      const count =
        fact.outOf === 1 ? "a similar purchase" : `${fact.count} of ${fact.outOf} similar purchases`;
      return `You sorted ${count} into ${PILES[fact.pile]} (${clip(fact.example.name, NAME_LENGTH)}).`;
    }
    case "membership":
      return `Your ${fact.program} number is ${fact.number}${fact.tier ? ` (${fact.tier})` : ""}.`;
  }
}

/** A past purchase is true whatever it resembles. A guess about a note or a limit has to say that it is one. */
export function sentenceOf(fact: Fact & { isGuess?: boolean }): string {
  const statement = statementOf(fact);
  return fact.isGuess && kindOf(fact) !== "purchase" ? `A guess from the title: ${statement}` : statement;
}
