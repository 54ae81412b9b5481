import { formatCount } from "@/lib/base/counts";
import { daysBetween, formatDay } from "@/lib/base/dates";
import { programOf } from "@/lib/catalog/loyalty/programs";
import type { Card } from "@/lib/features/loyalty/contract";
import type { Finding } from "../finding";
import type { Records } from "../records";

/** Nearest first. */
const NOTICE_DAYS = [14, 60];

function howToKeep({ brand, balanceUnit }: Card): string {
  const rule = programOf(brand)?.expiry;
  if (rule?.type === "fixed")
    return `Spend them before then. Earning more ${balanceUnit} does not extend them.`;
  if (rule?.type !== "idle") return "Spend them before then, or ask the program what extends them.";
  const action = rule.keptBy ?? `Earn or spend any ${balanceUnit}`;
  return `${action} before then to keep them all for another ${rule.months} months.`;
}

function whyThisDay({ pointsExpirySource, lastActivityOn }: Card): string {
  if (pointsExpirySource === "you") return "You set this date.";
  if (pointsExpirySource === "mail" || !lastActivityOn) return "The program's mail gives this date.";
  return `This is an estimate from the last activity in your mail, on ${formatDay(lastActivityOn)}. The real date may be later.`;
}

/** Every day ahead on which a card's points lapse. */
export function expiringPoints({ cards, today }: Pick<Records, "cards" | "today">): Finding[] {
  return cards.flatMap((card) => {
    const { id, status, programName, balance, balanceUnit, balanceDate, pointsExpireOn: day } = card;
    if (status !== "confirmed" || !day || day < today || (card.newerBalance ?? card).balance === 0) return [];
    const when = card.pointsExpirySource === "estimate" ? "may expire as early as" : "expire on";
    const held =
      balance && balanceDate ? [`You had ${formatCount(balance)} on ${formatDay(balanceDate)}.`] : [];
    return {
      key: `points:${id}:${day}`,
      kind: "points_expiring",
      text: `${programName} ${balanceUnit} ${when} ${formatDay(day)}.`,
      evidence: [...held, whyThisDay(card)],
      nextStep: howToKeep(card),
      stake: null,
      dueDate: day,
      memoryIds: [],
      link: "/cards",
    };
  });
}

/** Each notice has its own key, so that an answer to the first does not silence the second. */
export const pointsAlerts = (records: Pick<Records, "cards" | "today">): Finding[] =>
  expiringPoints(records).flatMap((finding) => {
    const notice = NOTICE_DAYS.find(
      (days) => finding.dueDate && daysBetween(records.today, finding.dueDate) <= days,
    );
    return notice ? { ...finding, key: `${finding.key}:${notice}` } : [];
  });
