import type { CSSProperties } from "react";
import type { HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import { PROGRAMS } from "@/lib/catalog/loyalty/programs";

/** The brand's colours, with a glow and fine engraved rings in one corner. */
export function brandStyle(brand: HotelBrand): CSSProperties {
  const { from, to, accent } = PROGRAMS[brand].colors;
  return {
    backgroundColor: from,
    backgroundImage: [
      `radial-gradient(70% 90% at 100% 0%, ${accent}30, transparent 70%)`,
      `linear-gradient(105deg, ${from} 15%, transparent 85%)`,
      "repeating-radial-gradient(circle at 104% -12%, transparent 0 11px, #ffffff14 11.5px 12px, transparent 12.5px)",
      `linear-gradient(150deg, ${from}, ${to})`,
    ].join(","),
  };
}
