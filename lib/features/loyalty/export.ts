import type { CsvCell } from "@/lib/platform/http/csv";
import type { Card } from "./contract";

const COLUMNS: Record<string, (card: Card) => CsvCell> = {
  Brand: (card) => card.brand,
  Program: (card) => card.programName,
  Number: (card) => card.membershipNumber,
  Tier: (card) => card.tier,
  Expires: (card) => card.expiresOn,
  Primary: (card) => (card.isPrimary ? "yes" : ""),
  Status: (card) => card.status,
  "Source subject": (card) => card.sourceEmailSubject,
  "Source date": (card) => card.sourceEmailDate,
  Kind: (card) => card.kind,
  Balance: (card) => card.balance?.toString() ?? null,
  Unit: (card) => (card.balance === null ? null : card.balanceUnit),
  "Balance date": (card) => card.balanceDate,
  "Points expire": (card) => card.pointsExpireOn,
  "Expiry source": (card) => card.pointsExpirySource,
  Credits: (card) => card.credits.map(({ name, expiresOn }) => `${name} until ${expiresOn}`).join("; "),
};

export function cardsAsRows(cards: Card[]): CsvCell[][] {
  return [Object.keys(COLUMNS), ...cards.map((card) => Object.values(COLUMNS).map((cell) => cell(card)))];
}
