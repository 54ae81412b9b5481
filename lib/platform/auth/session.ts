import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { User } from "@/lib/platform/db/generated/client";
import { findSession, type Session } from "./sessions";

export const requireSession = cache(
  async (): Promise<Session> => (await findSession(await headers())) ?? redirect("/signin"),
);

/** The signed-in user of a page. Every page calls this itself: a layout is not run on every navigation. */
export const requireUser = async (): Promise<User> => (await requireSession()).user;
