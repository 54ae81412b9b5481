import { db } from "@/lib/db";
import type { Mailbox } from "@/lib/db/generated/client";
import { imapAccountSchema } from "@/lib/mail/contract";
import { openGmail } from "@/lib/mail/gmail/session";
import { openImap } from "@/lib/mail/imap/session";
import { isReconnectNeeded, requireCredentials } from "./credentials";
import type { MailboxSession, SessionOptions } from "./session";

/** Opens the mailbox for `work`. Dead credentials are noted on it, whoever runs into them. */
export async function withMailbox<Result>(
  mailbox: Mailbox,
  options: SessionOptions,
  work: (session: MailboxSession) => Promise<Result>,
): Promise<Result> {
  let session: MailboxSession | undefined;
  try {
    session =
      mailbox.kind === "gmail"
        ? openGmail(mailbox, options)
        : await openImap(requireCredentials(mailbox.credentials, imapAccountSchema), options);
    return await work(session);
  } catch (error) {
    if (isReconnectNeeded(error)) {
      await db().mailbox.updateMany({
        // The user may have reconnected while this session was using the old credentials.
        where: { id: mailbox.id, credentials: mailbox.credentials },
        data: { needsReconnect: true, problem: error.message },
      });
    }
    throw error;
  } finally {
    await session?.close();
  }
}
