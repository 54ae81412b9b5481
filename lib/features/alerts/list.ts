import { addDays, type Day, dayIn, daysBetween, fromDbDate } from "@/lib/base/dates";
import { type Money, roughDollars, sumByCurrency, toDecimal } from "@/lib/base/money";
import { db } from "@/lib/platform/db";
import { type AlertStatus, Prisma, type Alert as Row } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { type Alert, OLD_AFTER_DAYS, QUESTION_KINDS } from "./contract";
import { isSettledEarlier, loyaltyDeadlines } from "./derive/loyalty";
import { comingCharges } from "./derive/plans";
import { openReturnWindows } from "./derive/returns";
import { type Finding, findingSchema } from "./finding";
import { loadRecords } from "./load-records";

const URGENT_DAYS = 7;
const MOST_LISTED = 500;
const NEVER = "9999-12-31";

function linkOf({ link, memoryIds: [memoryId], purchaseId, documentId }: Finding): string | null {
  if (link) return link;
  if (memoryId) return `/memories?memory=${memoryId}`;
  if (purchaseId) return `/purchases?purchase=${purchaseId}`;
  return documentId ? `/purchases?mail=${documentId}` : null;
}

function toView({ id, status, raisedOn, recoveredMinor }: Row, finding: Finding): Alert {
  const { kind, text, evidence, nextStep, stake, dueDate } = finding;
  return {
    ...{ id, kind, status, text, evidence, nextStep, dueDate },
    amount: stake && toDecimal(stake.minor, stake.currency),
    currency: stake?.currency ?? null,
    raisedOn: fromDbDate(raisedOn),
    memoryId: finding.memoryIds[0] ?? null,
    link: linkOf(finding),
    message: finding.message ?? null,
    recovered: stake && recoveredMinor > 0 ? toDecimal(recoveredMinor, stake.currency) : null,
  };
}

/** What runs out within days comes first, and then the most money, and then the soonest. */
async function listWhere(userId: string, where: Prisma.AlertWhereInput): Promise<Alert[]> {
  const rows = await db().alert.findMany({
    where: { ...where, userId },
    orderBy: { id: "desc" },
    take: MOST_LISTED,
  });
  if (rows.length === 0) return [];
  const today = dayIn((await getUser(userId)).timeZone);
  const isUrgent = ({ dueDate }: Finding) =>
    dueDate !== null && dueDate >= today && daysBetween(today, dueDate) <= URGENT_DAYS;
  const dollarsOf = ({ stake }: Finding) => (stake && roughDollars(stake)) ?? 0;
  return rows
    .map((row) => ({ row, finding: findingSchema.parse(row.finding) }))
    .sort(
      ({ finding: a }, { finding: b }) =>
        Number(isUrgent(b)) - Number(isUrgent(a)) ||
        dollarsOf(b) - dollarsOf(a) ||
        (a.dueDate ?? NEVER).localeCompare(b.dueDate ?? NEVER),
    )
    .map(({ row, finding }) => toView(row, finding));
}

export const listAlerts = (userId: string, status: AlertStatus = "open"): Promise<Alert[]> =>
  listWhere(userId, { status, kind: { notIn: [...QUESTION_KINDS] } });

export const countAlerts = (userId: string): Promise<number> =>
  db().alert.count({ where: { userId, status: "open", kind: { notIn: [...QUESTION_KINDS] } } });

export const listAlertQuestions = (userId: string): Promise<Alert[]> =>
  listWhere(userId, { status: "open", kind: { in: [...QUESTION_KINDS] } });

/** Those that the user answered, and those that brought money back. */
export const listPastAlerts = (userId: string): Promise<Alert[]> =>
  listWhere(userId, {
    kind: { notIn: [...QUESTION_KINDS] },
    OR: [
      { status: { in: ["snoozed", "settled", "dismissed"] } },
      { status: "closed", recoveredMinor: { gt: 0 } },
    ],
  });

/** In UTC, so that the count needs no look at the user and still agrees with the page. */
const oldBefore = (): Day => addDays(dayIn("UTC"), -OLD_AFTER_DAYS);

export const isOld = ({ dueDate }: Alert): boolean => dueDate !== null && dueDate < oldBefore();

export const alertNeedsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT CASE WHEN finding->>'dueDate' < ${oldBefore()} THEN 'old alerts' ELSE id END
  FROM "Alert" WHERE "userId" = ${userId} AND status = 'open'`;

export async function gotBack(userId: string): Promise<Money[]> {
  const rows = await db().alert.findMany({ where: { userId, recoveredMinor: { gt: 0 } } });
  return sumByCurrency(
    rows.map(({ finding, recoveredMinor }) => ({
      currency: findingSchema.parse(finding).stake?.currency ?? "",
      minor: Number(recoveredMinor),
    })),
  );
}

export interface Deadline {
  /** The same for one deadline each time. */
  key: string;
  kind: Alert["kind"];
  day: Day;
  text: string;
}

/** Every return window, trial, stated renewal and expiry of points or a credit that lies ahead, whether or not it is near enough for an alert. */
export async function listDeadlines(userId: string): Promise<Deadline[]> {
  const user = await getUser(userId);
  const records = await loadRecords(user, dayIn(user.timeZone));
  const answered = await db().alertAnswer.findMany({ where: { userId, status: { not: "snoozed" } } });
  return [...openReturnWindows(records), ...comingCharges(records), ...loyaltyDeadlines(records)]
    .filter((finding) => !isSettledEarlier(finding, answered))
    .filter(({ key }) => !answered.some((answer) => answer.key === key))
    .flatMap(({ key, kind, dueDate, text }) => (dueDate ? { key, kind, day: dueDate, text } : []));
}
