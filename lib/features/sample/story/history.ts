import { addDays, type Day } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { AMAZON, figuresOf } from "./orders";
import { type Order, SAMPLE_CURRENCY } from "./types";

/** From before the receipts begin, so only Amazon's export says what they were. */
// biome-ignore format: a table
export const PAST_ORDERS: Order[] = [
  { shop: AMAZON, daysAgo: 108, orderId: "113-5518203-7740291", descriptor: "AMZN Mktp US*5H2WQ8LN1", pile: "want",
    items: [["Cat Scratching Post", 3299], ["Paperback Novel", 1450], ["Electric Kettle", 3999]] },
  { shop: AMAZON, daysAgo: 176, orderId: "113-0847716-3092458", descriptor: "AMZN Mktp US*3FJ90TC6Y", pile: "need",
    items: [["LED Light Bulbs", 1649]] },
];

const HEADER = "Order ID,Order Date,Ship Date,ASIN,Product Name,Currency,Unit Price,Total Amount";

export function orderHistory(today: Day): Uint8Array {
  const rows = PAST_ORDERS.flatMap((order, nth) =>
    order.items.map(([name, minor], at) => {
      const days = [-order.daysAgo, 1 - order.daysAgo].map((offset) => addDays(today, offset));
      const { total } = figuresOf({ ...order, items: [[name, minor]] });
      const amounts = [minor, total].map((each) => toDecimal(each, SAMPLE_CURRENCY));
      return [order.orderId, ...days, `B0SAMPLE${nth}${at}`, name, SAMPLE_CURRENCY, ...amounts].join();
    }),
  );
  return Buffer.from([HEADER, ...rows].join("\r\n"));
}
