import { useAction } from "@/components/hooks/use-action";
import type { MemoryChanges } from "@/lib/features/memories/contract";
import { changeMemory } from "./requests";

/** Changes one memory, and says so in a toast that can undo it. */
export function useChange(id: string) {
  return useAction((changes: MemoryChanges, _message: string) => changeMemory(id, changes), {
    success: (_result, _changes, message) => message,
    undo: ({ undo }) => changeMemory(id, undo),
  });
}
