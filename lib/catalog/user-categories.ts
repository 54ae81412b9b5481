import { z } from "zod";
import { categorySchema } from "./categories";

const ownKeySchema = z.templateLiteral(["own-", z.string().min(1).max(60)]);

/** A built-in category, or one that the user made. */
export const categoryKeySchema = z.union([categorySchema, ownKeySchema], {
  error: "Expected a category's key, such as pets",
});

export const userCategorySchema = z.object({
  key: categoryKeySchema,
  name: z.string(),
  isHidden: z.boolean().describe("It is not offered when a category is chosen"),
  mergedInto: categoryKeySchema.nullable(),
});

export type CategoryKey = z.infer<typeof categoryKeySchema>;
export type UserCategory = z.infer<typeof userCategorySchema>;

export const nameOfCategory = (categories: UserCategory[], key: string): string =>
  categories.find((category) => category.key === key)?.name ?? key;

/** The category that stands for this one, after any merges. */
export function survivorOf(categories: UserCategory[], key: CategoryKey): CategoryKey {
  const target = categories.find((category) => category.key === key)?.mergedInto;
  // Leaving each one out as it is passed ends a loop, which only an edited archive could hold.
  const others = target && categories.filter((category) => category.key !== key);
  return target && others ? survivorOf(others, target) : key;
}
