import { config } from "@/lib/config";
import type { User } from "@/lib/db/generated/client";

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
