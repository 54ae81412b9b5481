import { useState } from "react";
import useSWRInfinite from "swr/infinite";
import { api } from "@/components/hooks/api";
import type { Page } from "@/lib/platform/http/pages";

/**
 * A list that grows a page at a time, and is read again when `version` changes. `first` is the page that
 * the server rendered, if it did. `path` must have a query string.
 */
export function usePaged<Item extends { id: string }>(path: string, version: number, first?: Page<Item>) {
  const [isStarted, setStarted] = useState(!first);
  const keyOf = (_: number, previous: Page<Item> | null) => {
    const before = previous ?? first;
    if (!isStarted || (before && !before.next)) return null;
    return [before?.next ? `${path}&cursor=${before.next}` : path, version] as const;
  };
  const { data, error, setSize, isValidating } = useSWRInfinite<Page<Item>, Error>(
    keyOf,
    ([url]: readonly [string, number]) => api<Page<Item>>(url),
    { persistSize: true, keepPreviousData: true, revalidateFirstPage: false },
  );
  const pages = [...(first ? [first] : []), ...(first && !first.next ? [] : (data ?? []))];
  // While later pages are being read again, they may overlap a first page that has already moved.
  const seen = new Set<string>();
  const items = pages.flatMap((page) => page.items).filter(({ id }) => !seen.has(id) && seen.add(id));
  return {
    items,
    error,
    isLoading: isValidating,
    hasMore: Boolean(pages.at(-1)?.next),
    loadMore: () => (isStarted ? setSize((data?.length ?? 0) + 1) : setStarted(true)),
  };
}
