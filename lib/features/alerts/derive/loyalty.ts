import { groupBy } from "@/lib/base/collections";
import { formatCount } from "@/lib/base/counts";
import { daysBetween, formatDay } from "@/lib/base/dates";
import { programOf } from "@/lib/catalog/loyalty/programs";
import type { Card } from "@/lib/features/loyalty/contract";
import type { AlertAnswer } from "@/lib/platform/db/generated/client";
import type { Finding } from "../finding";
import type { Records } from "../records";

type Wallet = Pick<Records, "cards" | "today">;

/** Nearest first. */
const NOTICE_DAYS = [14, 60];
const NOTICE_SUFFIX = /(?<=^(?:points|credit):.+):\d+$/;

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
function expiringPoints({ cards, today }: Wallet): Finding[] {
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

/** The key leaves out the name, which a reminder may word more fully. */
function expiringCredits({ cards }: Wallet): Finding[] {
  return cards
    .filter(({ status }) => status === "confirmed")
    .flatMap(({ id, programName, credits }) =>
      [...groupBy(credits, ({ expiresOn }) => expiresOn)].map(([day, own]) => ({
        key: `credit:${id}:${day}`,
        kind: "credit_expiring",
        text: `${programName}: use your ${own.map(({ name }) => name).join(" and ")} by ${formatDay(day)}.`,
        evidence: ["The program's mail gives this date. Keepsake cannot see what you have used."],
        nextStep: "Book soon, and check whether the trip itself must be over by then.",
        stake: null,
        dueDate: day,
        memoryIds: [],
        link: "/cards",
      })),
    );
}

export const loyaltyDeadlines = (wallet: Wallet): Finding[] => [
  ...expiringPoints(wallet),
  ...expiringCredits(wallet),
];

/** Each notice has its own key, so that dismissing the first does not silence the second. Settling it does. */
export const loyaltyAlerts = (wallet: Wallet): Finding[] =>
  loyaltyDeadlines(wallet).flatMap((finding) => {
    const notice = NOTICE_DAYS.find(
      (days) => finding.dueDate && daysBetween(wallet.today, finding.dueDate) <= days,
    );
    return notice ? { ...finding, key: `${finding.key}:${notice}` } : [];
  });

/** Whether the user settled another notice of this deadline: "I used it" at 60 days holds at 14. */
export function isSettledEarlier({ key }: Finding, answers: Pick<AlertAnswer, "key" | "status">[]): boolean {
  const deadline = key.replace(NOTICE_SUFFIX, "");
  return answers.some(
    (answer) =>
      answer.status === "settled" && answer.key !== key && answer.key.replace(NOTICE_SUFFIX, "") === deadline,
  );
}
