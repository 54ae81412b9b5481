import { sumOf } from "@/lib/base/collections";
import { addDays, type Day } from "@/lib/base/dates";
import { type Order, SAMPLE_CURRENCY, type SampleCharge, type Shop } from "./types";

const TAX_RATE = 0.08;
const DAYS_BETWEEN_SHIPMENTS = 3;

const shop = (name: string, address: string, colour: string): Shop => ({ name, address, colour });

/** The sample's user is taken to have had Keepsake since then, so a double charge was pointed out before its refund. */
export const WATCHED_SINCE_DAYS_AGO = 56;

export const AMAZON = shop("Amazon.com", "auto-confirm@amazon.com", "#232f3e");
const BEST_BUY = shop("Best Buy", "orders@bestbuy.com", "#0046be");
const CHEWY = shop("Chewy", "service@chewy.com", "#1c49c2");
const HOME_DEPOT = shop("The Home Depot", "orders@homedepot.com", "#c44d00");
const REI = shop("REI", "orders@rei.com", "#1f513f");
const TARGET = shop("Target", "orders@target.com", "#cc0000");
const ALDER = shop("Alder & Wool", "hello@alderandwool.example", "#6b4f3a");
const FERNWOOD = shop("Fernwood", "shop@fernwood.example", "#3d6b4f");
const JUNIPER = shop("Juniper Books", "orders@juniperbooks.example", "#35507a");
const KILN = shop("Kiln Street Pottery", "studio@kilnstreet.example", "#9a4a2f");
const MAISON = shop("Maison Verlaine", "bonjour@maisonverlaine.example", "#5a3d6b");

// biome-ignore format: a table
export const ORDERS: Order[] = [
  { shop: AMAZON, daysAgo: 1, orderId: "113-4820917-5531406", descriptor: "AMZN Mktp US*TW7KN5RV3",
    items: [["Bathroom Faucet", 6499], ["Drain", 1499]] },
  { shop: JUNIPER, daysAgo: 2, orderId: "JB-20871", descriptor: "SP JUNIPER BOOKS",
    items: [["Japan Travel Guide", 2499]] },
  // The card names no shop, so this match is a doubtful one.
  { shop: FERNWOOD, daysAgo: 4, orderId: "F-88120", descriptor: "PAYPAL INST XFER",
    items: [["Beeswax Candle", 2800]] },
  { shop: CHEWY, daysAgo: 5, orderId: "1529940387", descriptor: "CHEWY.COM", pile: "need",
    items: [["Dry Cat Food, 12 lb", 3848], ["Clumping Cat Litter", 1799]] },
  { shop: KILN, daysAgo: 6, orderId: "KS-3318", failsDmarc: true,
    items: [["Stoneware Mug", 3200]] },
  { shop: ALDER, daysAgo: 7, orderId: "AW-51266", descriptor: "SP ALDER AND WOOL", isRefund: true,
    items: [["Linen Shirt", 5800]] },
  { shop: MAISON, daysAgo: 9, orderId: "MV-7042", currency: "EUR", isTaxFree: true,
    items: [["Fountain Pen", 3450]] },
  { shop: AMAZON, daysAgo: 12, orderId: "113-7702641-0938255", descriptor: "AMZN Mktp US*R84LQ2ZD0", pile: "want", isSplit: true,
    items: [["Skillet", 3490], ["Wireless Keyboard", 4299]] },
  { shop: ALDER, daysAgo: 16, orderId: "AW-51266", descriptor: "SP ALDER AND WOOL", pile: "want",
    items: [["Merino Sweater", 9800], ["Linen Shirt", 5800]] },
  { shop: TARGET, daysAgo: 20, orderId: "902001784412", descriptor: "TARGET.COM", pile: "need",
    items: [["Laundry Detergent", 1299], ["Paper Towels", 1649], ["Toothpaste", 499]] },
  { shop: REI, daysAgo: 27, orderId: "A284417760", descriptor: "REI.COM", pile: "want", returnDays: 30,
    items: [["Trail Running Shoes", 14000]] },
  // The card never shows this refund.
  { shop: AMAZON, daysAgo: 33, orderId: "113-2291508-6647019", isRefund: true,
    items: [["Egg Cooker", 2199]] },
  { shop: CHEWY, daysAgo: 38, orderId: "1521187754", descriptor: "CHEWY.COM", pile: "need",
    items: [["Dry Cat Food, 12 lb", 3848]] },
  { shop: AMAZON, daysAgo: 43, orderId: "113-2291508-6647019", descriptor: "AMZN Mktp US*9C1XH6PB2", pile: "cut",
    items: [["Milk Frother", 2999], ["Egg Cooker", 2199]] },
  { shop: HOME_DEPOT, daysAgo: 51, orderId: "WM48102273", descriptor: "THE HOME DEPOT #4402", pile: "need", isChargedTwice: true,
    items: [["Cordless Drill", 12900]] },
  { shop: JUNIPER, daysAgo: 58, orderId: "JB-20114", descriptor: "SP JUNIPER BOOKS", pile: "want",
    isChargedTwice: true, repaidDaysAgo: 49,
    items: [["Japanese Phrasebook", 1299], ["Weeknight Cookbook", 3200]] },
  { shop: BEST_BUY, daysAgo: 66, orderId: "BBY01-80714429", descriptor: "BESTBUY.COM", pile: "want",
    items: [["Bose QuietComfort Headphones", 27900]] },
  { shop: TARGET, daysAgo: 74, orderId: "902001530968", descriptor: "TARGET.COM", pile: "cut",
    items: [["Throw Pillow", 2500], ["Scented Candle", 1200]] },
  { shop: AMAZON, daysAgo: 85, orderId: "113-9034472-1180563", descriptor: "AMZN Mktp US*K20DM7WE4", pile: "need",
    items: [["USB-C Charger", 2599]] },
];

const taxOn = ({ isTaxFree }: Order, minor: number) => (isTaxFree ? 0 : Math.round(minor * TAX_RATE));
export function figuresOf(order: Order) {
  const prices = order.items.map(([, minor]) => minor);
  const [subtotal, tax] = [sumOf(prices), sumOf(prices.map((price) => taxOn(order, price)))];
  return { subtotal, tax, total: subtotal + tax, currency: order.currency ?? SAMPLE_CURRENCY };
}

export function chargesOf(order: Order, today: Day): SampleCharge[] {
  const { descriptor, daysAgo, items, isSplit, isRefund, repaidDaysAgo, pile = null } = order;
  if (!descriptor) return [];
  const amounts = isSplit ? items.map(([, price]) => price + taxOn(order, price)) : [figuresOf(order).total];
  const charges = amounts.map((minor, shipment) => ({
    day: addDays(today, 1 - daysAgo + shipment * DAYS_BETWEEN_SHIPMENTS),
    descriptor,
    minor: isRefund ? -minor : minor,
    pile,
  }));
  const credits = repaidDaysAgo
    ? charges.map((charge) => ({ ...charge, day: addDays(today, -repaidDaysAgo), minor: -charge.minor }))
    : [];
  return order.isChargedTwice ? [...charges, ...charges, ...credits] : charges;
}
