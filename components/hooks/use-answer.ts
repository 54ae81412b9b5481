import { useOptimistic } from "react";
import { type ActionOptions, useAction } from "./use-action";

/** An action that settles a row. `isAnswered` hides the row at once, and brings it back if the write fails. */
export function useAnswer<Args extends unknown[], Result>(
  action: (...args: Args) => Promise<Result>,
  options?: NoInfer<Omit<ActionOptions<Args, Result>, "optimistic">>,
) {
  const [isAnswered, setAnswered] = useOptimistic(false);
  return { ...useAction(action, { ...options, optimistic: () => setAnswered(true) }), isAnswered };
}
