import { currencyChoices } from "@/components/account/currency-choices";
import { GoogleRow } from "@/components/account/google-row";
import { Preferences } from "@/components/account/preferences";
import { PrivateLinkRow } from "@/components/account/private-link-row";
import { CardList } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { requireSession } from "@/lib/platform/auth/session";

export const metadata = { title: "Settings" };

const TIME_ZONES = ["UTC", ...Intl.supportedValuesOf("timeZone")];

export default async function GeneralSettingsPage({
  searchParams,
}: {
  searchParams: Promise<{ google?: string }>;
}) {
  const session = await requireSession();
  const { user } = session;
  return (
    <>
      <Section title="Money and time">
        <Preferences
          chosen={{
            currency: user.currency,
            timeZone: user.timeZone,
            convertsCurrencies: user.convertsCurrencies,
          }}
          currencies={currencyChoices()}
          timeZones={TIME_ZONES}
        />
      </Section>
      <Section title="Signing in">
        <CardList>
          {user.isOwner && <PrivateLinkRow />}
          <GoogleRow session={session} refusal={(await searchParams).google} />
        </CardList>
      </Section>
    </>
  );
}
