import { previewChoice } from "@/lib/features/memories";
import { choicePreviewSchema, newChoiceSchema } from "@/lib/features/memories/contract";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Say what a standing choice would change, without making it",
    access: "user",
    body: newChoiceSchema,
    response: choicePreviewSchema,
  },
  ({ userId, body }) => previewChoice(userId, body),
);
