import { draftSchema, saveDraft } from "@/lib/features/notes";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Add the answers of the first-run form to the notes", access: "user", body: draftSchema },
  ({ userId, body }) => saveDraft({ userId, draft: body }),
);
