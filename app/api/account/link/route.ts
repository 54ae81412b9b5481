import { z } from "zod";
import { refuseUnconfirmed, requireOwnerSession } from "@/lib/platform/auth/guards";
import { replaceOwnerLink } from "@/lib/platform/auth/owner-link";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  { summary: "Replace the owner's private link", access: "user", response: z.object({ link: z.string() }) },
  async ({ request }) => {
    const session = await requireOwnerSession(request);
    await refuseUnconfirmed(request);
    return { link: await replaceOwnerLink(session.id) };
  },
);
