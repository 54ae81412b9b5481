import { Progress as Primitive } from "radix-ui";
import { cn } from "./cn";

const TONES = { accent: "bg-accent", warning: "bg-want-glow", danger: "bg-danger" };

interface ProgressProps {
  label: string;
  /** Leave it out while the total is unknown. */
  value?: number | null;
  max?: number;
  /** A tick on the same scale, such as the pace that would just meet a limit. */
  marker?: number;
  tone?: keyof typeof TONES;
  className?: string;
}

function percentOf(value: number, max: number): number {
  if (value <= 0) return 0;
  return value >= max ? 100 : Math.round((value / max) * 100);
}

export function Progress({ label, value, max = 100, marker, tone = "accent", className }: ProgressProps) {
  const percent = typeof value === "number" ? percentOf(value, max) : null;
  return (
    <Primitive.Root aria-label={label} value={percent} className={cn("relative h-1.5", className)}>
      <div className="h-full overflow-hidden rounded-full bg-ink/10">
        <Primitive.Indicator
          className={cn(
            "h-full rounded-full transition-[width] duration-500",
            TONES[tone],
            percent === null && "w-1/3 animate-sweep",
          )}
          style={percent === null ? undefined : { width: `${percent}%` }}
        />
      </div>
      {marker !== undefined && (
        <div
          className="absolute -inset-y-0.75 w-0.5 -translate-x-1/2 rounded-full bg-muted ring-2 ring-surface"
          style={{ left: `${percentOf(marker, max)}%` }}
        />
      )}
    </Primitive.Root>
  );
}
