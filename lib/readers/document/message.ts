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

export interface MailContent {
  text: string | null;
  html: string | null;
  attachments: MailAttachment[];
  /** Why a part could not be opened, in words for the user. */
  problems?: string[];
}

/** A decoded message: the one shape that every reader of mail works from. */
export interface MailMessage extends MailContent {
  messageId: string | null;
  from: MailAddress;
  to: MailAddress[];
  subject: string;
  /** The Date header, with the offset from UTC that the sender wrote. */
  sent: { at: Date; offsetMinutes: number } | null;
  /** In order, with lower-case names. */
  headers: { name: string; value: string }[];
  /** The receiving server reported that the sender is forged. */
  failedDmarc: boolean;
  /** It is no mail, but stands for its one attachment, which came as a file by itself. */
  paper?: "picture" | "pdf";
  /** The mail before its containers were opened and its charset was worked out. This identifies it. */
  asReceived?: MailContent & { subject: string };
}
