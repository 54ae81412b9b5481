import { GoogleButton } from "@/components/account/google-button";
import { Standalone } from "@/components/shell/standalone";
import { Notice } from "@/components/ui/notice";
import { OrbCluster } from "@/components/ui/orb-cluster";
import { config } from "@/lib/config";

export const metadata = { title: "Sign in" };

const REFUSALS = new Map([
  [
    "WrongLink",
    "That link is not this Keepsake's, or it has been replaced. Use the one that it prints at start.",
  ],
  [
    "NotAllowed",
    "That Google account may not sign in here. Whoever runs this Keepsake can add it to KEEPSAKE_ALLOWED_EMAILS.",
  ],
  [
    "AlreadyAttached",
    "That Google account already has a Keepsake of its own here, so it cannot be attached to the owner's.",
  ],
]);

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ error?: string }> }) {
  const { error } = await searchParams;
  return (
    <Standalone>
      <div className="flex flex-col items-center gap-5 text-center">
        <OrbCluster />
        <h1 className="font-display text-4xl">Welcome to Keepsake</h1>
        <p className="text-muted">
          Your inbox already knows what you bought. Keepsake remembers it, and tells you at checkout.
        </p>
        {error && (
          <Notice tone="warning" className="text-left">
            {REFUSALS.get(error) ?? "Signing in did not finish. Try again."}
          </Notice>
        )}
        {config().google && (
          <GoogleButton variant="primary" size="lg" returnTo="/memories">
            Sign in with Google
          </GoogleButton>
        )}
        <p className="text-subtle">
          If you run this Keepsake, open the private link that it printed when it started.
        </p>
      </div>
    </Standalone>
  );
}
