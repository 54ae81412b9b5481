import { decodeText } from "@/lib/base/decode";
import { squash } from "@/lib/base/text";
import { listOf } from "@/lib/base/word-list";

/** The headings of each value, in the older layout and in the newer. No other column is ever read. */
const HEADINGS = {
  orderId: "order id",
  orderDate: "order date",
  status: "order status",
  website: "website",
  currency: "currency, base currency code, our price currency code, price currency code",
  asin: "asin",
  name: "product name, title",
  quantity: "quantity, original quantity",
  price: "unit price, our price",
  tax: "unit price tax, our price tax",
  shipping: "shipping charge",
  discounts: "total discounts",
  total: "total owed, total amount",
  payment: "payment instrument type, payment method type",
  shipDate: "ship date",
  itemId: "digital order item id",
  amount: "transaction amount",
  refund: "amount refunded, refund amount",
  refundId: "reversal id",
  refundDate: "refund completion date, refund date, return date, creation date",
  refundStatus: "status, payment status, reversal status",
  refundTo: "disbursement type",
};

export type Field = keyof typeof HEADINGS;

/** Only Amazon writes these. Its files that hold no purchases must not pass for a bank's. */
const AMAZONS =
  listOf(`asin, digital order item id, delivery packet id, replacement order id, reversal amount state
  return reason code, return resolution`).map(squash);
/** These are Amazon's beside an order's id. */
const AMAZONS_WITH_ORDER = listOf("reversal id, disbursement type, return reason, return amount").map(squash);

/** "components" are the prices, taxes and coupons of digital items. "other" is a cart, a return request and the like. */
export type TableKind =
  "orders" | "refunds" | "digital" | "components" | "digitalRefunds" | "returns" | "other";

export function columnsOf(header: string[]): (field: Field) => number[] {
  const headings = header.map(squash);
  const columns = new Map(
    Object.entries(HEADINGS).map(([field, names]) => [
      field,
      listOf(names)
        .map((name) => headings.indexOf(squash(name)))
        .filter((index) => index >= 0),
    ]),
  );
  return (field) => columns.get(field) ?? [];
}

/** Null when the table is not Amazon's. Money paid and paid back for digital items may differ only in the file's name. */
export function kindOfTable(header: string[], name: string): TableKind | null {
  const headings = header.map(squash);
  const columns = columnsOf(header);
  const has = (...fields: Field[]) => fields.every((field) => columns(field).length > 0);
  const marks = has("orderId") ? [...AMAZONS, ...AMAZONS_WITH_ORDER] : AMAZONS;
  if (!marks.some((mark) => headings.includes(mark))) return null;
  if (has("orderId") && headings.includes("returnamount") && !has("refund")) return "returns";
  if (has("orderId", "orderDate", "total", "asin")) return "orders";
  if (has("itemId", "amount")) {
    if (headings.includes("returndate") || /return/i.test(name)) return "digitalRefunds";
    return has("orderId", "orderDate") ? "digital" : "components";
  }
  if (has("itemId", "orderId", "orderDate", "price")) return "digital";
  return has("orderId", "refund", "refundDate") ? "refunds" : "other";
}

/** A spreadsheet's user may put a title above the header. */
export const HEADER_WITHIN = 10;

/** Files of the export whose columns are not known, or that are no CSV. */
const AMAZONS_FILE =
  /(?:^|[/\\])(?:Retail\.Order[\w.]+\.(?:csv|json)|(?:Digital Orders|Delivery Photos)\.csv)$/;

export const isNamedAsAmazons = (name: string): boolean => AMAZONS_FILE.test(name);

/** A bank's row may hold one of the words too, but beside a date and an amount. */
export const isOrderHeader = (cells: string[]): boolean =>
  cells.length > 1 && !cells.some((cell) => /\d\d/.test(cell)) && kindOfTable(cells, "") !== null;

/** Whether a file that starts so is a table of Amazon's export. */
export function isOrderTable(head: Buffer): boolean {
  const lines = (decodeText(head) ?? "").split(/[\r\n]+/, HEADER_WITHIN);
  return lines.some((line) => isOrderHeader(line.split(/[,;\t|]/)));
}
