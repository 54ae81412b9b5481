import { cn } from "@/components/ui/cn";

const LONG_NUMBER = 12;

/** Spaced by margins and not by characters, so that selecting it copies the bare number. */
export function CardNumber({ number, className }: { number: string; className?: string }) {
  const groups = number.matchAll(
    number.length < LONG_NUMBER ? /[A-Z]+|\d{3}(?:\d{1,2}(?!\d))?|\d+/g : /.{1,4}/g,
  );
  return (
    <span className={cn("font-mono tabular-nums select-all", className)}>
      {[...groups].map(({ 0: group, index }) => (
        <span key={index} className="not-last:mr-[0.4em]">
          {group}
        </span>
      ))}
    </span>
  );
}
