import { config } from "@/lib/platform/config";
import { db } from "@/lib/platform/db";

export interface MailToScan {
  /** A mailbox is connected, or mail was imported. */
  hasMail: boolean;
  /** Google is set up on this server, and the user has no working Gmail connection. */
  canLogIn: boolean;
}

export async function mailToScan(userId: string): Promise<MailToScan> {
  const [mailboxes, email] = await Promise.all([
    db().mailbox.findMany({ where: { userId }, select: { kind: true, problem: true } }),
    db().email.findFirst({ where: { userId }, select: { id: true } }),
  ]);
  const hasGmail = mailboxes.some(({ kind, problem }) => kind === "gmail" && !problem);
  return { hasMail: mailboxes.length > 0 || email !== null, canLogIn: config().google !== null && !hasGmail };
}
