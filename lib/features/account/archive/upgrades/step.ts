import type { Row } from "../tables";

/** A row as an archive gives it: untrusted, unchecked, and under its old ids. */
export interface RawRow {
  table: string;
  row: Row;
  /** The content of the table's column of bytes, if it has one. */
  bytes?: Buffer;
}

/** Each call reads the rows from the start. */
export type RowSource = () => AsyncIterable<RawRow>;

/**
 * Turns the rows of one format into those of the next. It may change, drop and add rows, as long as each comes
 * after its parents. To look ahead, it reads twice. A column that it leaves out takes its default.
 */
export type UpgradeStep = (read: RowSource) => AsyncIterable<RawRow>;
