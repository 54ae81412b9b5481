import { useEffect, useEffectEvent } from "react";
import { addShortcut, type Shortcut } from "./shortcuts";

type ShortcutOptions = Pick<Shortcut, "label" | "inOverlay"> & { enabled?: boolean };

/** Binds keys while the component is mounted. Only "mod+" shortcuts work while the user is typing. */
export function useShortcut(
  keys: string,
  handler: () => void,
  { label, inOverlay, enabled = true }: ShortcutOptions = {},
) {
  const run = useEffectEvent(handler);
  useEffect(() => {
    if (enabled) return addShortcut({ keys, label, inOverlay, run: () => run() });
  }, [keys, label, inOverlay, enabled]);
}
