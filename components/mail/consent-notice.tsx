import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { type ConsentProblem, gmailConnectPath } from "@/lib/features/mail/contract";

const EXPLANATIONS: Record<ConsentProblem, string> = {
  "not-set-up":
    "This server has no Google credentials yet. “Connect Gmail” shows the steps, and IMAP needs none.",
  expired: "That visit to Google took too long, or began in another browser.",
  denied: "Access was not granted on Google's screen.",
  unticked: "The box that lets Keepsake read your mail was not ticked. Reconnect, and tick it.",
  refused:
    "Google refused this server. Check that the Gmail API is enabled in its project, that the client ID and secret are right, and that your administrator allows Gmail apps.",
  "no-gmail": "That Google account has no Gmail. Choose another account, or connect its mail with IMAP.",
  "too-many": "You have as many mailboxes as Keepsake takes. Disconnect one first.",
  unavailable: "Google did not answer properly. Try again in a minute.",
};

export function ConsentNotice({
  problem,
  ...wish
}: {
  problem: ConsentProblem;
  months: number;
  thenScan: boolean;
}) {
  const retry = (
    <Button asChild size="sm">
      <a href={gmailConnectPath(wish)}>Reconnect</a>
    </Button>
  );
  return (
    <Notice tone="warning" title="Gmail is not connected" action={problem !== "not-set-up" && retry}>
      {EXPLANATIONS[problem]}
    </Notice>
  );
}
