import { deleteMailInSteps } from "@/lib/features/documents";
import { disconnectMailbox, listConnections } from "@/lib/features/mail";
import { keepTraces, removeNoteFiles, startNotes, tracesOfOtherFiles } from "@/lib/features/notes";
import { config } from "@/lib/platform/config";
import { eraseSetAside } from "@/lib/platform/data-folder/missing-database";
import { type Tx, transaction } from "@/lib/platform/db";
import { scrubNow, withScrub } from "@/lib/platform/db/scrub";
import { getUser, serverTimeZone } from "@/lib/platform/users";
import type { Deletion } from "./archive/contract";
import { closeSnapshots } from "./archive/snapshot";
import { eraseBackupsThen } from "./backups/manage";

/** The cascade from User takes as long as there is mail. */
const DELETE_TIMEOUT_MS = 30 * 60_000;

/** Returns the addresses whose grant may live on at Google. */
async function disconnectMailboxes(userId: string): Promise<string[]> {
  const notRevoked: string[] = [];
  for (const { id, address } of await listConnections(userId)) {
    const { revoked } = await disconnectMailbox({ userId, mailboxId: id });
    if (!revoked) notRevoked.push(address);
  }
  return notRevoked;
}

/** No foreign key ties these to their user. A step's result is of use only while its job can still run. */
async function deleteJobs(tx: Tx, userId: string): Promise<void> {
  const [queue] = await tx.$queryRaw<
    unknown[]
  >`SELECT 1 AS found WHERE to_regclass('pgboss.job') IS NOT NULL`;
  if (!queue) return;
  await tx.$executeRaw`
    DELETE FROM pgboss.job WHERE jsonb_path_exists(data, '$.**.userId ? (@ == $id)', jsonb_build_object('id', ${userId}::text))`;
  await tx.$executeRaw`
    DELETE FROM "StepResult" WHERE "runId" NOT IN (SELECT id::text FROM pgboss.job WHERE state < 'completed')`;
}

async function deleteRows(userId: string, sessionId: string | null): Promise<void> {
  const { isOwner, linkSalt } = await getUser(userId);
  await transaction(
    userId,
    async (tx) => {
      const sessions = await tx.session.findMany({ where: { userId, id: sessionId ?? "" } });
      const links = await tx.temporaryLink.findMany({ where: { userId } });
      const otherFiles = await tracesOfOtherFiles(tx, userId);
      await deleteMailInSteps(tx, userId);
      await tx.user.deleteMany({ where: { id: userId } });
      await deleteJobs(tx, userId);
      if (!isOwner) return;
      // With a new salt the link in use would stop working, and with none, a replaced link would work again.
      await tx.user.create({ data: { id: userId, isOwner, linkSalt, timeZone: serverTimeZone() } });
      await tx.session.createMany({ data: sessions });
      await tx.temporaryLink.createMany({ data: links });
      await keepTraces(tx, otherFiles);
      await removeNoteFiles();
    },
    { timeout: DELETE_TIMEOUT_MS },
  );
  if (isOwner) eraseSetAside(config().dataDir);
  if (isOwner) await startNotes();
}

/**
 * Removes the user and all that is theirs. An install cannot be without its owner, who gets a new, empty
 * account, and stays signed in to it in the browser that asked.
 */
export async function deleteAccount(userId: string, sessionId: string | null): Promise<Deletion> {
  const notRevoked = await disconnectMailboxes(userId);
  await eraseBackupsThen(userId, () => withScrub(() => deleteRows(userId, sessionId)));
  await closeSnapshots(userId);
  return (await scrubNow()) ? { notRevoked } : { notRevoked, isScrubPending: true };
}
