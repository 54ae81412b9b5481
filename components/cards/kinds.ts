import type { CardKind } from "@/lib/features/loyalty/contract";

export const KIND_TITLES: Record<CardKind, string> = {
  hotel: "Hotels",
  airline: "Airlines",
  car: "Car hire",
  other: "Other",
};
