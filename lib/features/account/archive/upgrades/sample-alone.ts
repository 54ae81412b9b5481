// Format 1 could hold the sample beside the user's own data, marked by `isSample`. This step ends as the
// migration "sample_alone" does: the sample stays only if it is whole and alone.
import { z } from "zod";
import type { Row } from "../tables";
import type { RawRow } from "./step";

/** Rows that are the user's own unless they are marked. */
const OWN_DATA = ["Email", "Mailbox", "Transaction", "Membership"];
const PARENT_COLUMNS = ["emailId", "accountId", "importId", "transactionId", "purchaseId"];

const brandHistorySchema = z.record(
  z.string(),
  z.object({ attempts: z.array(z.object({ emailIds: z.array(z.string()) })) }),
);

function mailsFoundBy({ brandHistory }: Row): string[] {
  const brands = Object.values(brandHistorySchema.safeParse(brandHistory).data ?? {});
  return brands.flatMap(({ attempts }) => attempts.flatMap(({ emailIds }) => emailIds));
}

function isOfSample({ table, row }: RawRow, sampleIds: Set<unknown>): boolean {
  if ("isSample" in row) return row.isSample === true;
  const sources = table === "Scan" ? mailsFoundBy(row) : PARENT_COLUMNS.map((column) => row[column]);
  return sources.some((id) => sampleIds.has(id));
}

async function survey(rows: AsyncIterable<RawRow>) {
  const sampleIds = new Set<unknown>();
  const merchants = { sample: new Set<unknown>(), edited: new Set<unknown>() };
  const editedIds = new Set<unknown>();
  let [hasOwnData, isWhole] = [false, true];
  let loadedAt: unknown;
  for await (const raw of rows) {
    const { table, row } = raw;
    const isSample = isOfSample(raw, sampleIds);
    if (isSample && row.id) sampleIds.add(row.id);
    if (!isSample && OWN_DATA.includes(table)) hasOwnData = true;
    if (table === "MemoryEdit" && !isSample) editedIds.add(row.id);
    if (table === "Memory" && isSample) merchants.sample.add(row.merchantKey);
    if (table === "Memory" && [row.sourceIds].flat().some((id) => editedIds.has(id)))
      merchants.edited.add(row.merchantKey);
    if (table === "BankAccount" && isSample) loadedAt = row.createdAt;
    if (table === "Sample") isWhole = row.status === "ready";
  }
  return { sampleIds, merchants, hasOwnData, isWhole, loadedAt };
}

/** Looks through the archive, and returns a function that gives a row as it is kept, or null. */
export async function sampleFilter(rows: AsyncIterable<RawRow>): Promise<(raw: RawRow) => RawRow | null> {
  const { sampleIds, merchants, hasOwnData, isWhole, loadedAt } = await survey(rows);
  const keepsSample = isWhole && !hasOwnData;
  // Making a rule leaves an edit on the memory that it was made on.
  const isSampleRule = ({ merchantKey }: Row) =>
    merchants.sample.has(merchantKey) && !merchants.edited.has(merchantKey);

  return (raw) => {
    const { isSample: _, ...row } = raw.row;
    const isSample = raw.table === "MerchantRule" ? isSampleRule(row) : isOfSample(raw, sampleIds);
    if (isSample && !keepsSample) return null;
    if (raw.table === "Sample") {
      if (loadedAt) row.createdAt = loadedAt;
      if (hasOwnData) Object.assign(row, { isReplaced: row.status !== "removing", status: "removing" });
    }
    return { ...raw, row };
  };
}
