import type { CsvCell } from "@/lib/platform/http/csv";
import type { Card } from "./contract";

const COLUMNS: Record<string, (card: Card) => CsvCell> = {
  Brand: (card) => card.hotelBrand,
  Program: (card) => card.programName,
  Number: (card) => card.membershipNumber,
  Tier: (card) => card.tier,
  Expires: (card) => card.expiresOn,
  Primary: (card) => (card.isPrimary ? "yes" : ""),
  Status: (card) => card.status,
  "Source subject": (card) => card.sourceEmailSubject,
  "Source date": (card) => card.sourceEmailDate,
};

export function cardsAsRows(cards: Card[]): CsvCell[][] {
  return [Object.keys(COLUMNS), ...cards.map((card) => Object.values(COLUMNS).map((cell) => cell(card)))];
}
