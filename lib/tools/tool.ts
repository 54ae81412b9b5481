import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { simplify } from "@/lib/base/text";
import { survivorOf } from "@/lib/catalog/user-categories";
import { listCategories } from "@/lib/features/memories";
import { type Filters, filtersSchema } from "@/lib/features/memories/contract";
import type { User } from "@/lib/platform/db/generated/client";

export interface Tool<Input = unknown> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  /** The fields of its result that may hold words from a mail, a bank or a shop. */
  untrusted: string[];
  run(user: User, input: Input): Promise<object>;
}

export const defineTool = <Input>(tool: Tool<Input>): Tool<Input> => tool;

/** Without its pattern, which would take a tenth of a small model's context each time that it is described. */
const dayInput = z
  .string()
  .refine((text) => daySchema.safeParse(text).success, "Expected a date such as 2026-03-31");

export const filtersInput = z.strictObject({
  query: z.string().max(200).optional().describe("Words of the thing bought"),
  from: dayInput.optional().describe("YYYY-MM-DD"),
  to: dayInput.optional(),
  category: z.string().optional(),
  merchant: z.string().max(200).optional(),
  tag: z.string().max(40).optional(),
  currency: z.string().optional(),
  min: z.number().min(0).optional().describe("Smallest amount"),
  max: z.number().min(0).optional(),
});

/** A category is taken by its key or its name. */
export async function toFilters(
  user: User,
  { query, category, min, max, ...rest }: z.infer<typeof filtersInput>,
): Promise<Filters> {
  const given = Object.fromEntries(
    Object.entries({ ...rest, q: query, min: min && String(min), max: max && String(max) }).filter(
      ([, value]) => value,
    ),
  );
  const { data, error } = filtersSchema.safeParse(given);
  if (error) throw new AppError("invalid", z.prettifyError(error));
  if (!category) return data;
  const categories = await listCategories(user.id);
  const found = categories.find(({ key, name }) =>
    [key, name].some((text) => simplify(text) === simplify(category)),
  );
  if (!found)
    throw new AppError(
      "invalid",
      `There is no such category. Use one of: ${categories.map(({ key }) => key).join(", ")}.`,
    );
  return { ...data, category: survivorOf(categories, found.key) };
}

export function memoriesLink(params: Filters & { memory?: string }): string {
  const present = Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return present.length > 0 ? `/memories?${new URLSearchParams(present)}` : "/memories";
}
