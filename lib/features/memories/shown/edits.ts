import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { type CategoryKey, categoryKeySchema } from "@/lib/catalog/user-categories";
import type { EditedField } from "@/lib/platform/db/generated/enums";
import { pileSchema } from "../contract";
import { countingSchema } from "../reconcile/types";

export interface StoredEdit {
  field: EditedField;
  value: string;
  /** In ms. */
  at: number;
}

const json = <Value>(schema: z.ZodType<Value>) =>
  z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue("Expected JSON");
        return z.NEVER;
      }
    })
    .pipe(schema);

const VALUES = {
  description: z.string(),
  category: categoryKeySchema,
  merchantCategory: categoryKeySchema,
  pile: pileSchema,
  counting: countingSchema,
  date: daySchema,
  note: z.string(),
  tags: json(z.array(z.tuple([z.string(), z.boolean().nullable()]))),
  items: json(z.array(z.tuple([z.string(), categoryKeySchema.nullable()]))),
  // Weights, so that the parts still add up when a tip is added or the charge comes in another currency.
  split: json(z.array(z.tuple([categoryKeySchema, z.int().positive()])).min(1)),
} satisfies Record<EditedField, z.ZodType>;

/** For edits that come from an archive. */
export const isValidEdit = ({ field, value }: Record<string, unknown>): boolean =>
  value === null ||
  Object.entries(VALUES).some(([name, schema]) => name === field && schema.safeParse(value).success);

export type Said = ReturnType<typeof saidIn>;

/** What a memory's edits come to. They are oldest first, and may be from its charge and its receipts. */
export function saidIn(edits: StoredEdit[]) {
  const of = (field: EditedField) => edits.filter((edit) => edit.field === field);
  const latest = <Value>(field: EditedField, schema: z.ZodType<Value>) => {
    const edit = of(field).at(-1);
    return edit ? schema.parse(edit.value) : null;
  };
  // An empty one hides a note that was imported.
  const notes = of("note").map(({ value }) => value);
  return {
    description: latest("description", VALUES.description),
    category: latest("category", VALUES.category),
    merchantCategory: latest("merchantCategory", VALUES.merchantCategory),
    merchantCategoryAt: of("merchantCategory").at(-1)?.at ?? null,
    pile: latest("pile", VALUES.pile),
    date: latest("date", VALUES.date),
    split: latest("split", VALUES.split),
    // These add up, so that linking a charge to a receipt loses nothing that was said of either.
    note: notes.length > 0 ? [...new Set(notes)].filter(Boolean).join("\n") : null,
    tags: new Map<string, boolean | null>(of("tags").flatMap(({ value }) => VALUES.tags.parse(value))),
    items: new Map<string, CategoryKey | null>(of("items").flatMap(({ value }) => VALUES.items.parse(value))),
  };
}
