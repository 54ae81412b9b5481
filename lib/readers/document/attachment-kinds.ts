import type { MailAttachment } from "./message";

// Many senders label every attachment application/octet-stream, so the name counts too.

export const isPdf = ({ name, mimeType }: MailAttachment): boolean =>
  mimeType === "application/pdf" || /\.pdf$/i.test(name);

export const isAttachedMessage = ({ name, mimeType }: MailAttachment): boolean =>
  mimeType === "message/rfc822" || /\.eml$/i.test(name);
