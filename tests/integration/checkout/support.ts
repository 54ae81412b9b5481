import { expect } from "vitest";
import { addDays, dayIn } from "@/lib/base/dates";
import { analysisSchema, decisionSchema, summarySchema } from "@/lib/features/checkout/contract";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, json, settle, type TestUser } from "@/tests/support";

export const HEADPHONES = {
  p_impulse_fast: 0.2,
  product: "Sony WH-1000XM5 Headphones",
  cost: 349.99,
  website: "amazon.com",
  hour: 14,
};

export interface Item {
  name: string;
  price: number;
  quantity?: number;
  url?: string;
  isPassed?: boolean;
}

const totalOf = (items: Item[]) =>
  items.reduce((cents, { price, quantity = 1 }) => cents + Math.round(price * 100) * quantity, 0) / 100;

/** The changes to a request that make it one for these lines, at Best Buy. */
export const cartOf = (...items: Item[]) => ({
  product: items.map(({ name }) => name).join(", "),
  cost: totalOf(items),
  website: "bestbuy.com",
  items,
});

export const daysAgo = (days: number) => addDays(dayIn("UTC"), -days);

export const analyze = async (user: TestUser, changes = {}) =>
  analysisSchema.parse(await json(user, "POST /api/analyze", { ...HEADPHONES, ...changes }));

export const summary = async (user: TestUser) =>
  summarySchema.parse(await json(user, "GET /api/checkout/summary"));

export const record = async (user: TestUser, id: string, outcome: string | null, rest = {}) =>
  decisionSchema.parse(await json(user, `POST /api/decisions/${id}`, { outcome, ...rest }));

export const decision = async (user: TestUser, id: string) =>
  decisionSchema.parse(await json(user, `GET /api/decisions/${id}`));

export const note = async (user: TestUser, name: string) =>
  (await call(user, `GET /api/notes/${name}`)).text();

export const writeNote = (user: TestUser, name: string, text: string) =>
  call(user, `PUT /api/notes/${name}`, text, { "content-type": "text/markdown" });

async function importFile(user: TestUser, name: string, content: string | Uint8Array) {
  await json(user, `POST /api/import?name=${name}`, content);
  expect(await settle(user)).toMatchObject({ failed: 0 });
}

let orders = 0;

/** A receipt from Best Buy, for an order of its own. */
export function importReceipt(user: TestUser, items: Item[], { date = new Date(), shipping = 0 } = {}) {
  const dollars = (amount: number) => `$${amount.toFixed(2)}`;
  const rows = [
    `Order number: BBY-${70_000 + orders++}`,
    ...items.map((item) => `${item.name} | Qty ${item.quantity ?? 1} | ${dollars(totalOf([item]))}`),
    `Subtotal | ${dollars(totalOf(items))}`,
    `Shipping | ${dollars(shipping)}`,
    `Order total | ${dollars(totalOf(items) + shipping)}`,
  ];
  const from = "Best Buy <orders@bestbuy.example>";
  return importFile(user, "receipt.eml", makeMail({ from, date: date.toUTCString(), rows: rows.join("\n") }));
}

export const importRows = (user: TestUser, rows: string[]) =>
  importFile(user, "card.csv", ["Date,Description,Debit,Credit", ...rows].join("\n"));
