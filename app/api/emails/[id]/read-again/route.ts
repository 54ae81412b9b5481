import { readAgain } from "@/lib/features/documents";
import { idParams, route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Read a mail again", access: "user", params: idParams, status: 202 },
  ({ userId, params }) => readAgain({ userId, documentId: params.id }),
);
