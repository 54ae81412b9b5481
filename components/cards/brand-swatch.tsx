import { cn } from "@/components/ui/cn";
import { colorsOf } from "./brand-style";

/** A thumbnail of the brand's card. */
export function BrandSwatch({ brand, className }: { brand: string; className?: string }) {
  const { from, to, accent } = colorsOf(brand);
  return (
    <span
      aria-hidden
      className={cn(
        "flex h-6 w-9 shrink-0 items-end rounded-[5px] p-1 ring-1 ring-white/15 ring-inset",
        className,
      )}
      style={{ background: `linear-gradient(150deg, ${from}, ${to})` }}
    >
      <span className="h-0.5 w-1/2 rounded-full" style={{ background: accent }} />
    </span>
  );
}
