import { Prisma } from "../db/generated/client";

/** pgvector stores 32-bit floats, so further digits would only be parsed and dropped. */
const PRECISION = 1e7;

/** As whole numbers, which PGlite parses much faster than decimals. `vectorSql` scales them back. */
export const encodeVector = (vector: number[]): string =>
  `{${vector.map((value) => Math.round(value * PRECISION)).join()}}`;

export const vectorSql = (encoded: Prisma.Sql, dimensions: number): Prisma.Sql =>
  Prisma.sql`(${encoded}::text::int[]::vector * array_fill(${Prisma.raw(String(1 / PRECISION))}::real, ARRAY[${dimensions}::int])::vector)`;

export const toVectorSql = (vector: number[]): Prisma.Sql =>
  vectorSql(Prisma.sql`${encodeVector(vector)}`, vector.length);
