import type { ImapFlow, ListResponse, MailboxObject } from "imapflow";
import { formatCount } from "@/lib/base/counts";
import { isTrashName, isUnwantedPlace } from "@/lib/readers/document/mailbox-filter";
import type { FolderProblem } from "../contract";
import { exportHostOf } from "./providers";

/** Outside Gmail, a folder of all mail may include spam. */
const UNWANTED_USES = ["\\Junk", "\\Sent", "\\Drafts", "\\Flagged", "\\All"];
/** The folders that hold all of Gmail's mail but spam. Its settings can hide either from IMAP. */
const GMAIL_FOLDERS = { "\\All": "All Mail", "\\Trash": "Trash" };
/** No server says that it has cut a folder short. It shows in a count of exactly one of these. */
const FOLDER_CAPS = { gmail: [1_000, 2_000, 5_000, 10_000], yahoo: [10_000, 100_000] };

export interface Folder {
  path: string;
  isTrash: boolean;
}

export const isGmail = (client: ImapFlow) => client.capabilities.has("X-GM-EXT-1");

/** How many messages one command may cover, on a server that limits it (RFC 9738). */
export function messageLimitOf(client: ImapFlow): number | null {
  const capability = [...client.capabilities.keys()].find((name) => name.startsWith("MESSAGELIMIT="));
  return Number(capability?.split("=")[1]) || null;
}

export async function listFolders(client: ImapFlow): Promise<{ folders: Folder[]; hidden: FolderProblem[] }> {
  const all = await client.list();
  const has = (use: string) => all.some(({ specialUse }) => specialUse === use);
  const isUnder = (folder: ListResponse, parents: ListResponse[]) =>
    parents.some(({ path }) => `${folder.path}${folder.delimiter}`.startsWith(`${path}${folder.delimiter}`));
  const trash = all.filter(({ specialUse, name }) => specialUse === "\\Trash" || isTrashName(name));
  const unwanted = all.filter(
    ({ specialUse = "", name }) => UNWANTED_USES.includes(specialUse) || isUnwantedPlace([name]),
  );
  const wanted =
    isGmail(client) && has("\\All")
      ? all.filter(({ specialUse = "" }) => specialUse in GMAIL_FOLDERS)
      : all.filter((folder) => !folder.flags.has("\\Noselect") && !isUnder(folder, unwanted));

  const reason = "Gmail hides it. In Gmail's settings, under Labels, tick “Show in IMAP” for it.";
  return {
    folders: wanted.map((folder) => ({ path: folder.path, isTrash: isUnder(folder, trash) })),
    hidden: Object.entries(GMAIL_FOLDERS)
      .filter(([use]) => isGmail(client) && !has(use))
      .map(([, folder]) => ({ folder, reason, shownFrom: null })),
  };
}

/** Opens it read-only, so nothing is ever marked as read. Null when it was deleted or renamed. */
export async function inFolder<Result>(
  client: ImapFlow,
  path: string,
  work: (folder: MailboxObject) => Promise<Result>,
): Promise<Result | null> {
  const lock = await client.getMailboxLock(path, { readOnly: true }).catch((error: unknown) => {
    if (error instanceof Error && "mailboxMissing" in error) return null;
    throw error;
  });
  if (!lock) return null;
  try {
    if (!client.mailbox) throw new Error("The folder did not stay open");
    return await work(client.mailbox);
  } finally {
    lock.release();
  }
}

/** Null unless the server shows only the newest part of the open folder. */
export async function findCutOff(
  client: ImapFlow,
  { path, exists }: MailboxObject,
  host: string,
): Promise<FolderProblem | null> {
  const limit = messageLimitOf(client);
  const exportHost = exportHostOf(host);
  const yahooCaps = limit || exportHost ? [...FOLDER_CAPS.yahoo, limit] : [];
  if (!(isGmail(client) ? FOLDER_CAPS.gmail : yahooCaps).includes(exists)) return null;

  const oldest = await client.fetchOne("1", { internalDate: true });
  const shownFrom = oldest ? oldest.internalDate : null;
  if (!shownFrom) return null;
  const remedy = isGmail(client)
    ? "lift the folder size limit in Gmail's settings, under Forwarding and POP/IMAP, and fetch past mail again"
    : exportHost
      ? `change the server to ${exportHost}`
      : "move these to another folder and fetch past mail again, or import the folder as an mbox";
  return {
    folder: path,
    reason: `The server shows only its newest ${formatCount(exists)} messages. For the rest, ${remedy}.`,
    shownFrom: new Date(shownFrom).toISOString(),
  };
}
