import { randomUUID } from "node:crypto";
import { z } from "zod";
import { purchaseItemSchema } from "@/lib/catalog/item";
import { damaged } from "../format";
import type { Row } from "../tables";
import type { RawRow } from "./step";

const itemsSchema = z.array(purchaseItemSchema);
const purchaseSchema = z.looseObject({
  emailId: z.string(),
  emailContext: z.string(),
  items: itemsSchema,
  reading: z.looseObject({ emailContext: z.string().default("") }).default({ emailContext: "" }),
  edits: z.looseObject({ items: itemsSchema.optional() }).default({}),
});

function parsePurchase(row: Row) {
  const { data, error } = purchaseSchema.safeParse(row);
  if (error) throw damaged(`a value of PurchaseContext.${String(error.issues[0]?.path[0])} is not valid`);
  return data;
}

const WALLET = /Paid with ([A-Z][^.,]*)[.,]/;
const NAME = /(?:[a-z,]|(?<!Then):) ([A-Z][^ .,:;]{2,}(?: [A-Z&][^ .,:;]*)*)/g;

/** Format 1 kept these facts only in a sentence. */
const factsIn = (prose: string) => ({
  paidWith: WALLET.exec(prose)?.[1] ?? null,
  otherNames: [...new Set([...prose.matchAll(NAME)].map(([, name = ""]) => name))].filter(
    (name) => name.length > 3,
  ),
});

const addedKey = (index: number) => `+${String(index + 1).padStart(3, "0")}`;

function readKeys(names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => `${name}#${counts.set(name, (counts.get(name) ?? 0) + 1).get(name)}`);
}

/** A typed list took the place of all that the order's mails said. */
function purchaseRows(row: Row): RawRow[] {
  const {
    emailId: documentId,
    items,
    reading,
    edits: { items: typed, ...edits },
    ...columns
  } = parsePurchase(row);
  const itemEdits = Object.fromEntries(
    typed ? [["*", null], ...typed.map((item, index) => [addedKey(index), item])] : [],
  );
  const keys = typed ? items.map((_, index) => addedKey(index)) : readKeys(items.map(({ name }) => name));
  const facts = {
    ...factsIn(columns.emailContext),
    reading: { ...reading, ...factsIn(reading.emailContext) },
  };
  return [
    { table: "PurchaseContext", row: { ...columns, ...facts, documentId, edits, itemEdits } },
    ...items.map((item, position) => ({
      table: "Item",
      row: {
        ...item,
        id: randomUUID(),
        purchaseId: row.id,
        key: keys[position],
        position,
        currency: row.currency,
      },
    })),
  ];
}

/** What was said of a charge came before what was said of its receipt, so it counts as the later edit. */
function editRows({ id, transactionId, description, category, pile, ruling }: Row): RawRow[] {
  const editedAt = transactionId ? "2000-01-02T00:00:00Z" : "2000-01-01T00:00:00Z";
  return Object.entries({ description, category, pile, counting: ruling }).flatMap(([field, value]) =>
    value ? { table: "MemoryEdit", row: { sourceId: id, field, value, editedAt } } : [],
  );
}

/** Does to an archive what the migration "typed_records" does. Show it every row before converting any. */
export function typedRecords() {
  const orderOfMail = new Map<unknown, unknown>();
  const deletedOrders = new Set<unknown>();
  const currencies = new Map<unknown, { date: string; currency: unknown }>();

  function see({ table, row }: RawRow): void {
    if (table === "Transaction" && String(row.date) < (currencies.get(row.accountId)?.date ?? "9"))
      currencies.set(row.accountId, { date: String(row.date), currency: row.currency });
    if (table !== "PurchaseContext") return;
    orderOfMail.set(row.emailId, row.mergedIntoId ?? row.id);
    if (row.status === "deleted") deletedOrders.add(row.id);
  }

  function convert(raw: RawRow): RawRow[] {
    const { table, row } = raw;
    switch (table) {
      case "Email": {
        const { fate: status, fateReason: statusReason, ...columns } = row;
        const isHidden = deletedOrders.has(orderOfMail.get(row.id));
        return [{ ...raw, table: "Document", row: { ...columns, status, statusReason, isHidden } }];
      }
      case "PurchaseContext":
        return purchaseRows(row);
      case "BankAccount":
        return [
          { table, row: { ...row, identity: row.name, currency: currencies.get(row.id)?.currency ?? null } },
        ];
      case "MemoryEdit":
        return editRows(row);
      case "Memory":
        return [{ table, row: { ...row, merchantId: row.merchantKey, builtInDate: row.date } }];
      default:
        return [raw];
    }
  }

  return { see, convert };
}
