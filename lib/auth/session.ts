import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { User } from "@/lib/db/generated/client";
import { findSession } from "./sessions";

/** The signed-in user of a page. Every page calls this itself: a layout is not run on every navigation. */
export const requireUser = cache(async (): Promise<User> => {
  const session = await findSession(await headers());
  return session?.user ?? redirect("/signin");
});
