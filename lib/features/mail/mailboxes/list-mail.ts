import { inBatches } from "@/lib/base/collections";
import { DAY_MS } from "@/lib/base/dates";
import { earliest, latest } from "@/lib/base/instants";
import { db } from "@/lib/platform/db";
import type { Mailbox, MailboxMessage } from "@/lib/platform/db/generated/client";
import { type FolderProblem, folderProblemsSchema } from "../contract";
import type { MailboxSession } from "./session";

/** Mail is indexed late, or rescued from spam. Listing it again is cheap, and nothing is downloaded twice. */
const OVERLAP_MS = 7 * DAY_MS;
const INSERT_BATCH = 500;

/** Queues new mail, then what a backfill asks for, then what earlier syncs could not see. */
export async function listMail(mailbox: Mailbox, session: MailboxSession): Promise<void> {
  const { id, createdAt, lastSyncedAt, backfillFrom, isBackfillListed } = mailbox;
  const startedAt = new Date();
  const newSince = latest(createdAt, new Date((lastSyncedAt?.getTime() ?? 0) - OVERLAP_MS));
  const pastSince = isBackfillListed ? null : backfillFrom;

  // Listed apart, new mail survives a backfill that is stopped. A mailbox just connected has none yet.
  const isJustConnected = !lastSyncedAt && startedAt.getTime() - createdAt.getTime() < DAY_MS;
  const problems: FolderProblem[] = [];
  if (!pastSince || !isJustConnected) {
    const { ids, folderProblems } = await session.listCandidates(newSince);
    await enqueue(id, ids, { isBackfill: false });
    problems.push(...folderProblems);
  }
  if (pastSince) problems.push(...(await listBackfill(id, pastSince, session)));
  problems.push(...(await catchUp(mailbox, session, problems)));

  await db().mailbox.updateMany({
    where: { id },
    data: {
      lastSyncedAt: startedAt,
      isTrashRead: true,
      folderProblems: onePerFolder(problems),
    },
  });
  await db().mailbox.updateMany({
    // A scan may have been told to wait meanwhile.
    where: {
      id,
      needsReconnect: false,
      problem: { not: null },
      OR: [{ pausedUntil: null }, { pausedUntil: { lte: new Date() } }],
    },
    data: { problem: null, pausedUntil: null, isPauseStated: false },
  });
}

async function listBackfill(id: string, since: Date, session: MailboxSession): Promise<FolderProblem[]> {
  const { ids, folderProblems } = await session.listCandidates(since);
  const stillWanted = { id, backfillFrom: since };
  if ((await db().mailbox.count({ where: stillWanted })) === 0) return folderProblems;
  await enqueue(id, ids, { isBackfill: true });
  const interruptions = folderProblems.flatMap(({ shownFrom }) => (shownFrom ? new Date(shownFrom) : []));
  await db().mailbox.updateMany({
    where: stillWanted,
    data: { isBackfillListed: true, backfillFrom: latest(since, ...interruptions) },
  });
  return folderProblems;
}

/** Lists the whole period again for a folder that can be read at last, or for a trash that never was. */
async function catchUp(mailbox: Mailbox, session: MailboxSession, problems: FolderProblem[]) {
  const unreadable = (list: FolderProblem[]) =>
    list.filter(({ shownFrom }) => !shownFrom).map(({ folder }) => folder);
  const hasRecovered = unreadable(folderProblemsSchema.parse(mailbox.folderProblems)).some(
    (folder) => !unreadable(problems).includes(folder),
  );
  if (!hasRecovered && mailbox.isTrashRead) return [];

  const { id, coveredFrom, backfillFrom } = mailbox;
  const since = earliest(coveredFrom, backfillFrom ?? coveredFrom);
  const { ids, folderProblems } = await session.listCandidates(since, { onlyTrash: !hasRecovered });
  await enqueue(id, ids, { isBackfill: false, isCatchUp: true });
  return folderProblems;
}

/** That a folder could not be read outweighs that it was cut short, since it calls for catching up. */
function onePerFolder(problems: FolderProblem[]): FolderProblem[] {
  const unreadableLast = problems.toSorted((a, b) => Number(!a.shownFrom) - Number(!b.shownFrom));
  return [...new Map(unreadableLast.map((problem) => [problem.folder, problem])).values()];
}

type Purpose = Pick<MailboxMessage, "isBackfill"> & Partial<Pick<MailboxMessage, "isCatchUp">>;

async function enqueue(mailboxId: string, remoteIds: string[], purpose: Purpose): Promise<void> {
  for (const batch of inBatches(remoteIds, INSERT_BATCH)) {
    const data = batch.map((remoteId) => ({ mailboxId, remoteId, ...purpose }));
    await db().mailboxMessage.createMany({ data, skipDuplicates: true });
  }
}
