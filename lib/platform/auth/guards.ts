import { AppError } from "@/lib/base/errors";
import { findSession, type Session } from "./sessions";

/** For changes to how the owner signs in, by which a token could gain a way in that outlives its revocation. */
export async function requireOwnerSession(request: Request): Promise<Session> {
  const session = await findSession(request.headers);
  if (!session?.user.isOwner) throw new AppError("forbidden", "Only the owner can do this, from Settings.");
  return session;
}

/** True where the session may be the work of a Google account that the owner has not said is theirs. */
export const isUnconfirmed = ({ user, googleId }: Session): boolean =>
  user.isGoogleUnconfirmed && googleId !== null;

/** For what removing that account would not undo: a new token or link, its own confirmation, deleting everything. */
export async function refuseUnconfirmed(request: Request): Promise<void> {
  const session = await findSession(request.headers);
  if (!session || !isUnconfirmed(session)) return;
  throw new AppError(
    "forbidden",
    "First open your private link in this browser, or one from `keepsake link`, and say whether the attached Google account is yours.",
  );
}
