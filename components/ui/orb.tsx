import type { Money } from "@/lib/base/money";
import { cn } from "./cn";
import { MAX_ORB_DIAMETER, orbDiameter } from "./orb-size";

const COLOURS = {
  need: "[--orb:var(--color-need-glow)]",
  want: "[--orb:var(--color-want-glow)]",
  cut: "[--orb:var(--color-cut-glow)]",
  unsorted: "[--orb:var(--color-unsorted-glow)]",
};

interface OrbProps {
  pile?: keyof typeof COLOURS | null;
  /** Sizes the orb inside a box of constant size, so that rows line up. A refund is hollow. */
  amount?: Money;
  /** The diameter in pixels, for an orb with no amount. */
  size?: number;
  hollow?: boolean;
  className?: string;
}

/** Hidden from screen readers: give the pile and the amount in words nearby. */
export function Orb({ pile, amount, size = 12, hollow = amount && amount.minor < 0, className }: OrbProps) {
  const box = amount ? MAX_ORB_DIAMETER : size;
  return (
    <span
      aria-hidden
      className={cn("inline-grid shrink-0 place-items-center", className)}
      style={{ width: box, height: box }}
    >
      <span
        className={cn("orb", COLOURS[pile ?? "unsorted"])}
        data-hollow={hollow ? "" : undefined}
        style={{ fontSize: amount ? orbDiameter(amount) : size }}
      />
    </span>
  );
}
