import { setTimeout } from "node:timers/promises";
import { addDays, dayIn } from "@/lib/base/dates";
import { db } from "@/lib/platform/db";
import { orderHistory } from "@/tests/fixtures/orders/amazon";
import { newUser } from "./client";
import { productOf } from "./data";
import { timed } from "./timing";

const ROWS_PER_ORDER = 2;

/** Seconds until an order history of this many rows is memories, and until those are indexed. Every fifth order ships twice. */
export async function measureOrderHistory(rows: number) {
  const user = await newUser();
  const csv = orderHistory(
    Array.from({ length: rows }, (_, row) => {
      const order = Math.floor(row / ROWS_PER_ORDER);
      const day = addDays(dayIn("UTC"), -10 - 2 * order);
      return {
        id: `112-${1_000_000 + order}-0000001`,
        asin: `B0${row}`,
        name: `Fernhill ${productOf(row)}, Lightweight and Durable, for Home, Office and Travel (Slate Grey)`,
        total: ((300 + ((row * 104_729) % 9000)) / 100).toFixed(2),
        ordered: `${day}T15:00:00Z`,
        shipped: `${addDays(day, row % 10 === 0 ? 5 : 1)}T15:00:00Z`,
      };
    }),
  );
  const formed = () => db().memory.count({ where: { userId: user.id } });
  const forming = await timed(async () => {
    await user.call("POST", "/api/import?name=orders.csv", csv);
    while ((await formed()) < rows / ROWS_PER_ORDER && (await user.status()).pending > 0)
      await setTimeout(200);
  });
  const indexing = await timed(user.settle);
  if ((await formed()) !== rows / ROWS_PER_ORDER)
    throw new Error(`${rows} order rows became ${await formed()} memories`);
  return { formedSeconds: forming.ms / 1000, indexedSeconds: (forming.ms + indexing.ms) / 1000 };
}
