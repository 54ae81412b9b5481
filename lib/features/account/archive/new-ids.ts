import { randomKey, sha256 } from "@/lib/platform/config/crypto";
import type { Table } from "./catalog";
import type { Row } from "./tables";

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** Lists are ordered by id, and this much of one, which holds its time, keeps that order. */
export const KEPT_LENGTH = 24;
const NEW_LENGTH = 12;

/**
 * Returns a function that gives a row new ids, the same new id for the same old one. They depend on a key
 * that the archive's author cannot know, so nothing restored can point at a record that is already there.
 */
export function idReplacer(): (table: Table, row: Row) => Row {
  const key = randomKey();
  const newId = (id: string) => id.slice(0, KEPT_LENGTH) + sha256(key + id).slice(0, NEW_LENGTH);
  const replace = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(replace);
    return typeof value === "string" ? newId(value) : value;
  };

  return ({ columns, ids = [], mentions = [] }, row) => {
    const replaced = { ...row };
    for (const { name, parent } of columns) {
      if (!(name in row)) continue;
      if (name === "id" || parent || ids.includes(name)) replaced[name] = replace(row[name]);
      if (mentions.includes(name))
        replaced[name] = JSON.parse(JSON.stringify(row[name]).replace(UUID, newId));
    }
    return replaced;
  };
}
