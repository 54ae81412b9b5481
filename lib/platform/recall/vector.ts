import { toSql } from "pgvector";

/** pgvector stores 32-bit floats, so further digits would only be parsed and dropped. */
const PRECISION = 1e7;

export function toVectorLiteral(vector: number[]): string {
  return toSql(vector.map((value) => Math.round(value * PRECISION) / PRECISION));
}
