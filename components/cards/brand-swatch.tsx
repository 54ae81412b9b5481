import { cn } from "@/components/ui/cn";
import type { HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import { PROGRAMS } from "@/lib/catalog/loyalty/programs";

/** A thumbnail of the brand's card. */
export function BrandSwatch({ brand, className }: { brand: HotelBrand; className?: string }) {
  const { from, to, accent } = PROGRAMS[brand].colors;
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
