import { AuthError } from "next-auth";
import { z } from "zod";
import { signIn } from "@/lib/platform/auth/next-auth";
import { route } from "@/lib/platform/http/route";

// Relative, so that the browser stays on the host name that now holds the cookie.
const seeOther = (location: string) => new Response(null, { status: 303, headers: { location } });

export const GET = route(
  {
    summary: "Sign the owner in by the private link",
    access: "public",
    query: z.object({ key: z.string().default("") }),
    status: 303,
  },
  async ({ query }) => {
    try {
      await signIn("link", { key: query.key, redirect: false, redirectTo: "/" });
      return seeOther("/memories");
    } catch (error) {
      if (error instanceof AuthError) return seeOther("/signin?error=WrongLink");
      throw error;
    }
  },
);
