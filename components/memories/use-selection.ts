import { useRef, useState } from "react";
import { api } from "@/components/hooks/api";
import { type MemoryView, MOST_EDITED_AT_ONCE } from "@/lib/features/memories/contract";
import type { Page } from "@/lib/platform/http/pages";

export type Selection = ReturnType<typeof useSelection>;

/** `ids` is null until the user starts to select. `query` is the list's own. */
export function useSelection(memories: MemoryView[], query: string) {
  const [ids, setIds] = useState<string[] | null>(null);
  const latest = useRef<string | null>(null);

  /** With `isRange`, the rows since the last one that was pressed go the same way. */
  function toggle(id: string, isRange = false) {
    const listed = memories.map((memory) => memory.id);
    const ends = [listed.indexOf(id), isRange ? listed.indexOf(latest.current ?? id) : -1].filter(
      (at) => at >= 0,
    );
    const pressed = listed.slice(Math.min(...ends), Math.max(...ends) + 1);
    latest.current = id;
    setIds((chosen) => {
      const others = (chosen ?? []).filter((each) => !pressed.includes(each));
      return chosen?.includes(id) ? others : [...others, ...pressed].slice(0, MOST_EDITED_AT_ONCE);
    });
  }

  async function selectAll() {
    const all: string[] = [];
    let cursor: string | null = null;
    do {
      const page: Page<MemoryView> = await api(
        `/api/memories${query || "?"}&limit=500${cursor ? `&cursor=${cursor}` : ""}`,
      );
      all.push(...page.items.filter(({ foundByMeaning }) => !foundByMeaning).map(({ id }) => id));
      cursor = page.next;
    } while (cursor && all.length < MOST_EDITED_AT_ONCE);
    setIds(all.slice(0, MOST_EDITED_AT_ONCE));
  }

  return { ids, toggle, selectAll, start: () => setIds([]), stop: () => setIds(null) };
}
