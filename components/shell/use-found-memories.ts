import { useEffect, useState } from "react";
import useSWR from "swr";
import { api } from "@/components/hooks/api";
import type { MemoryView } from "@/lib/features/memories/contract";
import type { Page } from "@/lib/platform/http/pages";

const TYPING_PAUSE_MS = 200;
const MOST_FOUND = 5;

/** The latest memories that hold what was typed. A failed search finds none; the list's own says why. */
export function useFoundMemories(query: string): MemoryView[] {
  const [asked, setAsked] = useState("");
  useEffect(() => {
    const timer = setTimeout(setAsked, TYPING_PAUSE_MS, query);
    return () => clearTimeout(timer);
  }, [query]);

  const { data } = useSWR(
    asked ? `/api/memories?limit=${MOST_FOUND}&q=${encodeURIComponent(asked)}` : null,
    (path) => api<Page<MemoryView>>(path),
    { keepPreviousData: true, shouldRetryOnError: false },
  );
  return query && asked ? (data?.items.slice(0, MOST_FOUND) ?? []) : [];
}
