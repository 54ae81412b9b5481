import { functions } from "@/inngest/functions";
import { createInngestHandler } from "@/inngest/runtime/hosted";
import { config } from "@/lib/config";

let handler: ReturnType<typeof createInngestHandler> | undefined;

function handle(request: Request) {
  const { inngest } = config();
  if (!inngest)
    return Response.json({ code: "not_found", message: "Inngest is not configured." }, { status: 404 });
  handler ??= createInngestHandler(inngest, functions);
  return handler(request);
}

export { handle as GET, handle as POST, handle as PUT };
