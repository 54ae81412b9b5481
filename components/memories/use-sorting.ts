import { useRef, useState } from "react";
import { toast } from "sonner";
import { useRefresh } from "@/components/hooks/use-refresh";
import { messageOf } from "@/lib/base/errors";
import { type MemoryView, PILE_LABELS, type Pile } from "@/lib/features/memories/contract";
import { changeMemory } from "./requests";

const TOAST = { id: "sorted", duration: 8000 };

/** Sorts at once on screen, keeps the requests in order, and can undo any number of steps. */
export function useSorting() {
  const { refresh } = useRefresh();
  const [piles, setPiles] = useState<Record<string, Pile | null>>({});
  const history = useRef<{ id: string; from: Pile | null; to: Pile | null }[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const show = (id: string, pile: Pile | null) => setPiles((shown) => ({ ...shown, [id]: pile }));
  const pileOf = ({ id, pile }: MemoryView) => (id in piles ? (piles[id] ?? null) : pile);

  function move(id: string, from: Pile | null, to: Pile | null) {
    show(id, to);
    const request: Promise<unknown> = queue.current
      .then(() => changeMemory(id, { pile: to }))
      .then(() => (queue.current === request ? refresh() : undefined))
      .catch((cause: unknown) => {
        show(id, from);
        toast.dismiss(TOAST.id);
        toast.error(messageOf(cause));
      });
    queue.current = request;
  }

  function undo() {
    const last = history.current.pop();
    if (!last) return;
    toast.dismiss(TOAST.id);
    move(last.id, last.to, last.from);
  }

  function sort(memory: MemoryView, to: Pile | null) {
    const from = pileOf(memory);
    if (from === to) return;
    history.current.push({ id: memory.id, from, to });
    move(memory.id, from, to);
    toast(to ? `Sorted into ${PILE_LABELS[to]}` : "Unsorted", {
      ...TOAST,
      description: memory.description,
      action: { label: "Undo", onClick: undo },
    });
  }

  return { pileOf, sort, undo };
}
