import { isDeepStrictEqual } from "node:util";
import { inBatches } from "@/lib/base/collections";
import { startOf } from "@/lib/catalog/merchants";
import { type PurchaseRecord, purchasesById } from "@/lib/features/purchases";
import type { Tx } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { listCategories } from "../categories/list";
import { ownItemsOf } from "../own-items";
import { type StoredEdit, saidIn } from "../shown/edits";
import type { Bought } from "../shown/parts";
import { type Shown, type Sources, shownOf } from "../shown/shown";
import { EDITS_AS_JSON } from "./edits";
import { indexMemories } from "./index-memories";
import { similarChoices } from "./similar";

const ROWS_PER_READ = 1000;

type Row = Omit<Sources, "said" | "bought" | "similar"> & {
  id: string;
  purchaseId: string | null;
  refundOfId: string | null;
  merchantKey: string;
  basis: string;
  currency: string;
  awaitsModel: boolean;
  edits: StoredEdit[];
  shown: Shown;
};

/** These memories and their refunds, each with all that bears on what it shows. */
async function loadRows(tx: Tx, userId: string, ids: string[]): Promise<Row[]> {
  const list = Prisma.join(ids);
  const rows = await tx.$queryRaw<{ row: Row }[]>`
    SELECT json_build_object(
      'id', id, 'purchaseId', "purchaseId", 'refundOfId', "refundOfId", 'basis', basis, 'currency', currency,
      'minor', "amountMinor", 'merchant', merchant, 'merchantKey', "merchantKey",
      'awaitsModel', "awaitsModel", 'standing', standing, 'imported', imported,
      'edits', ${EDITS_AS_JSON},
      'builtIn', json_build_object('description', "builtInDescription", 'category', "builtInCategory", 'date', "builtInDate"),
      'shown', json_build_object('description', description, 'date', date, 'category', category, 'parts', parts,
        'isMixed', "isMixed", 'isCategoryChosen', "isCategoryChosen", 'pile', pile, 'tags', tags, 'note', note, 'engine', engine),
      'wording', (SELECT to_json(w) FROM "Wording" w WHERE w."userId" = m."userId" AND w.key = m."wordingKey"),
      'rule', (
        SELECT json_build_object('category', r.category, 'at', extract(epoch FROM r."editedAt") * 1000) FROM "MerchantRule" r
        WHERE r."userId" = m."userId" AND r."merchantKey" = ANY(m."merchantKey" || ARRAY(
          SELECT key FROM "MerchantAlias" a WHERE a."userId" = m."userId" AND a."merchantId" = m."merchantId"))
        ORDER BY r."editedAt" DESC, r."merchantKey" LIMIT 1),
      'original', (
        SELECT json_build_object('category', o.category, 'parts', o.parts, 'pile', o.pile, 'tags', o.tags,
          'isCategoryChosen', o."isCategoryChosen")
        FROM "Memory" o WHERE o.id = m."refundOfId")
    ) AS row
    FROM "Memory" m WHERE id = ANY(ARRAY[${list}]::text[] || ARRAY(
      SELECT id FROM "Memory" WHERE "userId" = ${userId} AND "refundOfId" IN (${list})))`;
  return rows.map(({ row }) => row);
}

function boughtIn({ basis, minor, currency }: Row, purchase: PurchaseRecord | undefined): Bought | null {
  if (!purchase?.items.length) return null;
  const items = purchase.items.map((item, index) => ({
    ...item,
    key: purchase.itemKeys[index] ?? item.name,
  }));
  return {
    items: ownItemsOf({ basis, amountMinor: BigInt(minor) }, { ...purchase, items }),
    minor: currency === purchase.currency ? minor : Number(purchase.amountMinor),
    currency: purchase.currency,
  };
}

async function writeShown(tx: Tx, rows: (Shown & { id: string; awaitsModel: boolean })[]): Promise<void> {
  if (rows.length === 0) return;
  await tx.$executeRaw`
    UPDATE "Memory" m SET description = s.description, date = s.date, category = s.category, parts = s.parts,
      "isMixed" = s."isMixed", "isCategoryChosen" = s."isCategoryChosen", pile = s.pile, tags = s.tags, note = s.note,
      engine = s.engine, "awaitsModel" = s."awaitsModel"
    FROM jsonb_populate_recordset(NULL::"Memory", ${JSON.stringify(rows)}::text::jsonb) s
    WHERE m.id = s.id AND m.id IN (${Prisma.join(rows.map(({ id }) => id))})`;
}

/** Works out again what these memories and their refunds show. `ids` must be this user's. */
export async function applyOverrides(
  tx: Tx,
  userId: string,
  ids: string[],
  { areNew } = { areNew: false },
): Promise<void> {
  if (ids.length === 0) return;
  const categories = await listCategories(userId, tx);
  for (const batch of inBatches(ids, ROWS_PER_READ)) {
    const rows = await loadRows(tx, userId, batch);
    const purchases = await purchasesById(
      userId,
      rows.map(({ purchaseId }) => purchaseId),
      tx,
    );
    const unknown = rows.filter(({ builtIn }) => builtIn.category === "other");
    const similarTo = await similarChoices(
      tx,
      userId,
      unknown.map(({ merchantKey }) => merchantKey),
    );
    const byId = new Map<string | null, Shown>();
    // Purchases come before the refunds that follow them.
    const results = rows
      .toSorted((a, b) => b.minor - a.minor)
      .map((row) => {
        const purchase = purchases.get(row.purchaseId);
        const original = byId.get(row.refundOfId) ?? row.original;
        const shown = shownOf(
          {
            ...row,
            said: saidIn(row.edits),
            bought: boughtIn(row, purchase),
            similar: similarTo(row.merchant),
            original,
          },
          categories,
        );
        byId.set(row.id, shown);
        return { row, shown, purchase, awaitsModel: row.awaitsModel && !row.wording };
      });
    await writeShown(
      tx,
      results
        .filter(
          ({ row, shown, awaitsModel }) =>
            awaitsModel !== row.awaitsModel || !isDeepStrictEqual(shown, row.shown),
        )
        .map(({ row, shown, awaitsModel }) => ({ ...shown, id: row.id, awaitsModel })),
    );
    await indexMemories(
      tx,
      userId,
      results
        .filter(({ row, shown }) => areNew || shown.description !== row.shown.description)
        .map(({ row, shown, purchase }) => ({
          ...row,
          ...row.builtIn,
          description: shown.description,
          items: purchase?.items ?? [],
        })),
    );
  }
}

export async function applyOverridesWhere(
  tx: Tx,
  userId: string,
  where: Prisma.MemoryWhereInput,
): Promise<void> {
  const memories = await tx.memory.findMany({ where: { ...where, userId }, select: { id: true } });
  await applyOverrides(
    tx,
    userId,
    memories.map(({ id }) => id),
  );
}

/** A rule bears on its merchant, and on unknown ones with a similar name. */
export const applyMerchantRules = (tx: Tx, userId: string, keys: string[]): Promise<void> =>
  applyOverridesWhere(tx, userId, {
    OR: [
      { merchantKey: { in: keys } },
      ...[...new Set(keys.map((key) => startOf({ key })))].map((startsWith) => ({
        builtInCategory: "other",
        merchantKey: { startsWith },
      })),
    ],
  });
