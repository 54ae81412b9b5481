import type { ImapFlow, ListResponse, SearchObject } from "imapflow";
import { AppError } from "@/lib/errors";
import type { ImapAccount } from "@/lib/mail/contract";
import { candidateQueries, isUnwantedPlace } from "@/lib/mail/mailbox-filter";
import type { MailboxSession, SessionOptions } from "@/lib/mail/mailboxes/session";
import { MAX_MESSAGE_BYTES } from "@/lib/mail/read/parse-message";
import { createImapClient, explainImapFailure } from "./client";
import { toImapSearch } from "./search";

const UNWANTED_USES = ["\\Junk", "\\Trash", "\\Sent", "\\Drafts", "\\Flagged"];
/** Moved mail gets a high UID, so the newest matches are picked by date among this many of the highest. */
const DATED_PER_FOLDER = 500;

/** A UID means nothing outside its folder, or once the server has renumbered that folder. */
const toId = (validity: string, uid: number, path: string) =>
  `${validity}:${String(uid).padStart(10, "0")}:${path}`;
const ID = /^(?<validity>\d+):0*(?<uid>\d+):(?<path>.+)$/s;

/** Connects and signs in. Folders are opened read-only, so nothing is ever marked as read. */
export async function openImap(account: ImapAccount, { signal }: SessionOptions): Promise<MailboxSession> {
  const client = await createImapClient(account);
  const hangUp = () => client.close();
  const close = async () => {
    signal?.removeEventListener("abort", hangUp);
    await client.logout().catch(hangUp);
  };
  const explained = <Result>(work: Promise<Result>) =>
    work.catch((cause: unknown) => {
      hangUp();
      signal?.throwIfAborted();
      throw explainImapFailure(cause, account);
    });

  signal?.throwIfAborted();
  signal?.addEventListener("abort", hangUp);
  await explained(client.connect());
  return {
    listCandidates: (since) => explained(listCandidates(client, since)),
    search: (query, limit) => explained(search(client, query, limit)),
    download: (id, maxBytes = MAX_MESSAGE_BYTES + 1) => explained(download(client, id, maxBytes)),
    close,
  };
}

const isGmail = (client: ImapFlow) => client.capabilities.has("X-GM-EXT-1");

async function wantedFolders(client: ImapFlow): Promise<string[]> {
  const folders = await client.list();
  // Elsewhere a folder of all mail may include spam.
  const allMail = isGmail(client) && folders.find(({ specialUse }) => specialUse === "\\All");
  if (allMail) return [allMail.path];
  const unwanted = folders.filter(
    ({ specialUse = "", name }) =>
      [...UNWANTED_USES, "\\All"].includes(specialUse) || isUnwantedPlace([name]),
  );
  const isWithin = ({ path, delimiter }: ListResponse, parent: ListResponse) =>
    `${path}${delimiter}`.startsWith(`${parent.path}${delimiter}`);
  return folders
    .filter(
      (folder) => !folder.flags.has("\\Noselect") && !unwanted.some((parent) => isWithin(folder, parent)),
    )
    .map(({ path }) => path);
}

async function inFolder<Result>(client: ImapFlow, path: string, work: (validity: string) => Promise<Result>) {
  const lock = await client.getMailboxLock(path, { readOnly: true }).catch((error: unknown) => {
    // Deleted or renamed since it was listed.
    if (error instanceof Error && "mailboxMissing" in error) return null;
    throw error;
  });
  if (!lock) return null;
  try {
    return await work(client.mailbox ? String(client.mailbox.uidValidity) : "");
  } finally {
    lock.release();
  }
}

async function findUids(client: ImapFlow, criteria: SearchObject): Promise<number[]> {
  const uids = await client.search({ ...criteria, deleted: false }, { uid: true });
  if (!uids) throw new AppError("unavailable", "The mail server could not run the search.");
  return uids;
}

/** Other servers' text search is too slow or too poor to trust, so there every message is a candidate. */
async function listCandidates(client: ImapFlow, since: Date): Promise<string[]> {
  const searches = isGmail(client) ? candidateQueries(since).map((gmraw) => ({ gmraw })) : [{ since }];
  const ids = new Set<string>();
  for (const path of await wantedFolders(client)) {
    await inFolder(client, path, async (validity) => {
      for (const criteria of searches) {
        for (const uid of await findUids(client, criteria)) ids.add(toId(validity, uid, path));
      }
    });
  }
  return [...ids];
}

async function search(client: ImapFlow, query: string, limit: number): Promise<string[]> {
  const criteria = isGmail(client) ? { gmraw: query } : toImapSearch(query);
  const found: { id: string; time: number }[] = [];
  for (const path of await wantedFolders(client)) {
    await inFolder(client, path, async (validity) => {
      const uids = (await findUids(client, criteria)).slice(-DATED_PER_FOLDER);
      if (uids.length === 0) return;
      for (const { uid, internalDate } of await client.fetchAll(
        uids,
        { internalDate: true },
        { uid: true },
      )) {
        found.push({ id: toId(validity, uid, path), time: new Date(internalDate ?? 0).getTime() });
      }
    });
  }
  return found
    .sort((a, b) => b.time - a.time)
    .slice(0, limit)
    .map(({ id }) => id);
}

async function download(client: ImapFlow, id: string, maxLength: number): Promise<Uint8Array | null> {
  const { validity, uid, path } = ID.exec(id)?.groups ?? {};
  if (!uid || !path) return null;
  return inFolder(client, path, async (currentValidity) => {
    if (currentValidity !== validity) return null;
    const message = await client.fetchOne(uid, { source: { maxLength } }, { uid: true });
    // A dropped connection also gives no message, and must not pass for a deleted one.
    if (!client.usable) throw new AppError("unavailable", "The mail server closed the connection.");
    return message ? (message.source ?? null) : null;
  });
}
