import type { RawRow, RowSource } from "./step";

export async function* toFormat2(read: RowSource): AsyncGenerator<RawRow> {
  yield* read();
}
