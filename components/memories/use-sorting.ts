import { useRef, useState } from "react";
import { toast } from "sonner";
import { useRefresh } from "@/components/hooks/use-refresh";
import { countOf } from "@/lib/base/counts";
import { messageOf } from "@/lib/base/errors";
import {
  type Edits,
  type MemoryChanges,
  type MemoryView,
  PILE_LABELS,
  type Pile,
} from "@/lib/features/memories/contract";
import { changeMemories } from "./requests";

const TOAST = { id: "sorted", duration: 8000 };

/** Sorts at once on screen, changes many together, keeps the requests in order, and can undo any number of steps. */
export function useSorting() {
  const { refresh } = useRefresh();
  const [piles, setPiles] = useState<Record<string, Pile | null>>({});
  const history = useRef<(() => void)[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const show = (id: string, pile: Pile | null) => setPiles((shown) => ({ ...shown, [id]: pile }));
  const pileOf = ({ id, pile }: MemoryView) => (id in piles ? (piles[id] ?? null) : pile);

  /** Gives the edits that undo these, which are none if they failed. */
  function send(edits: Edits | Promise<Edits>, onFailure?: () => void): Promise<Edits> {
    const request: Promise<Edits> = queue.current
      .then(async () => {
        const { undo } = await changeMemories(await edits);
        if (queue.current === request) await refresh();
        return undo;
      })
      .catch((cause: unknown) => {
        onFailure?.();
        toast.dismiss(TOAST.id);
        toast.error(messageOf(cause));
        return [];
      });
    queue.current = request;
    return request;
  }

  function undo() {
    toast.dismiss(TOAST.id);
    history.current.pop()?.();
  }

  const announce = (message: string, description?: string) =>
    toast(message, { ...TOAST, description, action: { label: "Undo", onClick: undo } });

  function sort(memory: MemoryView, to: Pile | null) {
    const { id } = memory;
    const from = pileOf(memory);
    if (from === to) return;
    show(id, to);
    const undone = send([{ ids: [id], changes: { pile: to } }], () => show(id, from));
    history.current.push(() => {
      show(id, from);
      send(undone, () => show(id, to));
    });
    announce(to ? `Sorted into ${PILE_LABELS[to]}` : "Unsorted", memory.description);
  }

  function changeMany(ids: string[], changes: MemoryChanges) {
    if (ids.length === 0) return;
    setPiles({});
    const undone = send([{ ids, changes }]);
    history.current.push(() => {
      setPiles({});
      send(undone);
    });
    announce(`${countOf(ids.length, "memory", "memories")} changed`);
  }

  return { pileOf, sort, changeMany, undo };
}
