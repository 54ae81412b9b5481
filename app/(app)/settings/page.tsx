import { GoogleButton } from "@/components/account/google-button";
import { Preferences } from "@/components/account/preferences";
import { PrivateLinkRow } from "@/components/account/private-link-row";
import { ActionRow } from "@/components/ui/action-row";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { requireUser } from "@/lib/auth/session";
import { config } from "@/lib/config";
import type { User } from "@/lib/db/generated/client";

export const metadata = { title: "Settings" };

const currencyNames = new Intl.DisplayNames("en", { type: "currency" });
const CURRENCIES = Intl.supportedValuesOf("currency").map((code) => ({
  code,
  name: currencyNames.of(code) ?? code,
}));
const TIME_ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];

export default async function GeneralSettingsPage() {
  const user = await requireUser();
  return (
    <>
      <Section title="Money and time">
        <Preferences
          chosen={{ currency: user.currency, timeZone: user.timeZone }}
          currencies={CURRENCIES}
          timeZones={TIME_ZONES}
        />
      </Section>
      <Section title="Signing in">
        <CardList>
          {user.isOwner && <PrivateLinkRow />}
          <GoogleRow user={user} />
        </CardList>
      </Section>
    </>
  );
}

function GoogleRow({ user }: { user: User }) {
  const canAttach = config().google !== null && user.googleId === null;
  const offer = canAttach
    ? "Attach an account to sign in with it too. Your data and your link stay as they are."
    : "Set AUTH_GOOGLE_ID and AUTH_GOOGLE_SECRET to sign in with Google, or to let others in.";
  return (
    <ActionRow title="Google" hint={user.googleId ? `You can sign in as ${user.email}.` : offer}>
      {canAttach && (
        <GoogleButton size="sm" returnTo="/settings">
          Attach Google
        </GoogleButton>
      )}
    </ActionRow>
  );
}
