/** One conversation with a connected mailbox. It only ever reads. */
export interface MailboxSession {
  /** The ids of mail since then that may be worth keeping. */
  listCandidates(since: Date): Promise<string[]>;
  /** The ids of the newest matches of a query in Gmail's syntax. */
  search(query: string, limit: number): Promise<string[]>;
  /** Null when the message is gone. With `maxBytes`, a server that can stop there does. */
  download(id: string, maxBytes?: number): Promise<Uint8Array | null>;
  close(): Promise<void>;
}

export interface SessionOptions {
  signal?: AbortSignal;
  /** Nobody is waiting, so it leaves some of the provider's quota to those who are. */
  isBackground?: boolean;
}
