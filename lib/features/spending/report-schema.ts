import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { decimalSchema } from "@/lib/base/money";
import { filtersSchema, GROUPINGS } from "@/lib/features/memories/contract";

export const groupingSchema = z.enum(GROUPINGS);

export const reportQuerySchema = filtersSchema.extend({ by: groupingSchema.default("category") });

const gapSchema = z.object({
  account: z.string(),
  kind: z.enum(["gap", "stale"]).describe("Between two of its files, or since the last"),
  from: daySchema,
  until: daySchema,
});

export const reportSchema = z.object({
  currency: z.string(),
  total: decimalSchema,
  approximate: z.boolean().describe("Some of it was converted at a day's rate"),
  groups: z
    .array(z.object({ key: z.string(), label: z.string(), amount: decimalSchema, count: z.int() }))
    .describe("Largest first, but months in order. They add up to the total, unless they are tags"),
  apart: z
    .array(z.object({ amount: decimalSchema, currency: z.string() }))
    .describe("Spending in other currencies, which is not in the total"),
  gaps: z
    .array(gapSchema)
    .describe("Days for which an account's rows are missing, so that the total may be too low"),
});

export type ReportQuery = z.infer<typeof reportQuerySchema>;
export type Report = z.infer<typeof reportSchema>;
export type Gap = z.infer<typeof gapSchema>;
