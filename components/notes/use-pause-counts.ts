import useSWR from "swr";
import { api } from "@/components/hooks/api";
import type { Replay } from "@/lib/features/checkout/contract";
import type { RuleView } from "@/lib/features/notes/contract";

/** How many recent purchases each rule would have paused. Empty until it is known, and when there are none to try. */
export function usePauseCounts(rules: RuleView[]): Map<string, number> {
  const edition = rules.map(({ id, status, sentence }) => `${id} ${status} ${sentence}`).join();
  const { data } = useSWR(
    rules.length > 0 ? ["replay", edition] : null,
    () => api<Replay>("/api/checkout/replay"),
    {
      keepPreviousData: true,
      revalidateOnFocus: false,
      shouldRetryOnError: false,
    },
  );
  return new Map(data?.checked ? data.rules.map(({ ruleId, paused }) => [ruleId, paused]) : []);
}
