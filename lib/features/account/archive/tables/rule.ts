import type { z } from "zod";
import type { Prisma } from "@/lib/platform/db/generated/client";

export type Row = Record<string, unknown>;

export interface TableRule {
  /** Columns that stay behind: secrets, and what is true of one install only. */
  omit?: string[];
  /** Columns that hold ids with no foreign key to say so. */
  ids?: string[];
  /** Columns in which ids occur among other things. */
  mentions?: string[];
  /** The column of bytes, which travels in lines of its own. */
  bytes?: string;
  /** What the column's type cannot say, and its readers rely on. */
  checks?: Record<string, z.ZodType>;
  /** The same, for columns that depend on each other. */
  check?: (row: Row) => boolean;
  /** Values that a restored row gets, whatever the archive says. */
  reset?: (row: Row) => Row;
  /** Reconciling forms its rows anew, so an export goes on without a table that cannot be read. */
  isDerived?: boolean;
  /** For rows that can be large. */
  rowsPerRead?: number;
  maxRows?: number;
}

export type TableRules = Partial<Record<Prisma.ModelName, TableRule>>;
