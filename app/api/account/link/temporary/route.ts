import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { isCommandLine } from "@/lib/platform/auth/command-line-token";
import { createTemporaryLink } from "@/lib/platform/auth/owner-link";
import { route } from "@/lib/platform/http/route";

export const POST = route(
  {
    summary: "Make a sign-in link that soon ends, for `keepsake link`",
    access: "user",
    response: z.object({ link: z.string() }),
  },
  async ({ request }) => {
    // Otherwise a token could trade itself for a session that outlives its revocation.
    if (!isCommandLine(request)) throw new AppError("forbidden", "Only `keepsake link` can do this.");
    return { link: await createTemporaryLink() };
  },
);
