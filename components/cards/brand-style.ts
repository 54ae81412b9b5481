import type { CSSProperties } from "react";
import { programOf } from "@/lib/catalog/loyalty/programs";

const PLAIN = { from: "#4a453f", to: "#1f1c19", accent: "#e8d9bf" };

export const colorsOf = (brand: string) => programOf(brand)?.colors ?? PLAIN;

/** The brand's colours, with a glow and fine engraved rings in one corner. */
export function brandStyle(brand: string): CSSProperties {
  const { from, to, accent } = colorsOf(brand);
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
