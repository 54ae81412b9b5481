import { z } from "zod";
import { AppError, isAppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { Mailbox } from "@/lib/platform/db/generated/client";
import { candidateQueries } from "@/lib/readers/document/mailbox-filter";
import { reconnectNeeded, requireCredentials, sealCredentials } from "../mailboxes/credentials";
import type { MailboxSession, SessionOptions } from "../mailboxes/session";
import { gmailTokensSchema, refreshTokens } from "./oauth";
import { spendQuota } from "./quota";
import { type GmailCall, requestGmail, withBackoff } from "./request";

const UNITS = { list: 5, get: 20 };
const MAX_PAGE_SIZE = 500;
const EXPIRY_MARGIN_MS = 60_000;
const MESSAGE_ID = /^[\w-]{1,100}$/;

const pageSchema = z.object({
  messages: z.array(z.object({ id: z.string().regex(MESSAGE_ID) })).default([]),
  nextPageToken: z.string().optional(),
  // An empty page has no fields, so an error sent as a 200 would pass for one, and its mail be skipped.
  error: z.never().optional(),
});
const messageSchema = z.object({ raw: z.string().min(1) });
const metadataSchema = z.object({
  payload: z.object({ headers: z.array(z.object({ name: z.string(), value: z.string() })) }),
});

const pathOf = (id: string) => `messages/${encodeURIComponent(id)}`;

export function openGmail(mailbox: Mailbox, options: SessionOptions): MailboxSession {
  const call = patientCaller(mailbox, options);

  async function search(words: string, limit: number): Promise<string[]> {
    // The API lets in the trash only together with spam.
    const scope = { q: `-in:spam ${words}`, includeSpamTrash: "true" };
    const ids: string[] = [];
    const tokens = new Set<string | undefined>();
    let pageToken: string | undefined;
    do {
      const maxResults = String(Math.min(limit - ids.length, MAX_PAGE_SIZE));
      const query = { ...scope, maxResults, ...(pageToken && { pageToken }) };
      const page = await call({ path: "messages", query, reply: pageSchema }, UNITS.list);
      ids.push(...page.messages.map(({ id }) => id));
      pageToken = page.nextPageToken;
      if (tokens.has(pageToken))
        throw new AppError("unavailable", "Gmail keeps sending the same page of results.");
      tokens.add(pageToken);
    } while (pageToken && ids.length < limit);
    return ids;
  }

  return {
    search,
    async listCandidates(since, { onlyTrash = false } = {}) {
      const queries = candidateQueries(since).map((query) => (onlyTrash ? `in:trash ${query}` : query));
      const pages = await Promise.all(queries.map((query) => search(query, Infinity)));
      return { ids: [...new Set(pages.flat())], folderProblems: [] };
    },
    async download(id) {
      try {
        const path = pathOf(id);
        const { raw } = await call({ path, query: { format: "raw" }, reply: messageSchema }, UNITS.get);
        return Buffer.from(raw, "base64url");
      } catch (error) {
        if (isAppError(error) && error.code === "not_found") return null;
        throw error;
      }
    },
    async describe(id) {
      const query = { format: "metadata", metadataHeaders: "Subject" };
      const message = await call({ path: pathOf(id), query, reply: metadataSchema }, UNITS.get).catch(
        () => null,
      );
      const subject = message?.payload.headers.find(({ name }) => name.toLowerCase() === "subject")?.value;
      return subject ? `“${subject}”` : `The message at mail.google.com/mail/#all/${id}`;
    },
    close: async () => {},
  };
}

/** Calls Gmail within its quota, with a live token, and backs off when it stumbles. */
function patientCaller(mailbox: Mailbox, options: SessionOptions) {
  const tokenOtherThan = tokenSource(mailbox);
  const { signal } = options;

  async function callOnce<Reply>(
    request: GmailCall<Reply>,
    units: number,
    refused: string | null,
  ): Promise<Reply> {
    await spendQuota(mailbox.address, units, options);
    const token = await tokenOtherThan(refused);
    try {
      return await requestGmail(request, token, signal);
    } catch (error) {
      if (!isAppError(error) || error.code !== "unauthorized") throw error;
      if (refused) throw reconnectNeeded("Gmail no longer accepts Keepsake's access. Reconnect it.", error);
      return callOnce(request, units, token);
    }
  }

  return <Reply>(request: GmailCall<Reply>, units: number) =>
    withBackoff(() => callOnce(request, units, null), signal);
}

/** Hands out the access token, refreshing it once for all the calls that find it stale together. */
function tokenSource(mailbox: Mailbox): (refused: string | null) => Promise<string> {
  let current = Promise.resolve(requireCredentials(mailbox.credentials, gmailTokensSchema));
  return async (refused) => {
    current = current.then(async (tokens) => {
      if (tokens.accessToken !== refused && tokens.expiresAt > Date.now() + EXPIRY_MARGIN_MS) return tokens;
      const fresh = await refreshTokens(tokens);
      const credentials = sealCredentials(fresh);
      await db().mailbox.updateMany({
        where: { id: mailbox.id, credentials: mailbox.credentials },
        data: { credentials },
      });
      // The caller's copy of the row is how a later failure is pinned on these very tokens.
      mailbox.credentials = credentials;
      return fresh;
    });
    return (await current).accessToken;
  };
}
