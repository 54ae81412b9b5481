import { z } from "zod";
import { refuseUnconfirmed, requireOwnerSession } from "@/lib/platform/auth/guards";
import { beginAttach } from "@/lib/platform/auth/next-auth";
import { confirmGoogle, removeGoogle } from "@/lib/platform/auth/owner-google";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Begin attaching a Google account to the owner, in the browser that asks",
    access: "user",
    response: z.object({ url: z.string().describe("Google's page for choosing the account") }),
  },
  async ({ request }) => ({ url: await beginAttach(await requireOwnerSession(request)) }),
);

export const PATCH = route(
  {
    summary: "Keep the Google account that an earlier version attached to the owner",
    access: "user",
    body: z.object({ confirmed: z.literal(true) }),
  },
  async ({ request }) => {
    await requireOwnerSession(request);
    await refuseUnconfirmed(request);
    await confirmGoogle();
  },
);

export const DELETE = route(
  { summary: "Remove the owner's Google account, and end the sessions that it opened", access: "user" },
  async ({ request }) => {
    await requireOwnerSession(request);
    await removeGoogle();
  },
);
