import { DAY_MS } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";

const RECORD_DAYS = 30;

/** How the model did at checkout lately: how often it was asked, missed the deadline, or failed outright. */
export async function modelRecord(userId: string) {
  const groups = await db().decision.groupBy({
    by: ["modelResult"],
    where: { userId, createdAt: { gte: new Date(Date.now() - RECORD_DAYS * DAY_MS) } },
    _count: true,
  });
  const count = (result: string) => groups.find((group) => group.modelResult === result)?._count ?? 0;
  const [late, failed] = [count("late"), count("failed")];
  return { days: RECORD_DAYS, asked: count("answered") + late + failed, late, failed };
}
