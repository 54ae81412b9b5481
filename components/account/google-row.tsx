import { ActionRow } from "@/components/ui/action-row";
import { Notice } from "@/components/ui/notice";
import type { GoogleRefusal } from "@/lib/platform/auth/google-identity";
import type { Session } from "@/lib/platform/auth/sessions";
import { config } from "@/lib/platform/config";
import { AttachGoogleButton, RemoveGoogleButton } from "./owner-google-buttons";

const REFUSALS = new Map<string, string>(
  Object.entries({
    NotAllowed: "Google has not verified that account's address, so it was not attached.",
    AlreadyAttached: "That Google account already has a Keepsake of its own here, so it was not attached.",
  } satisfies Record<GoogleRefusal, string>),
);

/** `refusal` is why the last Attach came to nothing. */
export function GoogleRow({ session, refusal = "" }: { session: Session; refusal?: string }) {
  const { googleId, email, isOwner } = session.user;
  if (googleId) {
    return (
      <ActionRow title="Google" hint={`You can sign in as ${email}.`}>
        {isOwner && <RemoveGoogleButton email={email} signsOut={session.googleId !== null} />}
      </ActionRow>
    );
  }
  if (!config().google) {
    const hint = "Set AUTH_GOOGLE_ID and AUTH_GOOGLE_SECRET to sign in with Google, or to let others in.";
    return <ActionRow title="Google" hint={hint} />;
  }
  return (
    <ActionRow
      title="Google"
      hint="Attach an account to sign in with it too. Your data and your link stay as they are."
      below={REFUSALS.has(refusal) && <Notice tone="warning">{REFUSALS.get(refusal)}</Notice>}
    >
      <AttachGoogleButton />
    </ActionRow>
  );
}
