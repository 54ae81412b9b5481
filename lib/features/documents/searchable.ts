import type { MailMessage } from "@/lib/readers/document/message";

export interface MailPreview {
  /** For stored mail, the Email's own id. A connected mailbox's ids match no Email. */
  id: string;
  subject: string;
  /** `Name <address>`, or the address alone. */
  from: string;
  date: Date;
}

interface SearchOptions {
  limit: number;
  /** Gives the oldest matches in place of the newest. */
  fromOldest?: boolean;
  signal?: AbortSignal;
  /** Finds the previews that the caller kept from earlier searches, which are not downloaded again. */
  known?: (ids: string[]) => Promise<MailPreview[]>;
}

/** Every mailbox that a user has, searched as one with Gmail's query syntax. */
export interface SearchableMailbox {
  /** Newest first. */
  search(query: string, options: SearchOptions): Promise<MailPreview[]>;
  /** Free for a message that a search of this same object has downloaded. */
  fetch(id: string, options?: { signal?: AbortSignal }): Promise<MailMessage>;
}

export function toPreview(
  id: string,
  mail: { subject: string; fromName: string; fromAddress: string; sentAt: Date },
): MailPreview {
  const from = mail.fromName ? `${mail.fromName} <${mail.fromAddress}>` : mail.fromAddress;
  return { id, subject: mail.subject, from, date: mail.sentAt };
}
