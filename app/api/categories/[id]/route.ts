import { userCategorySchema } from "@/lib/catalog/user-categories";
import { editCategory } from "@/lib/features/memories";
import { categoryChangesSchema } from "@/lib/features/memories/contract";
import { idParams, route } from "@/lib/platform/http/route";

export const PATCH = route(
  {
    summary: "Rename, hide or merge a category, by its key",
    access: "user",
    params: idParams,
    body: categoryChangesSchema,
    response: userCategorySchema,
  },
  ({ userId, params, body }) => editCategory(userId, params.id, body),
);
