import { serve } from "inngest/next";
import type { NextRequest } from "next/server";
import { functions } from "@/inngest/functions";
import { createInngest, toInngestFunction } from "@/inngest/runtime/hosted";
import { type Config, config } from "@/lib/config";

function createHandler(settings: NonNullable<Config["inngest"]>) {
  const client = createInngest(settings);
  return serve({
    client,
    functions: functions.map((definition) => toInngestFunction(client, definition)),
    // Otherwise an unsigned PUT could register any address as this app.
    serveOrigin: settings.serveOrigin,
    enableUnauthedSync: false,
  });
}

let handler: ReturnType<typeof createHandler> | undefined;

function handle(request: NextRequest, context: unknown) {
  const { inngest } = config();
  if (!inngest)
    return Response.json({ code: "not_found", message: "Inngest is not configured." }, { status: 404 });
  handler ??= createHandler(inngest);
  return handler(request, context);
}

export { handle as GET, handle as POST, handle as PUT };
