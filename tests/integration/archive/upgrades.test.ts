import { expect, it } from "vitest";
import { upgradeRows } from "@/lib/features/account/archive/upgrades";
import type { RawRow, RowSource } from "@/lib/features/account/archive/upgrades/step";

async function* stored(): AsyncGenerator<RawRow> {
  yield { table: "Order", row: { id: 1, items: ["tea", "jam"] } };
  yield { table: "Order", row: { id: 2, items: ["ink"] } };
  yield { table: "Void", row: { id: 2 } };
}

async function* dropVoided(read: RowSource): AsyncGenerator<RawRow> {
  const voided = new Set();
  for await (const { table, row } of read()) if (table === "Void") voided.add(row.id);
  for await (const raw of read()) if (!voided.has(raw.row.id)) yield raw;
}

async function* itemsToRows(read: RowSource): AsyncGenerator<RawRow> {
  for await (const { table, row } of read()) {
    yield { table, row: { id: row.id } };
    for (const name of Array.isArray(row.items) ? row.items : []) yield { table: "Item", row: { name } };
  }
}

it.each([
  [1, "Order Item Item"],
  [2, "Order Item Item Order Item Void"],
  [3, "Order Order Void"],
])("takes an archive of format %i through the steps after it, in order", async (version, expected) => {
  const tables: string[] = [];
  for await (const { table } of upgradeRows(stored, version, [dropVoided, itemsToRows])()) tables.push(table);
  expect(tables.join(" ")).toBe(expected);
});
