import { userCategorySchema } from "@/lib/catalog/user-categories";
import { addCategory, listCategories } from "@/lib/features/memories";
import { newCategorySchema } from "@/lib/features/memories/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List the categories, your own included", access: "user", response: pageOf(userCategorySchema) },
  async ({ userId }) => ({ items: await listCategories(userId), next: null }),
);

export const POST = route(
  {
    summary: "Add a category",
    access: "user",
    body: newCategorySchema,
    response: userCategorySchema,
    status: 201,
  },
  ({ userId, body }) => addCategory(userId, body.name),
);
