import { formatDay } from "@/lib/base/dates";
import type { Gap } from "@/lib/features/spending/contract";

const MOST_NAMED = 5;

/** What to say of a sum whose period has these gaps. False when it has none. */
export function warningOf(gaps: Gap[]): string | false {
  const missing = gaps
    .slice(0, MOST_NAMED)
    .map(({ account, from, until }) => `${account} from ${formatDay(from)} to ${formatDay(until)}`);
  return gaps.length > 0 && `The sum may be too low. Bank rows are missing for ${missing.join("; ")}.`;
}
