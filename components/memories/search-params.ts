import { createLoader, createSerializer, parseAsString, type SearchParams } from "nuqs/server";
import { parserOf } from "@/components/hooks/parser-of";
import { type Filters, filtersSchema } from "@/lib/features/memories/contract";

const { from, to, category, pile, merchant, currency, account, q } = filtersSchema.shape;

export const filterParsers = {
  from: parserOf(from),
  to: parserOf(to),
  category: parserOf(category),
  pile: parserOf(pile),
  merchant: parserOf(merchant),
  currency: parserOf(currency),
  account: parserOf(account),
  q: parserOf(q),
};

/** The list lies below the month's figures, so links to it name it. */
export const MEMORY_LIST_ID = "list";

export const openMemoryParser = parseAsString;

export function loadFilters(searchParams: SearchParams): Filters {
  const present = Object.entries(createLoader(filterParsers)(searchParams)).filter(
    ([, value]) => value !== null,
  );
  return filtersSchema.parse(Object.fromEntries(present));
}

const serialize = createSerializer({ ...filterParsers, memory: openMemoryParser });

/** "?pile=want", or "" with no filter. */
export const memoriesQuery = (filters: Filters): string => serialize(filters);

/** The address of the memories behind a figure, or of one memory. */
export const memoriesPath = (filters: Filters & { memory?: string }): string =>
  serialize("/memories", filters);
