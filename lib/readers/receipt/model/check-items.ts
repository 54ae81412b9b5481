import { millsToDecimal } from "@/lib/base/money";
import { MAX_ITEMS, type PurchaseItem } from "@/lib/catalog/item";
import type { Answer } from "./prompt";
import { millsOf, type Source, tidy } from "./source";

const MAX_QUANTITY = 100_000;
const MAX_NAME_LENGTH = 300;

function checkItem(item: Answer["items"][number], source: Source, currency: string | null): PurchaseItem[] {
  const name = tidy(item.name, MAX_NAME_LENGTH);
  if (!name) return [];
  const quantity = item.quantity > 0 && item.quantity <= MAX_QUANTITY ? item.quantity : 1;
  const [unit, line] = [item.unitPrice, item.lineTotal]
    .map(millsOf)
    .map((mills) => (mills !== null && source.hasAmount(mills) ? mills : null));
  const isLineTotalTwice = quantity > 1 && unit === line;
  const mills = (isLineTotalTwice ? null : unit) ?? (typeof line === "number" ? line / quantity : null);
  const stated = (attribute: string | null) =>
    attribute && source.hasMostWordsOf(attribute) ? tidy(attribute, MAX_NAME_LENGTH) : null;
  const price = mills === null ? null : millsToDecimal(mills, currency);
  const { size, color, variant, notes } = item;
  return [
    {
      name,
      price,
      quantity,
      size: stated(size),
      color: stated(color),
      variant: stated(variant),
      notes: stated(notes),
    },
  ];
}

/** A name that the mail does not print may be a translation. The line with the same price then gives the mail's own. */
export function checkItems(
  answer: Answer,
  source: Source,
  currency: string | null,
  printed: PurchaseItem[],
): { items: PurchaseItem[]; leftOut: number } {
  const reported = answer.items.slice(0, MAX_ITEMS).flatMap((item) => checkItem(item, source, currency));
  const stated = reported.filter(({ name }) => source.hasMostWordsOf(name));
  const unclaimed = new Set(printed);
  const claim = (test: (other: PurchaseItem) => boolean) => {
    const found = [...unclaimed].find(test);
    return found && unclaimed.delete(found) ? found : undefined;
  };
  for (const { name, price } of stated) {
    if (!claim((other) => other.name === name)) claim((other) => other.price === price);
  }
  const items = reported.flatMap((item) => {
    if (stated.includes(item)) return item;
    const same = claim(({ price }) => price !== null && price === item.price);
    return same ? { ...item, name: same.name } : [];
  });
  return { items, leftOut: reported.length - items.length };
}
