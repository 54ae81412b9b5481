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
  /** Null while the internet cannot reach this server. */
  webhookUrls: { postmark: string; sendgrid: string } | null;
}

export function ProviderSetup({ domain, webhookUrls }: ProviderSetupProps) {
  const name = <code className="code">{domain ?? "in.example.com"}</code>;
  const webhook = (label: string, url: string | undefined) =>
    url ? (
      <CopyField label={label} value={url} />
    ) : (
      <p>The webhook's URL shows here once Keepsake has a public address.</p>
    );
  const announce = (
    <Step
      title="Tell Keepsake the domain and its own public address"
      done={domain !== null && webhookUrls !== null}
    >
      <p>
        Set <code className="code">KEEPSAKE_INBOUND_DOMAIN</code> to the domain, and{" "}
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
            {webhook("Postmark webhook URL", webhookUrls?.postmark)}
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
            {webhook("SendGrid webhook URL", webhookUrls?.sendgrid)}
          </Step>
        </Steps>
      </Disclosure>
    </>
  );
}
