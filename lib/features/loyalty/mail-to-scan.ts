import { hasDocuments } from "@/lib/features/documents";
import { listConnections } from "@/lib/features/mail";
import { config } from "@/lib/platform/config";

export interface MailToScan {
  /** A mailbox is connected, or mail was imported. */
  hasMail: boolean;
  /** Google is set up on this server, and the user has no working Gmail connection. */
  canLogIn: boolean;
}

export async function mailToScan(userId: string): Promise<MailToScan> {
  const [mailboxes, hasStoredMail] = await Promise.all([listConnections(userId), hasDocuments(userId)]);
  const hasGmail = mailboxes.some(({ kind, problem }) => kind === "gmail" && !problem);
  return { hasMail: mailboxes.length > 0 || hasStoredMail, canLogIn: config().google !== null && !hasGmail };
}
