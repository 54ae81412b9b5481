import { Download } from "lucide-react";
import { TokenList } from "@/components/account/token-list";
import { PairingCode } from "@/components/extension/pairing-code";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/section";
import { Step, Steps } from "@/components/ui/steps";
import { listApiTokens } from "@/lib/platform/auth/api-tokens";
import { requireUser } from "@/lib/platform/auth/session";

export const metadata = { title: "Extension" };

export default async function ExtensionPage() {
  const user = await requireUser();
  const browsers = (await listApiTokens(user.id)).filter(({ scope }) => scope === "extension");
  const usedIds = browsers.flatMap(({ id, lastUsedAt }) => (lastUsedAt ? id : []));
  const isPaired = usedIds.length > 0;
  return (
    <>
      <Section
        title="Browser extension"
        description="A pause at the buy button, drawn from your own budget and goals, and your number on travel sites. For Chrome, Edge, Brave and other Chromium browsers."
      >
        <Card>
          <Steps>
            <Step title="Download it, and unzip it where it can stay" done={isPaired}>
              <Button asChild variant="primary">
                <a href="/api/extension/download" download>
                  <Download />
                  Download the extension
                </a>
              </Button>
            </Step>
            <Step title="Load it" done={isPaired}>
              <p>
                Paste this address into a new tab, turn on Developer mode, press Load unpacked and choose the
                unzipped folder.
              </p>
              <CopyField value="chrome://extensions" label="address" className="max-w-xs" />
            </Step>
            <Step title="Pair it" done={isPaired}>
              <p>
                Paste a code into the page that opens. You then choose where it works, and can try a pause.
              </p>
              <PairingCode usedIds={usedIds} />
            </Step>
          </Steps>
        </Card>
      </Section>
      <Section
        title="Paired browsers"
        description="Each can ask about a purchase, record your choice, see what is left and parked, and get your card for a travel site. It cannot open your mail, memories or notes."
      >
        {browsers.length > 0 ? (
          <TokenList tokens={browsers} verb="Unpair" />
        ) : (
          <Card className="text-muted">None yet.</Card>
        )}
      </Section>
    </>
  );
}
