import { functions } from "@/inngest/functions";
import { createInngestHandler } from "@/inngest/runtime/hosted";
import { MEGABYTE } from "@/lib/base/bytes";
import { config } from "@/lib/platform/config";
import { withBodyLimit } from "@/lib/platform/http/route";

/** A call brings one event and the results of its steps, which are ids and counts. */
const MAX_CALL_BYTES = 4 * MEGABYTE;

let handler: ReturnType<typeof createInngestHandler> | undefined;

function answer(request: Request) {
  const { inngest } = config();
  if (!inngest)
    return Response.json({ code: "not_found", message: "Inngest is not configured." }, { status: 404 });
  handler ??= createInngestHandler(inngest, functions);
  return handler(request);
}

const handle = withBodyLimit(MAX_CALL_BYTES, answer);

export { handle as GET, handle as POST, handle as PUT };
