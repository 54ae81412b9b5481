// A card's balance and dates are derived from all its reports, so the order in which mail is read cannot matter.
import { addMonths, type Day, laterOf } from "@/lib/base/dates";
import { fold } from "@/lib/base/text";
import { isSameNumber, isSameTier, programOf } from "@/lib/catalog/loyalty/programs";
import type { Credit, Report } from "@/lib/readers/loyalty/report";
import type { Points } from "./contract";

export interface DatedReport extends Report {
  day: Day;
  /** Null once the mail is deleted. */
  source: { emailId: string; subject: string } | null;
}

export interface PointsHolder {
  brand: string;
  tier: string | null;
  typedBalance: { balance: number; date: Day } | null;
  typedExpiry: Day | null;
}

interface Sibling {
  brand: string;
  membershipNumber: string;
  status: string;
}

type Expiry = Pick<Points, "pointsExpireOn" | "pointsExpirySource">;

/** The one card of a brand that a report can be about. */
export function cardOfReport<Card extends Sibling>(cards: Card[], { ending }: Report): Card | undefined {
  const fitting = cards.filter(({ brand, membershipNumber, status }) =>
    ending === null
      ? status === "confirmed"
      : membershipNumber.endsWith(ending) || isSameNumber(brand, membershipNumber, ending),
  );
  const kept = fitting.filter(({ status }) => status !== "rejected");
  return kept.length === 1 ? kept[0] : undefined;
}

/** The earliest day that the program's rule allows. Mail shows only some activity, so the real one may be later. */
function estimate({ brand, tier }: PointsHolder, activeOn: Day | null): Day | null {
  const rule = programOf(brand)?.expiry;
  if (rule?.type !== "idle" || !activeOn) return null;
  if (rule.exemptTiers?.some((exempt) => isSameTier(exempt, tier))) return null;
  return laterOf(addMonths(activeOn, rule.months), rule.notBefore ?? activeOn);
}

function expiryInMail(
  card: PointsHolder,
  reports: DatedReport[],
  activeOn: Day | null,
  heldOn: Day | null,
): Expiry {
  const rule = programOf(card.brand)?.expiry;
  const stated = rule?.type === "never" ? undefined : reports.find(({ expiresOn }) => expiresOn);
  const estimated = estimate(card, activeOn);
  // Points that were still there after a day did not lapse on it.
  const stands = (day?: Day | null): day is Day => Boolean(day && (!heldOn || day >= heldOn));
  const isRestarted = rule?.type === "idle" && stated && activeOn && activeOn > stated.day;
  if (stands(stated?.expiresOn) && !(isRestarted && (!estimated || estimated > stated.expiresOn)))
    return { pointsExpireOn: stated.expiresOn, pointsExpirySource: "mail" };
  return stands(estimated)
    ? { pointsExpireOn: estimated, pointsExpirySource: "estimate" }
    : { pointsExpireOn: null, pointsExpirySource: null };
}

/** A reminder repeats a credit, perhaps without its sum. */
function openCredits(reports: DatedReport[], today: Day): Credit[] {
  const open = reports
    .flatMap(({ credits }) => credits)
    .filter(({ expiresOn }) => expiresOn >= today)
    .sort((a, b) => a.expiresOn.localeCompare(b.expiresOn) || b.name.length - a.name.length);
  const repeats = (credit: Credit, other: Credit) =>
    other.expiresOn === credit.expiresOn && fold(other.name).includes(fold(credit.name));
  return open.filter((credit, index) => !open.slice(0, index).some((other) => repeats(credit, other)));
}

/** `reports` are the card's own, newest first. */
export function pointsOf(card: PointsHolder, reports: DatedReport[], today: Day): Points {
  const { typedBalance, typedExpiry } = card;
  const report = reports.find(({ balance }) => balance !== null);
  const stated = report && report.balance !== null ? { balance: report.balance, date: report.day } : null;
  const shown = typedBalance ?? stated;
  const source = typedBalance ? null : report?.source;
  const isNewer =
    typedBalance && stated && stated.date > typedBalance.date && stated.balance !== typedBalance.balance;

  const lastActivityOn =
    reports
      .flatMap(({ activeOn }) => activeOn ?? [])
      .sort()
      .at(-1) ?? null;
  const latest = isNewer ? stated : shown;
  const inMail = expiryInMail(card, reports, lastActivityOn, latest?.balance ? latest.date : null);
  // Once a typed day has passed, a later one from mail must not go unwatched.
  const isOutlived = typedExpiry && typedExpiry < today && (inMail.pointsExpireOn ?? "") >= today;
  return {
    balance: shown?.balance ?? null,
    balanceUnit: programOf(card.brand)?.unit ?? "points",
    balanceDate: shown?.date ?? null,
    isBalanceTyped: typedBalance !== null,
    balanceSourceEmailId: source?.emailId ?? null,
    balanceSourceSubject: source?.subject ?? null,
    newerBalance: isNewer ? stated : null,
    ...(typedExpiry && !isOutlived ? { pointsExpireOn: typedExpiry, pointsExpirySource: "you" } : inMail),
    lastActivityOn,
    credits: openCredits(reports, today),
  };
}
