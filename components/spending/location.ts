import { createLoader, createSerializer, parseAsBoolean } from "nuqs/server";
import { parserOf } from "@/components/hooks/parser-of";
import { filterParsers } from "@/components/memories/search-params";
import { type Day, earlierOf, laterOf, monthOf } from "@/lib/base/dates";
import { type Filters, filtersSchema, type Grouping } from "@/lib/features/memories/contract";
import { groupingSchema } from "@/lib/features/spending/contract";

const { from, to, currency, account } = filterParsers;

export const spendingParsers = {
  from,
  to,
  currency,
  account,
  by: parserOf(groupingSchema),
  income: parseAsBoolean,
};

export const loadLocation = createLoader(spendingParsers);

const serialize = createSerializer(spendingParsers);

export type Scope = Pick<Filters, "currency" | "account"> & { from: Day; to: Day };

export const spendingPath = (view: Scope & { by?: Grouping; income?: boolean }): string =>
  serialize("/spending", view);

/** The filters that show the memories behind one group. */
export function filtersOfGroup(scope: Scope, by: Grouping, key: string): Filters {
  if (by !== "month") return filtersSchema.parse({ ...scope, [by]: key });
  const month = monthOf(`${key}-01`);
  return {
    ...scope,
    from: laterOf(month.from, scope.from),
    to: earlierOf(month.to, scope.to),
  };
}
