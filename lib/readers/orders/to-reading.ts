import { groupBy } from "@/lib/base/collections";
import { type Day, dayIn } from "@/lib/base/dates";
import { formatMoney, toDecimal } from "@/lib/base/money";
import { MAX_ITEMS, plainItem, withItemsCut } from "@/lib/catalog/item";
import { describe, narrate } from "@/lib/readers/receipt/describe";
import { plainFacts, type Reading, type Shipment } from "@/lib/readers/receipt/reading";
import { type ExportedOrder, type OrderLine, totalOf } from "./order";

const dayOf = (moment: string, timeZone: string): Day =>
  moment.includes("T") ? dayIn(timeZone, new Date(moment)) : moment;

const namedIn = (lines: OrderLine[]) =>
  lines.flatMap(({ name, quantity, priceMinor }) =>
    name && quantity > 0 ? { name, quantity, priceMinor } : [],
  );

/** Those that reach the card, earliest first. */
function shipmentsOf({ lines }: ExportedOrder, timeZone: string): Shipment[] {
  const charged = lines.filter(({ fromCredit }) => fromCredit !== "all");
  return [...groupBy(charged, ({ shippedAt }) => shippedAt ?? "")]
    .filter(([shippedAt, own]) => shippedAt && totalOf(own) > 0)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([shippedAt, own]) => ({
      date: dayOf(shippedAt, timeZone),
      minor: totalOf(own),
      isPartlyCredit: own.some(({ fromCredit }) => fromCredit === "part"),
      items: namedIn(own).map(({ name, quantity }) => ({ name, quantity })),
    }));
}

export function readExportedOrder(order: ExportedOrder, timeZone: string) {
  const { kind, orderId, merchant, currency, lines, paidWith } = order;
  const decimal = (minor: number) => toDecimal(minor, currency);
  const items = namedIn(lines).map(({ name, quantity, priceMinor }) =>
    plainItem(name, quantity, priceMinor === null ? null : decimal(priceMinor)),
  );
  const creditMinor = totalOf(lines.filter(({ fromCredit }) => fromCredit === "all"));
  const shipments = shipmentsOf(order, timeZone);
  const facts = {
    ...plainFacts("export"),
    kind,
    merchant,
    orderId,
    currency,
    paidWith,
    date: dayOf(order.at, timeZone),
    total: kind === "cancellation" ? null : decimal(totalOf(lines)),
    paidFromCredit: creditMinor > 0 ? decimal(creditMinor) : null,
    items: items.slice(0, MAX_ITEMS),
    shipments,
    isShipped: shipments.length > 0,
    isEstimate: !order.isSettled,
    confidence: 1,
    doubt: null,
  };
  const emailContext = narrate(facts, ["From Amazon's order history"]);
  const reading = { ...facts, description: describe(facts), emailContext } satisfies Reading;
  return items.length > MAX_ITEMS ? withItemsCut(reading) : reading;
}

const NOUNS = { purchase: "Order", refund: "Refund for order", cancellation: "Cancelled order" };

export const titleOf = ({ kind, orderId }: ExportedOrder): string => `${NOUNS[kind]} ${orderId}`;

/** The order as it is shown and searched. Its days are UTC's, as in the export. */
export function orderText(order: ExportedOrder): string {
  const { merchant, currency, lines, paidWith, at } = order;
  const money = (minor: number) => formatMoney({ minor, currency });
  const listed = lines.flatMap(({ name, quantity, totalMinor, shippedAt }) =>
    name
      ? `${quantity} × ${name}: ${money(totalMinor)}${shippedAt ? `, shipped ${dayOf(shippedAt, "UTC")}` : ""}`
      : [],
  );
  return [
    `${titleOf(order)}\n${merchant}, ${dayOf(at, "UTC")} (UTC)`,
    listed.join("\n"),
    lines.length > 0 && `Total: ${money(totalOf(lines))}`,
    paidWith && `Paid with ${paidWith}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
