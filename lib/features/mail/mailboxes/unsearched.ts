import { countOf } from "@/lib/base/counts";
import type { Tx } from "@/lib/platform/db";
import { folderProblemsSchema } from "../contract";

/** What a search of this user's mailboxes cannot see, which "nothing found" must not hide. */
export async function describeUnsearchedMail(tx: Tx, userId: string): Promise<string | null> {
  const mailboxes = await tx.mailbox.findMany({
    where: { userId },
    include: { _count: { select: { messages: { where: { state: "refused" } } } } },
    orderBy: { createdAt: "asc" },
  });
  const broken = mailboxes.filter(({ needsReconnect }) => needsReconnect).map(({ address }) => address);
  const sentences = mailboxes.flatMap(({ address, needsReconnect, folderProblems, _count }) => {
    const folders = folderProblemsSchema.parse(folderProblems).length;
    const parts = [
      folders > 0 && `all or part of ${countOf(folders, "folder")}`,
      _count.messages > 0 && countOf(_count.messages, "message"),
    ].filter(Boolean);
    return needsReconnect || parts.length === 0 ? [] : `${address} held back ${parts.join(" and ")}.`;
  });
  if (broken.length > 0)
    sentences.push(`Reconnect ${broken.join(" and ")} in Settings → Mail, then scan again.`);
  return sentences.join(" ") || null;
}
