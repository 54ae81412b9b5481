import { significantWords } from "@/lib/catalog/merchants/words";
import { BUILT_IN, hasModel } from "@/lib/platform/ai/engine";
import { sha256 } from "@/lib/platform/config/crypto";
import type { Tx } from "@/lib/platform/db";
import { hasSample } from "@/lib/platform/users/sample-mode";
import { withImported } from "../categories/import";
import { type Facts, type Formed, formBuiltIn } from "../form/built-in";
import type { PlannedMemory } from "../reconcile/types";

const HASH_LENGTH = 20;
const hashOf = (value: unknown) => sha256(JSON.stringify(value)).slice(0, HASH_LENGTH);

/** Everything that a wording may depend on. Dates, amounts and store numbers are left out, so it can be shared. */
function wordingKeyOf({ merchant, charge, receipt, minor, basis }: Facts): string {
  const { writtenName: name, seller, category, processor, isUnnamed, isCardStyle } = merchant;
  const bought = receipt && [receipt.items, receipt.description, receipt.story, receipt.category];
  const uncategorised = category === null && receipt?.category == null;
  const hints = uncategorised
    ? [
        charge?.label,
        charge?.merchant.category,
        isCardStyle,
        receipt?.isShipped,
        ...(charge?.fileCategory ? [charge.fileCategory] : []),
      ]
    : null;
  const noted = charge?.wallet && charge.note && !receipt ? [charge.note] : [];
  return hashOf([
    name,
    seller,
    category,
    isUnnamed && [processor],
    minor < 0,
    bought,
    hints,
    ...noted,
    ...(basis === "repayment" ? [basis] : []),
  ]);
}

/** The key of the name that is shown, a receipt's or a tidied one, where the merchant is filed under the bank's spelling. */
function receiptKeyOf({ receipt, merchant }: PlannedMemory): string | null {
  if (merchant.name !== merchant.writtenName) {
    const shown = significantWords(merchant.name).join("");
    return shown === merchant.key ? null : shown;
  }
  const isRespelt = receipt?.merchant.name === merchant.name && receipt.merchant.key !== merchant.key;
  return isRespelt && !receipt.merchant.isUnnamed ? receipt.merchant.key : null;
}

/** Returns a function that makes a memory's row, forming each distinct wording once. */
export function rowMaker() {
  const wordings = new Map<string, Formed>();
  return (memory: PlannedMemory) => {
    const wordingKey = wordingKeyOf(memory);
    const { merchant, charge } = memory;
    const alike = [
      wordingKey,
      merchant.name,
      merchant.likelyCategory,
      charge?.merchant.likelyCategory,
    ].join();
    const formed = wordings.get(alike) ?? formBuiltIn(memory);
    wordings.set(alike, formed);
    const row = {
      id: memory.source.id,
      transactionId: memory.charge?.id ?? null,
      purchaseId: memory.receipt?.id ?? null,
      accountId: memory.charge?.accountId ?? null,
      personKey: memory.receipt ? null : (memory.charge?.personKey ?? null),
      sourceIds: memory.sourceIds,
      refundOfId: memory.refundOfId,
      descriptor: memory.charge?.descriptor.toWellFormed() ?? null,
      originalMinor: memory.charge?.original?.minor ?? null,
      originalCurrency: memory.charge?.original?.currency ?? null,
      standing: memory.standing,
      annotations: memory.charge?.annotations,
      builtInDate: memory.date,
      sourceDate: memory.source.date,
      receiptDate: memory.receipt?.date ?? null,
      amountMinor: memory.minor,
      currency: memory.currency,
      merchant: memory.merchant.name.toWellFormed(),
      merchantKey: memory.merchant.key,
      receiptKey: receiptKeyOf(memory),
      typedDescription: memory.receipt?.typedDescription ?? null,
      basis: memory.basis,
      reasons: memory.reasons,
      builtInDescription: formed.description.toWellFormed(),
      builtInCategory: formed.category,
      kinds: formed.kinds,
      wordingKey,
      // Years of orders would cost a model call each.
      ...(memory.receipt?.origin === "export" && { awaitsModel: false }),
    };
    return { ...row, signature: hashOf(row) };
  };
}

export type MemoryRow = ReturnType<ReturnType<typeof rowMaker>>;

/** Leaves what an existing memory shows alone: `applyOverrides` decides that. */
export async function upsertRows(tx: Tx, userId: string, rows: MemoryRow[]): Promise<void> {
  if (rows.length === 0) return;
  const awaitsModel = hasModel() && !(await hasSample(userId, tx));
  const json = JSON.stringify(await withImported(tx, userId, rows));
  await tx.$executeRaw`
    INSERT INTO "Memory" AS m (
      "userId", engine, "awaitsModel", description, category, id, "transactionId", "purchaseId", "sourceIds", "refundOfId",
      date, "sourceDate", "receiptDate", "amountMinor", currency, merchant, "merchantKey", basis, reasons,
      "builtInDescription", "builtInCategory", kinds, "wordingKey", signature, "receiptKey", "accountId", "personKey",
      "builtInDate", descriptor, "originalMinor", "originalCurrency", standing, imported, "merchantId")
    SELECT ${userId}, ${BUILT_IN}, COALESCE("awaitsModel", ${awaitsModel}), "builtInDescription", "builtInCategory", id, "transactionId", "purchaseId",
      "sourceIds", "refundOfId", "builtInDate", "sourceDate", "receiptDate", "amountMinor", currency, merchant, "merchantKey", basis,
      reasons, "builtInDescription", "builtInCategory", kinds, "wordingKey", signature, "receiptKey", "accountId", "personKey",
      "builtInDate", descriptor, "originalMinor", "originalCurrency", standing, imported,
      COALESCE((SELECT a."merchantId" FROM "MerchantAlias" a WHERE a."userId" = ${userId} AND a.key = "merchantKey"), "merchantKey")
    FROM jsonb_populate_recordset(NULL::"Memory", ${json}::text::jsonb)
    ON CONFLICT (id) DO UPDATE SET
      "awaitsModel" = CASE WHEN m."wordingKey" = excluded."wordingKey" THEN m."awaitsModel" ELSE excluded."awaitsModel" END,
      "purchaseId" = excluded."purchaseId", "sourceIds" = excluded."sourceIds", "refundOfId" = excluded."refundOfId",
      "builtInDate" = excluded."builtInDate", "sourceDate" = excluded."sourceDate", "receiptDate" = excluded."receiptDate",
      "amountMinor" = excluded."amountMinor", currency = excluded.currency, merchant = excluded.merchant,
      "merchantKey" = excluded."merchantKey", basis = excluded.basis, reasons = excluded.reasons,
      "builtInDescription" = excluded."builtInDescription", "builtInCategory" = excluded."builtInCategory",
      kinds = excluded.kinds, "wordingKey" = excluded."wordingKey", signature = excluded.signature,
      "receiptKey" = excluded."receiptKey", "merchantId" = excluded."merchantId",
      "accountId" = excluded."accountId", "personKey" = excluded."personKey", descriptor = excluded.descriptor,
      "originalMinor" = excluded."originalMinor", "originalCurrency" = excluded."originalCurrency", standing = excluded.standing,
      imported = excluded.imported`;
}
