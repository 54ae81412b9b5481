import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { type Column, carriedColumns, type Table } from "./catalog";
import { damaged, tooNew } from "./format";
import type { Row } from "./tables";

const MAX_JSON_DEPTH = 20;

function isShallow(value: unknown, depth = MAX_JSON_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

/** Narrower than PostgreSQL, which would take "infinity" for a date. An enum is text, and the database checks it. */
const SCHEMA_BY_TYPE: Record<string, z.ZodType> = {
  boolean: z.boolean(),
  integer: z.int32(),
  bigint: z.int(),
  "double precision": z.number(),
  date: daySchema,
  "timestamp(3) with time zone": z.iso.datetime({ offset: true }),
  "character(3)": z.string().regex(/^[A-Z]{3}$/),
  "text[]": z.array(z.string()),
  jsonb: z.unknown().refine((value) => isShallow(value)),
};

function schemaOf({ type, isNullable }: Column): z.ZodType {
  const schema = SCHEMA_BY_TYPE[type] ?? z.string();
  // A column that is younger than the archive is missing, and takes its default.
  return isNullable ? schema.nullish() : schema.optional();
}

/** Returns a function that refuses a row which this table's readers could not take. */
export function rowChecker(table: Table): (row: Row) => void {
  const shape = Object.fromEntries(carriedColumns(table).map((column) => [column.name, schemaOf(column)]));
  const schema = z.strictObject(shape).pipe(z.object(table.checks ?? {}).partial());
  return (row) => {
    const issue = schema.safeParse(row).error?.issues[0];
    if (!issue && table.check?.(row) === false) throw damaged(`a row of ${table.name} is not valid`);
    if (!issue) return;
    if (issue.code !== "unrecognized_keys")
      throw damaged(`a value of ${table.name}.${String(issue.path[0])} is not valid`);
    const [key = ""] = issue.keys;
    const isOurs = table.columns.some(({ name }) => name === key);
    throw isOurs
      ? damaged(`it may not set ${table.name}.${key}`)
      : tooNew(`it has ${table.name}.${key.slice(0, 60)}`);
  };
}
