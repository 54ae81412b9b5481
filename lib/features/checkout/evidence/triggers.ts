import { toDbDate } from "@/lib/base/dates";
import { withinHours } from "@/lib/catalog/rules/hours";
import type { Trigger } from "@/lib/catalog/rules/types";
import { closenessOf } from "./closeness";
import type { Facts, Line, Purchase } from "./facts";
import type { Finding } from "./finding";
import { PRICE, sizeOf } from "./price-scale";
import { sumOf } from "./wording";

const ON_SALE =
  /\b(?:sale|deals?|clearance|discount(?:ed)?|limited[- ](?:time|edition|drop|offer)|today only|black friday|cyber monday|prime day|doorbuster|last chance|ends (?:in|tonight|soon)|only \d{1,2} left)\b|\d ?% off/i;
const WEEKEND_DAYS = [0, 6];

type Match = { cause: Extract<Finding, { type: "trigger" }>["cause"]; isClear: boolean };

/** What about this purchase sets the trigger off. Moods and paydays cannot be seen from here. */
function causeOf({ hours, cues, topic }: Trigger, lines: Line[], purchase: Purchase): Match | null {
  const matches = lines.flatMap((line) => closenessOf(topic, line, purchase) ?? []);
  if (hours && purchase.hour !== null && withinHours(hours, purchase.hour))
    return { cause: "hour", isClear: true };
  if (cues.includes("sale") && ON_SALE.test(purchase.title)) return { cause: "sale", isClear: true };
  // A shop that sells everything says little about an ordinary order from it.
  const isTelling =
    matches.some((closeness) => closeness !== "marketplace") || sizeOf(purchase.total) >= PRICE.sizeable;
  if (matches.length > 0) return { cause: "kind", isClear: !hours && isTelling };
  const isWeekend = WEEKEND_DAYS.includes(toDbDate(purchase.day).getUTCDay());
  return cues.includes("weekend") && isWeekend && !hours ? { cause: "weekend", isClear: false } : null;
}

export function findTriggers(lines: Line[], { notes, purchase }: Facts): Finding[] {
  if (lines.length === 0) return [];
  const temptations = lines.filter(({ product }) => product?.category !== "health");
  const matters = sizeOf(sumOf(temptations, purchase.total.currency)) >= PRICE.small;
  return notes.triggers.flatMap((trigger) => {
    const found = causeOf(trigger, lines, purchase);
    if (!found) return [];
    const signal = found.isClear && matters ? "trigger" : "faintTrigger";
    return { type: "trigger", signal, source: trigger, cause: found.cause, hour: purchase.hour };
  });
}
