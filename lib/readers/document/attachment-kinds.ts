import type { MailAttachment } from "./message";

// Many senders label every attachment application/octet-stream, so the name counts too.

export const isPdf = ({ name, mimeType }: MailAttachment): boolean =>
  mimeType === "application/pdf" || /\.pdf$/i.test(name);

export const isPictureType = (mimeType: string): boolean =>
  /^image\/(?:jpeg|png|webp|hei[cf])$/.test(mimeType);

const isPictureName = (name: string): boolean => /\.(?:jpe?g|png|webp|hei[cf])$/i.test(name);

export const isPicture = ({ name, mimeType }: MailAttachment): boolean =>
  isPictureType(mimeType) || isPictureName(name);

export const isAttachedMessage = ({ name, mimeType }: MailAttachment): boolean =>
  mimeType === "message/rfc822" || /\.emlx?$/i.test(name);

export const isSmime = ({ name, mimeType }: MailAttachment): boolean =>
  /^application\/(?:x-)?pkcs7-mime$/.test(mimeType) || /\.p7m$/i.test(name);
