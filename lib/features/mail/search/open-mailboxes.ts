import { type AppError, isAppError } from "@/lib/base/errors";
import type { MailPreview, SearchableMailbox } from "@/lib/features/documents";
import { hasDocuments, storedMailbox } from "@/lib/features/documents";
import { db } from "@/lib/platform/db";
import { parseQuery } from "@/lib/readers/query/query";
import { connectedMailbox, idPrefixOf } from "./connected";

interface PassingOver {
  /** The addresses of mailboxes that failed earlier. */
  skip: string[];
  /** Told of one that fails while there is other mail to search. */
  onFailure: (address: string, cause: string) => Promise<unknown>;
}

/** Null when the user has neither a connected mailbox nor any stored mail. */
export async function openMailboxes(
  userId: string,
  passingOver?: PassingOver,
): Promise<SearchableMailbox | null> {
  const mailboxes = await db().mailbox.findMany({ where: { userId }, orderBy: { createdAt: "asc" } });
  const hasStoredMail = await hasDocuments(userId);
  if (mailboxes.length === 0 && !hasStoredMail) return null;

  const stored = storedMailbox(userId);
  // One that is known to be broken is tried only when it is all there is, so that its error is shown.
  const working = mailboxes.filter(({ needsReconnect }) => !needsReconnect);
  const connected = (working.length > 0 || hasStoredMail ? working : mailboxes)
    .filter(({ address }) => !passingOver?.skip.includes(address))
    .map((mailbox) => ({
      address: mailbox.address,
      prefix: idPrefixOf(mailbox),
      source: connectedMailbox(mailbox),
    }));

  return {
    async search(query, options) {
      // A bad query is refused in the same words, whichever mailbox would have met it.
      parseQuery(query);
      const failures = new Map<string, AppError>();
      const remote = connected.map(({ address, source }) =>
        source.search(query, options).catch((error: unknown) => {
          if (!passingOver || !isAppError(error) || error.code === "invalid" || options.signal?.aborted)
            throw error;
          failures.set(address, error);
          return [];
        }),
      );
      // Connected mailboxes go first: only an id that is returned can come back through `known`.
      const results = await Promise.all([...remote, stored.search(query, options)]);
      for (const [address, error] of failures) {
        if (!hasStoredMail && failures.size === connected.length) throw error;
        await passingOver?.onFailure(address, error.message);
      }
      const found = withoutCopies(results).sort((a, b) => b.date.getTime() - a.date.getTime());
      return options.fromOldest ? found.slice(-options.limit) : found.slice(0, options.limit);
    },
    fetch: (id, options) =>
      (connected.find(({ prefix }) => id.startsWith(prefix))?.source ?? stored).fetch(id, options),
  };
}

/** Leaves out what an earlier mailbox also found, as it does for mail that a sync has stored. */
function withoutCopies(results: MailPreview[][]): MailPreview[] {
  const keyOf = ({ from, subject, date }: MailPreview) => JSON.stringify([from, subject, date]);
  return results.reduce((earlier, previews) => {
    const seen = new Set(earlier.map(keyOf));
    return earlier.concat(previews.filter((preview) => !seen.has(keyOf(preview))));
  }, []);
}
