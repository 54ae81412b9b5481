import { cn } from "@/components/ui/cn";
import { groupsOfNumber } from "./number-groups";

/** Spaced by margins and not by characters, so that selecting it copies the bare number. */
export function CardNumber({ number, className }: { number: string; className?: string }) {
  return (
    <span className={cn("font-mono tabular-nums select-all", className)}>
      {groupsOfNumber(number).map((group, index) => (
        <span key={index} className="not-last:mr-[0.4em]">
          {group}
        </span>
      ))}
    </span>
  );
}
