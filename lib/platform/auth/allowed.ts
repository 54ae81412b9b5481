import { config } from "@/lib/platform/config";
import type { User } from "@/lib/platform/db/generated/client";

export function isAllowedEmail(email: string | null): boolean {
  const address = email?.toLowerCase() ?? "";
  return config().allowedEmails.some((entry) =>
    entry.startsWith("@") ? address.endsWith(entry) : address === entry,
  );
}

export type Applicant = Pick<User, "isOwner" | "googleId" | "email">;

/** Taking an address off the list also ends its sessions, its tokens and the intake of its mail, while its data stays. */
export const isAdmitted = (user: Applicant): boolean =>
  user.isOwner || !user.googleId || isAllowedEmail(user.email);
