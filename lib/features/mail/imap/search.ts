import type { SearchObject } from "imapflow";
import { DAY_MS } from "@/lib/base/dates";
import { parseQuery, type QueryDialect, translateQuery } from "@/lib/readers/query/query";

/** The keys of one search object must all hold, but a key cannot appear in it twice. */
export function both(first: SearchObject, second: SearchObject): SearchObject {
  const sharesKey = Object.keys(second).some((key) => key in first);
  return sharesKey ? { not: { or: [{ not: first }, { not: second }] } } : { ...first, ...second };
}

const IMAP_SEARCH: QueryDialect<SearchObject> = {
  all: (parts) => parts.reduce(both),
  any: (parts) => ({ or: parts }),
  not: (part) => ({ not: part }),
  words: (field, text) => ({ [field === "anywhere" ? "text" : field]: text }),
  // IMAP compares whole days. A day that is partly within the bounds counts as within them.
  after: (at) => ({ since: at }),
  before: (at) => ({ before: new Date(Math.ceil(at.getTime() / DAY_MS) * DAY_MS) }),
};

export function toImapSearch(query: string): SearchObject {
  return translateQuery(parseQuery(query), IMAP_SEARCH) ?? { all: true };
}
