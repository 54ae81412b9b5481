"use client";

import { useHydrated } from "@/components/hooks/use-hydrated";
import { cn } from "@/components/ui/cn";
import { Kbd } from "@/components/ui/kbd";

const APPLE_DEVICE = /Mac|iPhone|iPad/;
const KEY_NAMES: Record<string, string> = {
  arrowup: "↑",
  arrowdown: "↓",
  arrowleft: "←",
  arrowright: "→",
  escape: "Esc",
};

/** Draws the keys of a shortcut, with ⌘ or Ctrl as the keyboard has. */
export function ShortcutKeys({ keys, className }: { keys: string; className?: string }) {
  const mod = useHydrated() && APPLE_DEVICE.test(navigator.userAgent) ? "⌘" : "Ctrl";
  return (
    <span className={cn("inline-flex gap-1", className)}>
      {keys.split(/[ +]/).map((key) => (
        <Kbd key={key} className="capitalize">
          {key === "mod" ? mod : (KEY_NAMES[key] ?? key)}
        </Kbd>
      ))}
    </span>
  );
}
