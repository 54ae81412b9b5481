import type { FolderProblem } from "../contract";

interface Listing {
  ids: string[];
  folderProblems: FolderProblem[];
}

/** One conversation with a connected mailbox. It only ever reads, and sees the trash but never spam. */
export interface MailboxSession {
  /** The mail since then that may be worth keeping. */
  listCandidates(since: Date, options?: { onlyTrash?: boolean }): Promise<Listing>;
  /** The ids of the newest matches of a query in Gmail's syntax. */
  search(query: string, limit: number): Promise<string[]>;
  /** Null when the message is gone. With `maxBytes`, a server that can stop there does. */
  download(id: string, maxBytes?: number): Promise<Uint8Array | null>;
  /** What helps its owner find a message that cannot be downloaded, as far as the server tells. */
  describe(id: string): Promise<string>;
  close(): Promise<void>;
}

export interface SessionOptions {
  signal?: AbortSignal;
  /** Nobody is waiting, so it leaves some of the provider's quota to those who are. */
  isBackground?: boolean;
}
