import { type Day, daysBetween } from "@/lib/base/dates";
import type { LimitStatus } from "@/lib/catalog/rules/types";

/** Spending comes in lumps, so this share of the limit may be spent early without remark. */
const LEEWAY = 0.1;

interface Pace {
  /** What spending evenly would have used by today. Null once the period is over, and for a single day. */
  evenMinor: number | null;
  standing: "over" | "ahead" | "on-pace" | "within";
}

export function paceOf(status: Pick<LimitStatus, "from" | "to" | "spent" | "left">, today: Day): Pace {
  const { from, to, spent, left } = status;
  const limit = Math.max(0, spent.minor) + left.minor;
  const isRunning = today <= to && from < to;
  const evenMinor = isRunning
    ? Math.round((limit * (daysBetween(from, today) + 1)) / (daysBetween(from, to) + 1))
    : null;
  if (left.minor < 0) return { evenMinor, standing: "over" };
  if (evenMinor === null) return { evenMinor, standing: "within" };
  return { evenMinor, standing: spent.minor > evenMinor + limit * LEEWAY ? "ahead" : "on-pace" };
}

const URGENCY: Record<Pace["standing"], number> = { over: 2, ahead: 1, "on-pace": 0, within: 0 };

/** Those that are over, then those ahead of pace, then the rest as they were written. `position` is where each was. */
export function mostPressingFirst(
  statuses: LimitStatus[],
  today: Day,
): { status: LimitStatus; position: number }[] {
  const urgencyOf = (status: LimitStatus) => URGENCY[paceOf(status, today).standing];
  return statuses
    .map((status, position) => ({ status, position }))
    .sort((a, b) => urgencyOf(b.status) - urgencyOf(a.status));
}
