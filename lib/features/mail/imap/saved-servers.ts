import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { imapServerSchema } from "../contract";
import { unsealCredentials } from "../mailboxes/credentials";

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
