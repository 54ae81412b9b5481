import { groupBy, inBatches } from "@/lib/base/collections";
import { type AppError, notFound } from "@/lib/base/errors";
import {
  identityOf,
  isBadMail,
  type MailPreview,
  OPENING_BYTES,
  type SearchableMailbox,
  toPreview,
} from "@/lib/features/documents";
import { db } from "@/lib/platform/db";
import type { Mailbox } from "@/lib/platform/db/generated/client";
import type { MailMessage } from "@/lib/readers/document/message";
import { parseOpening } from "@/lib/readers/document/parse-message";
import { isRequestRefused } from "../mailboxes/failures";
import { isOutage, passOverMessage } from "../mailboxes/refused-mail";
import type { MailboxSession } from "../mailboxes/session";
import { withMailbox } from "../mailboxes/with-mailbox";

/** Gmail answers 429 to a user with many requests in flight. */
const PARALLEL_DOWNLOADS = 5;
/** Servers list the newest first, so the oldest mail is found by listing ids, which costs little. */
const MOST_LISTED = 2000;

/** A model copies these ids, so the prefix is short: the random end of the mailbox's own id. */
export const idPrefixOf = (mailbox: Mailbox) => `${mailbox.id.slice(-6)}:`;

/** A preview costs Gmail's quota as much as the message does, so a search downloads the message. */
export function connectedMailbox(mailbox: Mailbox): SearchableMailbox {
  const prefix = idPrefixOf(mailbox);
  const downloaded = new Map<string, MailMessage>();

  async function download(session: MailboxSession, id: string): Promise<MailMessage | null> {
    const cached = downloaded.get(id);
    if (cached) return cached;
    const raw = await session.download(id.slice(prefix.length), OPENING_BYTES);
    const message =
      raw &&
      (await parseOpening(raw.subarray(0, OPENING_BYTES)).catch((error: unknown) =>
        isBadMail(error) ? null : Promise.reject(error),
      ));
    if (message) downloaded.set(id, message);
    return message;
  }

  /** Read anew each time, since a sync or an earlier search may have been told to pause. */
  async function open<Result>(
    signal: AbortSignal | undefined,
    work: (session: MailboxSession) => Promise<Result>,
  ) {
    const current = await db().mailbox.findUnique({ where: { id: mailbox.id } });
    if (!current) throw notFound("mailbox");
    return withMailbox(current, { signal }, work);
  }

  return {
    search: (query, { limit, signal, known, fromOldest }) =>
      open(signal, async (session) => {
        const listed = await session.search(query, fromOldest ? MOST_LISTED : limit);
        const ids = listed.slice(-limit).map((remoteId) => prefix + remoteId);
        const previews: MailPreview[] = [...((await known?.(ids)) ?? [])];
        const missing = ids.filter((id) => !previews.some((preview) => preview.id === id));
        const refused = new Map<string, AppError>();
        let hasDownloaded = false;
        for (const batch of inBatches(missing, PARALLEL_DOWNLOADS)) {
          const downloads = batch.map(async (id) => {
            try {
              const message = await download(session, id);
              hasDownloaded = true;
              return message ? [toPreview(id, identityOf(message))] : [];
            } catch (error) {
              if (!isRequestRefused(error)) throw error;
              refused.set(id.slice(prefix.length), error);
              return [];
            }
          });
          previews.push(...(await Promise.all(downloads)).flat());
          const [refusal] = refused.values();
          if (refusal && !hasDownloaded && (await isOutage(session, mailbox.id))) throw refusal;
        }
        for (const [remoteId, error] of refused) {
          await passOverMessage(session, { mailboxId: mailbox.id, remoteId }, error);
        }
        // One mail can lie both in a folder and in the trash.
        const copies = groupBy(previews, ({ id }) => {
          const message = downloaded.get(id);
          return message ? identityOf(message).fingerprint : id;
        });
        return [...copies.values()].flatMap((group) => group.slice(0, 1));
      }),

    async fetch(id, { signal } = {}) {
      const message = downloaded.get(id) ?? (await open(signal, (session) => download(session, id)));
      if (!message) throw notFound("mail");
      return message;
    },
  };
}
