import { z } from "zod";
import { refuseUnconfirmed, requireOwnerSession } from "@/lib/auth/guards";
import { replaceOwnerLink } from "@/lib/auth/owner-link";
import { route } from "@/lib/http/route";

export const POST = route(
  { summary: "Replace the owner's private link", access: "user", response: z.object({ link: z.string() }) },
  async ({ request }) => {
    const session = await requireOwnerSession(request);
    await refuseUnconfirmed(request);
    return { link: await replaceOwnerLink(session.id) };
  },
);
