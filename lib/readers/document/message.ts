export interface MailAddress {
  name: string;
  /** Lower case. Empty when the mail names no sender. */
  address: string;
}

export interface MailAttachment {
  name: string;
  mimeType: string;
  content: Uint8Array;
}

/** A decoded message: the one shape that every reader of mail works from. */
export interface MailMessage {
  messageId: string | null;
  from: MailAddress;
  to: MailAddress[];
  subject: string;
  /** The Date header, with the offset from UTC that the sender wrote. */
  sent: { at: Date; offsetMinutes: number } | null;
  text: string | null;
  html: string | null;
  attachments: MailAttachment[];
  /** In order, with lower-case names. */
  headers: { name: string; value: string }[];
  /** The receiving server reported that the sender is forged. */
  failedDmarc: boolean;
}
