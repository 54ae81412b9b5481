import { join } from "node:path";
import { KeyRound, Mail } from "lucide-react";
import { DropZone } from "@/components/import/drop-zone";
import { ConsentNotice } from "@/components/mail/consent-notice";
import { GmailDialog } from "@/components/mail/gmail-dialog";
import { GoogleSetup } from "@/components/mail/google-setup";
import { ImapDialog } from "@/components/mail/imap-dialog";
import { InboundCard } from "@/components/mail/inbound-card";
import { ForwardingSetup, ProviderSetup } from "@/components/mail/inbound-setup";
import { MailboxList } from "@/components/mail/mailbox-list";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { Sheet } from "@/components/ui/sheet";
import { getInboundStatus, gmailRedirectUri, listMailboxes, webhookUrls } from "@/lib/features/mail";
import { backfillMonthsSchema, consentProblemSchema } from "@/lib/features/mail/contract";
import { requireUser } from "@/lib/platform/auth/session";
import { config } from "@/lib/platform/config";

export const metadata = { title: "Mail settings" };

export default async function MailSettingsPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}) {
  const user = await requireUser();
  const [query, mailboxes, inbound] = await Promise.all([
    searchParams,
    listMailboxes(user.id),
    getInboundStatus(user.id),
  ]);
  const problem = consentProblemSchema.safeParse(query.gmail).data;
  return (
    <>
      <Section
        title="Mailboxes"
        description="Checked every ten minutes, read-only. Only receipts and mail from loyalty programs are kept."
        actions={<ConnectButtons />}
      >
        {problem && (
          <ConsentNotice
            problem={problem}
            months={backfillMonthsSchema.catch(0).parse(query.months)}
            thenScan={query.then === "scan"}
          />
        )}
        {mailboxes.length > 0 ? (
          <MailboxList mailboxes={mailboxes} />
        ) : (
          <Card className="text-muted">
            No mailbox is connected. IMAP is the quickest: it needs only an app password from Gmail, iCloud,
            Fastmail or Yahoo.
          </Card>
        )}
      </Section>

      <Section
        title="Files"
        description="For years of mail at once, export it at takeout.google.com and drop the download here, whatever its size."
      >
        <DropZone />
      </Section>

      <Section title="Your inbound address" description="Whatever is forwarded to it is read as it arrives.">
        <Card className="space-y-3">
          {inbound.address ? (
            <InboundCard initial={inbound} />
          ) : (
            <Notice title="This server has no inbound domain yet">
              It takes a domain and a Postmark or SendGrid account. Until then, connect a mailbox or drop
              files above.
            </Notice>
          )}
          <div>
            <ForwardingSetup />
            <ProviderSetup
              domain={config().inbound.domain}
              webhookUrls={webhookUrls({ withSecret: user.isOwner })}
            />
          </div>
        </Card>
      </Section>
    </>
  );
}

function ConnectButtons() {
  const { google, url, dataDir } = config();
  const gmailButton = (
    <Button variant={google ? "primary" : "secondary"}>
      <Mail />
      Connect Gmail
    </Button>
  );
  const imapButton = (
    <Button variant={google ? "secondary" : "primary"}>
      <KeyRound />
      Connect IMAP
    </Button>
  );
  return (
    <>
      <ImapDialog trigger={imapButton} />
      {google ? (
        <GmailDialog trigger={gmailButton} />
      ) : (
        <Sheet
          trigger={gmailButton}
          title="Get Google credentials"
          description="Gmail needs a Google Cloud project of your own, made once. IMAP needs none."
        >
          <GoogleSetup
            redirectUris={{
              gmail: gmailRedirectUri(),
              signIn: new URL("/api/auth/callback/google", url).href,
            }}
            envFile={join(dataDir, ".env")}
          />
        </Sheet>
      )}
    </>
  );
}
