import { useShortcut } from "@/components/hooks/use-shortcut";
import type { MemoryView, Pile } from "@/lib/features/memories/contract";

interface ListKeys {
  memories: MemoryView[];
  /** The open memory, or else the row that has the focus. */
  current: MemoryView | undefined;
  isSheetOpen: boolean;
  goTo: (memory: MemoryView) => void;
  sort: (memory: MemoryView, pile: Pile) => void;
  undo: () => void;
  select: (memory: MemoryView) => void;
  /** Set while memories are selected, which are then sorted together. */
  sortSelected: ((pile: Pile) => void) | null;
}

export function useListKeys({
  memories,
  current,
  isSheetOpen,
  goTo,
  sort,
  undo,
  select,
  sortSelected,
}: ListKeys) {
  function step(by: number) {
    const index = memories.findIndex(({ id }) => id === current?.id);
    const next = memories[index < 0 ? 0 : index + by];
    if (next) goTo(next);
  }

  /** With nothing in hand, the first press only picks up a memory, so that none is sorted unseen. */
  const sortInto = (pile: Pile) => () => {
    if (sortSelected) return sortSelected(pile);
    if (current) sort(current, pile);
    step(1);
  };

  function selectAndStep() {
    if (current) select(current);
    step(1);
  }

  const options = (label: string) => ({ label, inOverlay: isSheetOpen });
  useShortcut("j", () => step(1), options("Next memory"));
  useShortcut("k", () => step(-1), options("Previous memory"));
  useShortcut("1", sortInto("need"), options("Sort into Need"));
  useShortcut("2", sortInto("want"), options("Sort into Want"));
  useShortcut("3", sortInto("cut"), options("Sort into Cut"));
  useShortcut("x", selectAndStep, { label: "Select, to change many at once" });
  useShortcut("z", undo, options("Undo the last change"));
}
