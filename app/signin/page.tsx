import { GoogleButton } from "@/components/account/google-button";
import { Standalone } from "@/components/shell/standalone";
import { Notice } from "@/components/ui/notice";
import { OrbCluster } from "@/components/ui/orb-cluster";
import { config } from "@/lib/platform/config";

export const metadata = { title: "Sign in" };

const REFUSALS = new Map([
  [
    "WrongLink",
    "That link has expired, has been replaced, or is not this Keepsake's. Run “keepsake link” where Keepsake is running to get a fresh one.",
  ],
  [
    "NotAllowed",
    "That Google account may not sign in here. Whoever runs this Keepsake can add it to KEEPSAKE_ALLOWED_EMAILS.",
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
        {config().google && <GoogleButton />}
        <p className="text-subtle">
          If you run this Keepsake, open the link that it printed when it started, or get a fresh one with{" "}
          <code className="code whitespace-nowrap">keepsake link</code>.
        </p>
      </div>
    </Standalone>
  );
}
