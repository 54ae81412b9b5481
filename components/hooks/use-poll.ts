import { useState } from "react";
import useSWR from "swr";
import { api } from "./api";

const RETRY_MS = 5000;

interface PollOptions<Reply> {
  /** Milliseconds between requests, or a function of the last reply. 0 stops polling. */
  every: number | ((reply: Reply | undefined) => number);
  /** What the server rendered, shown until the first reply. */
  initial?: Reply;
}

/** Reads a route again and again while the tab is visible. A null path reads nothing. */
export function usePoll<Reply>(path: string | null, { every, initial }: PollOptions<Reply>) {
  // SWR is given a number: a function restarts its timer on each render, and is not asked again after a 0.
  const [refreshInterval, setRefreshInterval] = useState(0);
  const { data, error, mutate } = useSWR<Reply, Error>(path, (key: string) => api<Reply>(key), {
    fallbackData: initial,
    refreshInterval,
    dedupingInterval: 0,
    // A laptop with no network still reaches a Keepsake of its own.
    isOnline: () => true,
    // A steady retry, since SWR's back-off would take minutes to notice a restarted server.
    onErrorRetry: (_error, _key, _config, retry, options) => setTimeout(() => retry(options), RETRY_MS),
  });
  const wanted = typeof every === "number" ? every : every(data);
  if (wanted !== refreshInterval) setRefreshInterval(wanted);
  return { data, error, mutate };
}
