import { startTransition, useState } from "react";
import { toast } from "sonner";
import { messageOf } from "@/lib/base/errors";
import { useRefresh } from "./use-refresh";

const UNDO_MS = 10_000;

export interface ActionOptions<Args extends unknown[], Result> {
  /** The text of a toast. */
  success?: string | ((result: Result, ...args: Args) => string);
  /** Adds an Undo button to that toast. */
  undo?: (result: Result, ...args: Args) => Promise<unknown>;
  /** Call a `useOptimistic` setter here. Its value holds until the page is refreshed or the action fails. */
  optimistic?: (...args: Args) => void;
  onSuccess?: (result: Result, ...args: Args) => void;
  /** Leaves a failure in `error` for the form to show, with no toast. */
  inlineError?: boolean;
}

/** Runs a write, reports how it went, and refreshes the page. `run` never throws: it gives false. */
export function useAction<Args extends unknown[], Result>(
  action: (...args: Args) => Promise<Result>,
  { success, undo, optimistic, onSuccess, inlineError }: NoInfer<ActionOptions<Args, Result>> = {},
) {
  const { refresh, refreshing } = useRefresh();
  const [running, setRunning] = useState(0);
  const [error, setError] = useState<string | null>(null);

  function announce(result: Result, args: Args) {
    if (!success) return;
    const message = typeof success === "string" ? success : success(result, ...args);
    const onClick = () => undo?.(result, ...args).then(refresh, (cause) => toast.error(messageOf(cause)));
    toast.success(message, undo && { duration: UNDO_MS, action: { label: "Undo", onClick } });
  }

  async function perform(args: Args): Promise<boolean> {
    setRunning((count) => count + 1);
    setError(null);
    try {
      const result = await action(...args);
      announce(result, args);
      onSuccess?.(result, ...args);
      await refresh();
      return true;
    } catch (cause) {
      setError(messageOf(cause));
      if (!inlineError) toast.error(messageOf(cause));
      return false;
    } finally {
      setRunning((count) => count - 1);
    }
  }

  function run(...args: Args): Promise<boolean> {
    const outcome = perform(args);
    // Only when needed: an open transition holds back every other one, navigation included.
    if (optimistic) {
      startTransition(async () => {
        optimistic(...args);
        await outcome;
      });
    }
    return outcome;
  }

  return { run, pending: running > 0 || refreshing, error };
}
