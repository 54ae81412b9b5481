import { z } from "zod";
import { categoryKeySchema } from "@/lib/catalog/user-categories";

/** What the user said of a charge in a budgeting app, in our terms. Whatever they say here outranks it. */
export const importedSchema = z.object({
  /** Largest first. Null is for a part that they left without a category. */
  shares: z.array(z.tuple([categoryKeySchema.nullable(), z.int().positive()])),
  note: z.string().nullable(),
  tags: z.array(z.string()),
});

export type Imported = z.infer<typeof importedSchema>;
