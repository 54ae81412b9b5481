import { db } from "@/lib/db";
import { Prisma } from "@/lib/db/generated/client";
import { imapServerSchema } from "@/lib/mail/contract";
import { unsealCredentials } from "@/lib/mail/mailboxes/credentials";

/** Version 0.1.0 kept the server only inside the encrypted credentials, which a SQL migration cannot open. */
export async function recordImapServers(): Promise<void> {
  const mailboxes = await db().mailbox.findMany({
    where: { kind: "imap", server: { equals: Prisma.DbNull } },
  });
  for (const { id, credentials } of mailboxes) {
    const server = unsealCredentials(credentials, imapServerSchema);
    if (server) await db().mailbox.updateMany({ where: { id, credentials }, data: { server } });
  }
}
