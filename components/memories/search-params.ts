import { createLoader, createSerializer, parseAsString, type SearchParams } from "nuqs/server";
import { parserOf } from "@/components/hooks/parser-of";
import { type Filters, filtersSchema } from "@/lib/features/memories/contract";

const { from, to, category, pile, merchant, currency, account, tag, min, max, q } = filtersSchema.shape;

export const filterParsers = {
  from: parserOf(from),
  to: parserOf(to),
  category: parserOf(category),
  pile: parserOf(pile),
  merchant: parserOf(merchant),
  currency: parserOf(currency),
  account: parserOf(account),
  tag: parserOf(tag),
  min: parserOf(min),
  max: parserOf(max),
  q: parserOf(q),
};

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
