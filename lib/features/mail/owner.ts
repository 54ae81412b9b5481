import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { MailboxOwner } from "@/lib/readers/document/mailbox-owner";

/** Starts from the addresses that the user signs in and connects mailboxes with. */
export async function mailboxOwnerOf(userId: string): Promise<MailboxOwner> {
  const { email } = await getUser(userId);
  const mailboxes = await db().mailbox.findMany({ where: { userId }, select: { address: true } });
  return new MailboxOwner([...(email ? [email] : []), ...mailboxes.map(({ address }) => address)]);
}
