import { idParams, route } from "@/lib/http/route";
import { readAgain } from "@/lib/purchases/read-again";

export const POST = route(
  { summary: "Read a mail again", access: "user", params: idParams, status: 202 },
  ({ userId, params }) => readAgain({ userId, emailId: params.id }),
);
