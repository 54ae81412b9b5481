import { route } from "@/lib/http/route";
import { draftSchema } from "@/lib/notes/draft";
import { saveDraft } from "@/lib/notes/save-draft";

export const POST = route(
  { summary: "Add the answers of the first-run form to the notes", access: "user", body: draftSchema },
  ({ userId, body }) => saveDraft({ userId, draft: body }),
);
