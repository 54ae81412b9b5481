import { z } from "zod";
import { calendarFeed } from "@/lib/features/notifications";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "A private calendar of deadlines and renewals",
    access: "public",
    params: z.object({ file: z.string() }),
    gives: ["text/calendar"],
  },
  async ({ params }) =>
    new Response(await calendarFeed(params.file.replace(/\.ics$/, "")), {
      headers: { "content-type": "text/calendar; charset=utf-8" },
    }),
);
