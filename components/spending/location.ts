import { createLoader, createSerializer, parseAsBoolean } from "nuqs/server";
import { parserOf } from "@/components/hooks/parser-of";
import { filterParsers } from "@/components/memories/search-params";
import type { Day } from "@/lib/base/dates";
import type { Filters, Grouping } from "@/lib/features/memories/contract";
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
