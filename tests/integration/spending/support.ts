import { addReceipt } from "@/tests/integration/memories/support";
import { json, settle, type TestUser } from "@/tests/support";
import { item } from "@/tests/unit/memories/entries";

/** `lines` are names and prices. */
export function addOrder(
  user: TestUser,
  order: [string, string, number],
  lines: Record<string, string>,
  more = {},
) {
  const create = Object.entries(lines).map(([name, price], position) => ({
    ...item(name, price),
    key: `${name}#1`,
    position,
    currency: "USD",
  }));
  return addReceipt(user, order, { items: { create }, isShipped: true, ...more });
}

export const MIXED = { "Dry dog food": "50.00", "Anker power bank": "35.00", "Paperback novel": "15.00" };

export async function reportOf(user: TestUser, query = "") {
  await settle(user);
  return json(user, `GET /api/spending?${query}`);
}

export const groupsOf = async (user: TestUser, query = "") =>
  Object.fromEntries((await reportOf(user, query)).groups.map(({ key, amount }) => [key, amount]));
