import { groupBy } from "@/lib/base/collections";
import { viewsOf } from "@/lib/features/memories";
import { Prisma } from "@/lib/platform/db/generated/client";
import { PARK_HOURS } from "./contract";
import { listWithLines } from "./decisions";
import { standingSql } from "./outcomes/standing";
import { narrowed } from "./outcomes/view";

export type CheckoutNeeds = Awaited<ReturnType<typeof listCheckoutNeeds>>;

const dueSql = (userId: string) => Prisma.sql`
  ${standingSql(userId, "parked")} AND l."decidedAt" <= now() - make_interval(hours => ${PARK_HOURS}::int)`;

const chargedSql = (userId: string) =>
  Prisma.sql`${standingSql(userId, "skipped")} AND l."chargeId" IS NOT NULL`;

/** One question for each charge, about the skipped lines of one decision. */
async function listCharged(userId: string) {
  const questions = (await listWithLines(userId, chargedSql(userId))).flatMap((decision) =>
    [...groupBy(decision.lines, ({ chargeId }) => chargeId ?? "").keys()].map((chargeId) => ({
      chargeId,
      decision: narrowed(decision, (line) => line.chargeId === chargeId),
    })),
  );
  if (questions.length === 0) return [];
  const charges = await viewsOf(
    userId,
    questions.map(({ chargeId }) => chargeId),
  );
  return questions.flatMap(({ chargeId, decision }) => {
    const charge = charges.find(({ id }) => id === chargeId);
    return charge ? { decision, charge } : [];
  });
}

export async function listCheckoutNeeds(userId: string) {
  const [parked, charged] = await Promise.all([listWithLines(userId, dueSql(userId)), listCharged(userId)]);
  return { parked: parked.toReversed(), charged };
}

/** One distinct text for each row that Needs you shows. */
export const checkoutNeedsSql = (userId: string): Prisma.Sql => Prisma.sql`
  SELECT concat_ws(' ', d.id, l.position) FROM ${dueSql(userId)}
  UNION SELECT concat_ws(' ', d.id, l."chargeId") FROM ${chargedSql(userId)}`;
