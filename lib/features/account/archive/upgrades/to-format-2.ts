import { withDecisionLine } from "./decision-lines";
import { sampleFilter } from "./sample-alone";
import type { RawRow, RowSource } from "./step";
import { typedRecords } from "./typed-records";

/** As the migration "bank_accounts" does. */
function withVersion(raw: RawRow): RawRow {
  if (raw.table !== "ImportedRow") return raw;
  const { pending: version, ...row } = raw.row;
  return { ...raw, row: { ...row, version } };
}

/** As the migration "travel_programs" does. */
function withBrand(raw: RawRow): RawRow {
  if (raw.table !== "Membership") return raw;
  const { hotelBrand: brand, isEdited, ...row } = raw.row;
  const untyped = { kind: null, typedBalance: null, typedBalanceOn: null, typedPointsExpiry: null };
  return { ...raw, row: { ...row, ...untyped, brand, isTierTyped: isEdited, isExpiryTyped: isEdited } };
}

export async function* toFormat2(read: RowSource): AsyncGenerator<RawRow> {
  const records = typedRecords();
  async function* surveyed() {
    for await (const raw of read()) {
      records.see(raw);
      yield raw;
    }
  }
  const keep = await sampleFilter(surveyed());
  for await (const raw of read()) {
    const kept = keep(raw);
    if (kept) yield* records.convert(withBrand(withVersion(kept))).flatMap(withDecisionLine);
  }
}
