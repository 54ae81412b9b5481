import { findFigures } from "@/lib/base/amounts";
import { millsToDecimal } from "@/lib/base/money";
import { squash } from "@/lib/base/text";
import { type PurchaseItem, plainItem } from "@/lib/catalog/item";
import { endOfReceipt, type Line, toLine, toLines } from "../text/lines";
import { findCurrency } from "./find-currency";
import { findItems } from "./find-items";
import { findOrderIds } from "./find-order-id";
import { findTotal, type Total } from "./find-total";
import type { MarkedOrder } from "./markup";
import { findRows, isSum, type Row } from "./rows";

/** The figures on one sheet of a mail: its body, or an attached PDF. */
export interface Sheet {
  /** Without the adverts. */
  lines: Line[];
  rows: Row[];
  total: Total | null;
  currency: string | null;
  orderId: string | null;
  items: PurchaseItem[];
}

export interface SheetContext {
  subject: string;
  senderAddress: string;
  userCurrency: string;
  isRefund: boolean;
  marked: MarkedOrder | null;
  imageLabels: string[];
}

/** Cuts the adverts off, unless the total is still to come below them. */
function withoutAdverts(all: Line[]): Line[] {
  const lines = all.slice(0, endOfReceipt(all));
  return lines.length === all.length || findRows(lines).some(isSum) ? lines : all;
}

/** Markup is unseen, so only what the mail also prints is kept. */
function printedPart(marked: MarkedOrder, lines: Line[]): Omit<MarkedOrder, "merchant"> {
  const text = lines.map((line) => line.text).join("\n");
  const [figures, letters] = [new Set(findFigures(text)), squash(text)];
  return {
    orderId: marked.orderId && letters.includes(squash(marked.orderId)) ? marked.orderId : null,
    total: marked.total && figures.has(marked.total.mills) ? marked.total : null,
    items: marked.items.filter(({ name }) => letters.includes(squash(name).slice(0, 20))),
  };
}

export function readSheet(texts: string[], context: SheetContext): Sheet {
  const all = toLines(texts);
  const lines = withoutAdverts(all);
  const rows = findRows(lines);
  const subject = toLine(context.subject);
  const marked = context.marked && printedPart(context.marked, lines);
  const orderIds = findOrderIds([...lines, subject]);
  const total = findTotal({
    lines: [...lines, subject],
    rows,
    marked: marked?.total ?? null,
    isRefund: context.isRefund,
    orderCount: orderIds.length,
  });
  const currency = findCurrency({ ...context, printed: total?.amount.currency ?? null, lines: all });
  const markedItems = marked?.items.map(({ name, quantity, mills }) =>
    plainItem(name, quantity, mills === null ? null : millsToDecimal(mills, currency)),
  );
  const items = findItems({
    lines,
    rows,
    totalMills: total?.amount.mills ?? null,
    currency,
    imageLabels: context.imageLabels,
  });
  return {
    lines,
    rows,
    total,
    currency,
    orderId: marked?.orderId ?? orderIds[0] ?? null,
    items: markedItems?.length && markedItems.length !== items.length ? markedItems : items,
  };
}
