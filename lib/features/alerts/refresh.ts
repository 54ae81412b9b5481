import { isDeepStrictEqual } from "node:util";
import { addDays, type Day, dayIn, fromDbDate, toDbDate } from "@/lib/base/dates";
import { db, type Tx, transaction } from "@/lib/platform/db";
import type { AlertAnswer, AlertStatus } from "@/lib/platform/db/generated/client";
import { getUser } from "@/lib/platform/users";
import { QUESTION_KINDS } from "./contract";
import { deriveAlerts } from "./derive";
import { isSettledEarlier } from "./derive/loyalty";
import { type Finding, findingSchema } from "./finding";
import { loadRecords } from "./load-records";
import { REACH, type Records } from "./records";
import { recoveredBy } from "./recovered";

export function statusOf(
  isFound: boolean,
  answer: Pick<AlertAnswer, "status" | "until"> | undefined,
  today: Day,
): AlertStatus {
  if (answer && answer.status !== "snoozed") return answer.status;
  if (!isFound) return "closed";
  return answer?.until && fromDbDate(answer.until) > today ? "snoozed" : "open";
}

const isQuestion = ({ kind }: Finding) => QUESTION_KINDS.some((question) => question === kind);

async function store(
  tx: Tx,
  userId: string,
  findings: Finding[],
  { today, payments }: Records,
): Promise<void> {
  const where = { userId };
  const oldest = addDays(today, -REACH.refund);
  const answered = await tx.alertAnswer.findMany({ where });
  const answers = new Map(answered.map((answer) => [answer.key, answer]));
  // By way of JSON, as they are stored, so that an unchanged one compares equal.
  const found = new Map(
    findings
      .filter((finding) => !isSettledEarlier(finding, answered))
      .map((finding) => [finding.key, findingSchema.parse(JSON.parse(JSON.stringify(finding)))]),
  );
  await tx.alert.createMany({
    data: [...found.values()].map((finding) => {
      const { key, kind, purchaseId, documentId, stake } = finding;
      const status = statusOf(true, answers.get(key), today);
      return {
        userId,
        key,
        kind,
        status,
        finding,
        purchaseId,
        documentId,
        raisedOn: toDbDate(today),
        stakeMinor: stake?.minor ?? 0,
      };
    }),
    skipDuplicates: true,
  });
  const rows = await tx.alert.findMany({
    where: {
      userId,
      OR: [
        { raisedOn: { gte: toDbDate(oldest) } },
        { status: { in: ["open", "snoozed"] } },
        { key: { in: [...found.keys()] } },
      ],
    },
  });
  const alerts = rows.map((row) => ({
    row,
    finding: found.get(row.key) ?? findingSchema.parse(row.finding),
    raisedOn: fromDbDate(row.raisedOn),
    stakeMinor: Number(row.stakeMinor),
    status: statusOf(found.has(row.key), answers.get(row.key), today),
  }));
  const recovered = recoveredBy(
    alerts.filter(({ finding, status }) => !isQuestion(finding) && status !== "dismissed"),
    payments,
  );
  for (const alert of alerts) {
    const { row, finding, status, raisedOn } = alert;
    const recoveredMinor = raisedOn < oldest ? row.recoveredMinor : BigInt(recovered.get(alert) ?? 0);
    if (
      status !== row.status ||
      recoveredMinor !== row.recoveredMinor ||
      !isDeepStrictEqual(finding, row.finding)
    )
      await tx.alert.update({ where: { id: row.id }, data: { status, finding, recoveredMinor } });
  }
  await tx.alert.deleteMany({
    where: { userId, status: "closed", recoveredMinor: 0, raisedOn: { lt: toDbDate(oldest) } },
  });
  const checkedOn = toDbDate(today);
  await tx.alertSettings.upsert({ where, create: { userId, checkedOn }, update: { checkedOn } });
}

/** Works the alerts out again. While memories are behind the records it waits, and is called when they catch up. */
export async function refreshAlerts(userId: string): Promise<void> {
  const user = await getUser(userId);
  const edition = async (tx: Tx) =>
    (await tx.staleDays.findUnique({ where: { userId } })) ?? { from: null, changes: 0 };
  const before = await edition(db());
  if (before.from) return;
  const records = await loadRecords(user, dayIn(user.timeZone));
  const findings = deriveAlerts(records);
  await transaction(userId, async (tx) => {
    if ((await edition(tx)).changes === before.changes) await store(tx, userId, findings, records);
  });
}

/** For those whose day has changed since their alerts were last worked out. */
export async function refreshDueAlerts(): Promise<void> {
  const checked = await db().alertSettings.findMany({
    select: { userId: true, checkedOn: true, user: { select: { timeZone: true } } },
  });
  for (const { userId, checkedOn, user } of checked)
    if (!checkedOn || fromDbDate(checkedOn) !== dayIn(user.timeZone)) await refreshAlerts(userId);
}

export async function deleteAllAlerts(tx: Tx, userId: string): Promise<void> {
  const where = { userId };
  await tx.alert.deleteMany({ where });
  await tx.alertAnswer.deleteMany({ where });
  await tx.subscriptionChoice.deleteMany({ where: { userId, chargedOn: null } });
}
