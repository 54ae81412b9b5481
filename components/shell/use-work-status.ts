import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { usePoll } from "@/components/hooks/use-poll";
import { isRefreshComing, STATUS_PATH } from "@/components/hooks/use-refresh";

interface WorkStatus {
  pending: number;
  failed: number;
  paused: number;
  needsYou: number;
  /** Shows work that began and ended between two polls, such as a mail that a webhook brought. */
  memoriesVersion: number;
  lowDisk: boolean;
}

const BUSY_POLL_MS = 1000;
const IDLE_POLL_MS = 8000;
/** A long import shows its results as it goes, but not on every poll. */
const BUSY_REFRESH_MS = 3000;

/** With no polling of its own. It must be able to fetch: SWR sends refreshes and retries to a key's first reader. */
export const useLatestStatus = () => usePoll<WorkStatus>(STATUS_PATH, { every: 0 }).data;

/** The counts of background work. The page is refreshed as they change, and always when work ends. */
export function useWorkStatus() {
  const router = useRouter();
  const { data: status, error } = usePoll<WorkStatus>(STATUS_PATH, {
    every: (reply) => (reply?.pending ? BUSY_POLL_MS : IDLE_POLL_MS),
  });
  const shown = useRef<{ status: WorkStatus; at: number } | null>(null);

  // SWR keeps the same object while replies are equal, so this runs only on a change.
  useEffect(() => {
    if (!status || status === shown.current?.status) return;
    if (shown.current && !isRefreshComing()) {
      if (status.pending > 0 && Date.now() - shown.current.at < BUSY_REFRESH_MS) return;
      router.refresh();
    }
    shown.current = { status, at: Date.now() };
  }, [status, router]);

  return { status, error };
}
