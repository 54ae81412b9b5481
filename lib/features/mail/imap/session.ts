import type { ImapFlow, MailboxObject, ResponseEvent, SearchObject } from "imapflow";
import { candidateQueries } from "@/lib/readers/document/mailbox-filter";
import { MAX_MESSAGE_BYTES } from "@/lib/readers/document/parse-message";
import type { FolderProblem, ImapAccount } from "../contract";
import { isRequestRefused, pauseNeeded, requestRefused } from "../mailboxes/failures";
import { storable } from "../mailboxes/refused-mail";
import type { MailboxSession, SessionOptions } from "../mailboxes/session";
import { type ImapConnection, openConnection } from "./connection";
import { BUSY_SECONDS } from "./failures";
import { type Folder, findCutOff, inFolder, isGmail, listFolders, messageLimitOf } from "./folders";
import { both, toImapSearch } from "./search";

/** Moved mail gets a high UID, so the newest matches are picked by date among this many of the highest. */
const DATED_PER_FOLDER = 500;

/** A UID means nothing outside its folder, or once the server has renumbered that folder. */
const toId = ({ uidValidity, path }: MailboxObject, uid: number) =>
  `${uidValidity}:${String(uid).padStart(10, "0")}:${path}`;
const ID = /^(?<validity>\d+):0*(?<uid>\d+):(?<path>.+)$/s;

/** A folder that is open, with the way to search it. */
interface OpenFolder {
  client: ImapFlow;
  mailbox: MailboxObject;
  /** Gmail gets the query. Any other server gets `standard`. */
  find(gmailQueries: string[], standard: () => SearchObject): Promise<number[]>;
}

/** Connects and signs in. */
export async function openImap(account: ImapAccount, { signal }: SessionOptions): Promise<MailboxSession> {
  const connection = await openConnection(account, signal);

  /** Goes through the wanted folders, passing over those that the server refuses. */
  async function eachFolder(work: (folder: OpenFolder) => Promise<void>, { onlyTrash = false } = {}) {
    const { folders, hidden } = await connection.run(listFolders);
    const refused: FolderProblem[] = [];
    for (const folder of folders.filter(({ isTrash }) => isTrash || !onlyTrash)) {
      try {
        await connection.run((client) =>
          inFolder(client, folder.path, (mailbox) => work(searchable(client, mailbox, folder, account))),
        );
      } catch (error) {
        if (!isRequestRefused(error)) throw error;
        refused.push({ folder: folder.path, reason: storable(error.message), shownFrom: null });
        if (refused.length === folders.length) {
          throw pauseNeeded(storable(`No folder could be read. ${error.message}`), { seconds: BUSY_SECONDS });
        }
      }
    }
    return [...hidden, ...refused];
  }

  return {
    async listCandidates(since, options) {
      const ids: string[][] = [];
      const interruptions: FolderProblem[] = [];
      const unread = await eachFolder(async ({ client, mailbox, find }) => {
        // Other servers' text search is too slow or too poor to trust, so there every message is a candidate.
        const uids = await find(candidateQueries(since), () => ({ since }));
        ids.push(uids.map((uid) => toId(mailbox, uid)));
        const cutOff = await findCutOff(client, mailbox, account.host);
        if (cutOff) interruptions.push(cutOff);
      }, options);
      return { ids: ids.flat(), folderProblems: [...unread, ...interruptions] };
    },

    async search(query, limit) {
      const found: { id: string; time: number }[] = [];
      await eachFolder(async ({ client, mailbox, find }) => {
        const uids = (await find([query], () => toImapSearch(query))).slice(-DATED_PER_FOLDER);
        if (uids.length === 0) return;
        const messages = await client.fetchAll(uids, { internalDate: true }, { uid: true });
        for (const { uid, internalDate } of messages) {
          found.push({ id: toId(mailbox, uid), time: new Date(internalDate ?? 0).getTime() });
        }
      });
      return found
        .sort((a, b) => b.time - a.time)
        .slice(0, limit)
        .map(({ id }) => id);
    },

    download: (id, maxLength = MAX_MESSAGE_BYTES + 1) =>
      withMessage(connection, id, async (client, uid) => {
        const message = await client.fetchOne(uid, { source: { maxLength } }, { uid: true });
        // A dropped connection also gives no message, and must not pass for a deleted one.
        if (!client.usable) throw requestRefused(`${account.host} closed the connection.`);
        if (!message) return null;
        if (!message.source) throw requestRefused(`${account.host} sent it without its content.`);
        return message.source;
      }),

    async describe(id) {
      const { uid, path } = ID.exec(id)?.groups ?? {};
      const message = await withMessage(connection, id, (client, uid) =>
        client.fetchOne(uid, { envelope: true }, { uid: true }),
      ).catch(() => null);
      const subject = message ? message.envelope?.subject : undefined;
      return `${subject ? `“${subject}”` : `Message ${uid}`} in ${path}`;
    },

    close: connection.close,
  };
}

async function withMessage<Result>(
  connection: ImapConnection,
  id: string,
  work: (client: ImapFlow, uid: string) => Promise<Result>,
): Promise<Result | null> {
  const { validity, uid, path } = ID.exec(id)?.groups ?? {};
  if (!uid || !path) return null;
  return connection.run((client) =>
    inFolder(client, path, async ({ uidValidity }) =>
      String(uidValidity) === validity ? work(client, uid) : null,
    ),
  );
}

function searchable(
  client: ImapFlow,
  mailbox: MailboxObject,
  folder: Folder,
  account: ImapAccount,
): OpenFolder {
  const { username } = account;
  // Drafts, sent mail and spam are deleted to the trash too, where no folder tells them apart any more.
  const received = {
    draft: false,
    unKeyword: "$Junk",
    ...(username.includes("@") && { not: { from: username } }),
  };
  return {
    client,
    mailbox,
    async find(gmailQueries, standard) {
      // Gmail's search leaves the trash out unless it is told otherwise. The open folder still bounds it.
      const searches = isGmail(client)
        ? gmailQueries.map((query) => ({ gmraw: folder.isTrash ? `in:anywhere ${query}` : query }))
        : [folder.isTrash ? both(standard(), received) : standard()];
      const uids: number[][] = [];
      for (const criteria of searches) uids.push(await findUids(client, mailbox, criteria));
      return [...new Set(uids.flat())].sort((a, b) => a - b);
    },
  };
}

async function findUids(
  client: ImapFlow,
  { exists }: MailboxObject,
  criteria: SearchObject,
): Promise<number[]> {
  const whole = await runSearch(client, criteria);
  const limit = messageLimitOf(client);
  if (!whole.isCutShort || !limit) return whole.uids;
  // From the top down, so that mail deleted meanwhile shifts the rest into ranges still to come.
  const pages: number[][] = [];
  for (let last = exists; last > 0; last -= limit) {
    const seq = `${Math.max(last - limit + 1, 1)}:${last}`;
    pages.push((await runSearch(client, { ...criteria, seq })).uids);
  }
  return pages.flat();
}

/** imapflow drops the server's answer to a search. Only its response code can be had, from an event. */
async function runSearch(client: ImapFlow, criteria: SearchObject) {
  let code = "";
  const noteCode = (response: ResponseEvent) => {
    code = response.code?.toUpperCase() ?? "";
  };
  client.once("response", noteCode);
  const uids = await client
    .search({ ...criteria, deleted: false }, { uid: true })
    .finally(() => client.off("response", noteCode));
  if (uids) return { uids, isCutShort: code === "MESSAGELIMIT" };
  throw Object.assign(new Error("The search failed"), {
    serverResponseCode: code,
    responseText: `${code && `[${code}] `}The search failed.`,
  });
}
