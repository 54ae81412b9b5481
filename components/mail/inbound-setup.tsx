import { CopyField } from "@/components/ui/copy-field";
import { Disclosure } from "@/components/ui/disclosure";
import { Step, Steps } from "@/components/ui/steps";

const GMAIL_FILTER = "category:purchases OR subject:(receipt OR order OR invoice OR refund OR reservation)";

export function ForwardingSetup() {
  return (
    <Disclosure summary="Forward receipts from Gmail automatically">
      <Steps className="pb-3">
        <Step title="Add your address in Gmail">
          <p>
            Settings → Forwarding and POP/IMAP → Add a forwarding address. Leave “Disable forwarding”
            selected.
          </p>
        </Step>
        <Step title="Confirm it here">
          <p>Gmail sends a confirmation, and its link appears above within a minute.</p>
        </Step>
        <Step title="Make a filter">
          <p>
            Search Gmail for this, choose Create filter, and tick “Forward it to”. It applies to new mail
            only.
          </p>
          <CopyField label="Gmail search" value={GMAIL_FILTER} />
        </Step>
      </Steps>
    </Disclosure>
  );
}

interface ProviderSetupProps {
  domain: string | null;
  webhookUrls: { postmark: string; sendgrid: string };
}

export function ProviderSetup({ domain, webhookUrls }: ProviderSetupProps) {
  const name = <code className="code">{domain ?? "in.example.com"}</code>;
  const announce = (
    <Step title="Tell Keepsake the domain" done={domain !== null}>
      <p>
        Set <code className="code">KEEPSAKE_INBOUND_DOMAIN</code> to it, and{" "}
        <code className="code">KEEPSAKE_URL</code> to an address that the internet can reach. Then restart.
      </p>
    </Step>
  );
  return (
    <>
      <Disclosure summary="Receive mail through Postmark">
        <Steps className="pb-3">
          {announce}
          <Step title="Send the domain's mail to Postmark">
            <p>
              Give {name} an MX record for <code className="code">inbound.postmarkapp.com</code>, and enter it
              as the inbound domain in the settings of your server's inbound stream.
            </p>
          </Step>
          <Step title="Set the stream's webhook, and press Check">
            <CopyField label="Postmark webhook URL" value={webhookUrls.postmark} />
          </Step>
        </Steps>
      </Disclosure>
      <Disclosure summary="Receive mail through SendGrid">
        <Steps className="pb-3">
          {announce}
          <Step title="Send the domain's mail to SendGrid">
            <p>
              Authenticate the domain at SendGrid, and give {name} an MX record for{" "}
              <code className="code">mx.sendgrid.net</code>.
            </p>
          </Step>
          <Step title="Add it under Settings → Inbound Parse">
            <p>
              Use this destination. Ticking “POST the raw, full MIME message” is best, and either way works.
            </p>
            <CopyField label="SendGrid webhook URL" value={webhookUrls.sendgrid} />
          </Step>
        </Steps>
      </Disclosure>
    </>
  );
}
