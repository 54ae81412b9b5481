import { earlierOf, laterOf, monthOf } from "@/lib/base/dates";
import { type Filters, filtersSchema, type Grouping } from "@/lib/features/memories/contract";

/** The filters that show the memories behind one group of a report. */
export function filtersOfGroup(filters: Filters, by: Grouping, key: string): Filters {
  if (by !== "month") return filtersSchema.parse({ ...filters, [by]: key });
  const { from, to } = monthOf(`${key}-01`);
  return { ...filters, from: laterOf(from, filters.from ?? from), to: earlierOf(to, filters.to ?? to) };
}
