import { addDays, type Day } from "@/lib/base/dates";
import { receiptOf, refundOf } from "./mail";

export interface Shop {
  name: string;
  domain: string;
  descriptor: string;
}

export interface Order {
  shop: Shop;
  number: string;
  day: Day;
  items: { name: string; cents: number }[];
  total: number;
}

interface BankRow {
  account: number;
  day: Day;
  descriptor: string;
  cents: number;
}

const YEARS = 10;
const ACCOUNTS = 3;
const TAX = 1.08;

const wordsIn = (list: string) => list.split(", ");
const MAKERS = wordsIn(
  "Alder, Birch, Cedar, Dune, Ember, Fern, Grove, Hazel, Juniper, Kestrel, Larch, Maple, Rowan",
);
const LOOKS = wordsIn(
  "Compact, Folding, Insulated, Wireless, Waterproof, Bamboo, Steel, Linen, Ceramic, Travel, Wool",
);
const THINGS = wordsIn(
  "Headphones, Kettle, Desk Lamp, Backpack, Water Bottle, Frying Pan, Rain Jacket, Notebook, Dog Bed, Yoga Mat, Keyboard, " +
    "Bath Towel, Plant Pot, Running Shoes, Phone Case, Cutting Board, Bike Light, Blanket, Coffee Grinder, Puzzle",
);
const BUSY_SHOPS: Shop[] = [
  { name: "Amazon.com", domain: "amazon.com", descriptor: "AMZN Mktp US" },
  { name: "Target", domain: "target.com", descriptor: "TARGET.COM" },
];
const SMALL_SHOPS: Shop[] = MAKERS.flatMap((maker) =>
  ["Supply", "Outfitters", "Goods"].map((trade) => ({
    name: `${maker} ${trade}`,
    domain: `${maker}${trade}.example`.toLowerCase(),
    descriptor: `SP ${maker} ${trade}`.toUpperCase(),
  })),
);

/** Lehmer's generator, so that every run measures the same history. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

function orderOf(index: number, day: Day, random: () => number): Order {
  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)] as T;
  const shop = pick(random() < 0.7 ? BUSY_SHOPS : SMALL_SHOPS);
  const items = Array.from({ length: pick([1, 1, 1, 2, 2, 3]) }, (_, line) => ({
    name: `${pick(MAKERS)} ${pick(LOOKS)} ${pick(THINGS)}, Model ${"KMT"[line]}${index}`,
    cents: 500 + Math.floor(random() * 9000),
  }));
  const total = items.reduce((sum, { cents }) => sum + Math.round(cents * TAX), 0);
  return { shop, number: `114-${2_000_000 + index}-${5_000_000 + index}`, day, items, total };
}

/** One order in four of those with several items is charged as each leaves. */
function chargesOf({ shop, day, items, total }: Order, account: number, random: () => number): BankRow[] {
  const isInParts = BUSY_SHOPS.includes(shop) && items.length > 1 && random() < 0.25;
  const parts = isInParts ? items.map(({ cents }) => Math.round(cents * TAX)) : [total];
  const { descriptor } = shop;
  return parts.map((cents, part) => ({ account, day: addDays(day, 1 + 2 * part), descriptor, cents }));
}

/** A monthly plan whose price has just risen, which raises an alert. */
const subscriptionRows = (today: Day): BankRow[] =>
  Array.from({ length: YEARS * 12 }, (_, month) => ({
    account: 0,
    day: addDays(today, -3 - Math.round(month * 30.4)),
    descriptor: "NETFLIX.COM",
    cents: month === 0 ? 1799 : 1549,
  }));

function statementOf(rows: BankRow[]): string {
  const lines = rows.map(({ day, descriptor, cents }) => `${day},${descriptor},${(-cents / 100).toFixed(2)}`);
  return ["Date,Description,Amount", ...lines.sort()].join("\n");
}

/**
 * Ten years with this many mails, oldest first, and each account's export. One order in 25 is refunded.
 * `spentCents` is what all of it must add up to.
 */
export function historyOf(mailCount: number, today: Day) {
  const random = seeded(mailCount);
  const mails: (() => string)[] = [];
  const rows = subscriptionRows(today);
  while (mails.length < mailCount) {
    const index = mails.length;
    const day = addDays(today, -20 - Math.floor(((mailCount - index) * YEARS * 365) / mailCount));
    const order = orderOf(index, day, random);
    const account = Math.floor(random() * ACCOUNTS);
    mails.push(() => receiptOf(order, seeded(index + 1)));
    rows.push(...chargesOf(order, account, random));
    if (random() > 0.04 || mails.length === mailCount) continue;
    mails.push(() => refundOf(order, addDays(day, 12), seeded(index + 1)));
    rows.push({ account, day: addDays(day, 14), descriptor: order.shop.descriptor, cents: -order.total });
  }
  return {
    mails,
    statements: Array.from({ length: ACCOUNTS }, (_, at) =>
      statementOf(rows.filter(({ account }) => account === at)),
    ),
    spentCents: rows.reduce((sum, { cents }) => sum + cents, 0),
  };
}

/** A receipt of today's, unlike any in a history. */
export function latestReceipt(round: number, today: Day): string {
  const random = seeded(round + 1);
  return receiptOf(orderOf(900_000 + round, today, random), random);
}
