import { listChoices, saveChoice } from "@/lib/features/memories";
import { choiceSchema, newChoiceSchema } from "@/lib/features/memories/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List your standing choices", access: "user", response: pageOf(choiceSchema) },
  async ({ userId }) => ({ items: await listChoices(userId), next: null }),
);

export const POST = route(
  {
    summary: "Add a standing choice, which holds for earlier memories and later ones",
    access: "user",
    body: newChoiceSchema,
    response: choiceSchema,
    status: 201,
  },
  ({ userId, body }) => saveChoice(userId, body),
);
