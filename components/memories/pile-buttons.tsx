import { cn } from "@/components/ui/cn";
import { PILE_LABELS, type Pile, pileSchema } from "@/lib/features/memories/contract";

const CHOSEN = {
  need: "aria-pressed:bg-need-soft aria-pressed:text-need",
  want: "aria-pressed:bg-want-soft aria-pressed:text-want",
  cut: "aria-pressed:bg-cut-soft aria-pressed:text-cut",
};

interface PileButtonsProps {
  /** What is being sorted, for screen readers. */
  name: string;
  pile: Pile | null;
  onSort: (pile: Pile | null) => void;
  large?: boolean;
  className?: string;
}

/** Pressing the chosen pile again unsorts. */
export function PileButtons({ name, pile, onSort, large, className }: PileButtonsProps) {
  return (
    <fieldset
      aria-label={`Pile for ${name}`}
      className={cn("relative flex min-w-0", large ? "gap-2" : "gap-0.5", className)}
    >
      {pileSchema.options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={pile === option}
          onClick={() => onSort(pile === option ? null : option)}
          className={cn(
            "font-medium transition-colors hover:bg-sunken hover:text-ink",
            large
              ? "h-10 flex-1 rounded-lg border text-muted aria-pressed:border-current/25"
              : "h-7 rounded-full px-2 text-xs text-subtle pointer-coarse:h-8 sm:px-2.5",
            CHOSEN[option],
          )}
        >
          {PILE_LABELS[option]}
        </button>
      ))}
    </fieldset>
  );
}
