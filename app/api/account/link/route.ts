import { z } from "zod";
import { replaceOwnerLink } from "@/lib/auth/owner-link";
import { findSession } from "@/lib/auth/sessions";
import { AppError } from "@/lib/errors";
import { route } from "@/lib/http/route";

export const POST = route(
  { summary: "Replace the owner's private link", access: "user", response: z.object({ link: z.string() }) },
  async ({ request }) => {
    // Otherwise a token could trade itself for a link that outlives its revocation.
    const session = await findSession(request.headers);
    if (!session?.user.isOwner) throw new AppError("forbidden", "Only the owner can do this, from Settings.");
    return { link: await replaceOwnerLink(session.id) };
  },
);
