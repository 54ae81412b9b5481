import { Notice } from "@/components/ui/notice";
import { isUnconfirmed } from "@/lib/platform/auth/guards";
import { requireSession } from "@/lib/platform/auth/session";
import { KeepGoogleButton, RemoveGoogleButton } from "./owner-google-buttons";

/** Stands above every page until the owner has kept or removed an account that may have been attached unasked. */
export async function GoogleQuestion() {
  const session = await requireSession();
  const { email, isGoogleUnconfirmed } = session.user;
  if (!isGoogleUnconfirmed) return null;
  const mayKeep = !isUnconfirmed(session);
  return (
    <Notice
      tone="warning"
      className="mb-8 wrap-anywhere"
      title={`Is ${email} your Google account?`}
      action={
        <>
          <RemoveGoogleButton email={email} signsOut={!mayKeep} />
          {mayKeep && <KeepGoogleButton />}
        </>
      }
    >
      It can sign in as you, and an earlier version of Keepsake may have attached it without asking.
      {!mayKeep && (
        <>
          {" "}
          To keep it, first open your private link in this browser, or one from{" "}
          <code className="code">keepsake link</code>.
        </>
      )}
    </Notice>
  );
}
