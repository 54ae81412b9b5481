import { groupBy } from "@/lib/base/collections";
import { addDays, type Day, formatDay } from "@/lib/base/dates";
import { type Money, moneyOf, sumByCurrency } from "@/lib/base/money";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { MemoryView } from "@/lib/features/memories/contract";

export interface Group {
  title: string;
  memories: MemoryView[];
  /** One for each currency. Empty when it would only repeat a lone amount, or be incomplete. */
  totals: Money[];
}

function titleOf(day: Day, today: Day): string {
  if (day === today) return "Today";
  if (day === addDays(today, -1)) return "Yesterday";
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return formatDay(day, { weekday: "long", month: "long", day: "numeric", year });
}

/** What a memory counts for in a list of one category, or else all of it. */
export const countedOf = (memory: MemoryView, category?: CategoryKey): Money =>
  moneyOf({ ...memory, ...memory.shares.find((share) => share.category === category) });

function totalsOf(memories: MemoryView[], category?: CategoryKey): Money[] {
  return sumByCurrency(memories.map((memory) => countedOf(memory, category)));
}

export function groupByDay(
  memories: MemoryView[],
  { today, hasMore, category }: { today: Day; hasMore: boolean; category?: CategoryKey },
): Group[] {
  const days = [...groupBy(memories, ({ date, foundByMeaning }) => (foundByMeaning ? null : date))];
  return days.map(([day, ofDay], index) => {
    if (day === null) return { title: "Close in meaning", memories: ofDay, totals: [] };
    const isCutShort = hasMore && index === days.length - 1;
    return {
      title: titleOf(day, today),
      memories: ofDay,
      totals: isCutShort || ofDay.length === 1 ? [] : totalsOf(ofDay, category),
    };
  });
}
