import { z } from "zod";
import { currencySchema, decimalSchema } from "@/lib/base/money";
import { MAX_NAMES, nameSchema } from "@/lib/catalog/rules/reading";
import { PERIODS } from "@/lib/catalog/rules/types";

const namesSchema = z
  .string()
  .default("")
  .transform((list) => list.split(",").filter(Boolean))
  .pipe(z.array(nameSchema).max(MAX_NAMES))
  .describe("With commas between them");

export const usualQuerySchema = z.object({
  name: nameSchema,
  subject: namesSchema,
  except: namesSchema,
  period: z.enum(PERIODS).default("month"),
  currency: currencySchema.optional(),
});
export type UsualQuery = z.infer<typeof usualQuerySchema>;

export const usualSchema = z.object({
  usual: decimalSchema.describe("The average for a period, over the last three whole months"),
  proposed: decimalSchema.nullable().describe("That, rounded up. Null when nothing was spent"),
  currency: z.string(),
});
export type Usual = z.infer<typeof usualSchema>;
