import { useRouter } from "next/navigation";
import { useCallback, useTransition } from "react";
import { mutate } from "swr";

export const STATUS_PATH = "/api/status";

let awaitingStatus = 0;

/** True while a status is being read that a refresh will follow, so that its news needs no second one. */
export const isRefreshComing = (): boolean => awaitingStatus > 0;

/** Shows the effects of a write: at once, and again as any work that it set off completes. */
export function useRefresh() {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  const refresh = useCallback(async () => {
    // Status first. Work is then either seen as pending, or finished before the page is read.
    awaitingStatus++;
    await mutate(STATUS_PATH).finally(() => awaitingStatus--);
    startTransition(() => router.refresh());
  }, [router]);
  return { refresh, refreshing };
}
