import { OPENING_BYTES } from "./keep-mail";

const NOTICE =
  '<p role="note" style="padding:8px 12px;border-radius:8px;background:#fdf3d8;color:#222">' +
  `Keepsake kept only the first ${OPENING_BYTES / 1024} KB of this large mail. ` +
  "Its pictures and other attachments are still in your mailbox.</p>";

/** Heads a mail's page with a notice when only its opening was kept, which shows in its exact length. */
export function withCutNotice(page: string, raw: Uint8Array): string {
  return raw.length === OPENING_BYTES ? page.replace("<body>", `<body>${NOTICE}`) : page;
}
