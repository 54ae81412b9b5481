import { MEGABYTE } from "@/lib/base/bytes";
import { isBadMail } from "@/lib/features/documents";
import type { MailboxOwner } from "@/lib/readers/document/mailbox-owner";
import { parseHeaders } from "@/lib/readers/document/parse-message";

const LOOK_AHEAD = { messages: 1000, bytes: 16 * MEGABYTE };

/** A message from an mbox or an archive. */
export interface FiledMail {
  raw: Uint8Array;
  /** How the user can find it. */
  label: string;
  /** The names of the folders that it lies in, such as "Sent". */
  folders: string[];
}

/** A mail program exports a folder as a folder, or as an mbox of its name. */
export const foldersOf = (path: string): string[] =>
  path.split("/").map((name) => name.replace(/\.mbo?x$/i, ""));

export async function* mailOfMbox(
  messages: AsyncIterable<Uint8Array>,
  { name, isInArchive = false }: { name: string; isInArchive?: boolean },
): AsyncGenerator<FiledMail> {
  const folders = foldersOf(name);
  let number = 0;
  for await (const raw of messages)
    yield { raw, folders, label: `${isInArchive ? `${name}, message` : "Message"} ${++number}` };
}

/** Shows the first messages to `owner` before any is judged, since an export may begin with what the user sent. */
export async function* withLookAhead(
  mail: AsyncIterable<FiledMail>,
  owner: MailboxOwner,
): AsyncGenerator<FiledMail> {
  const ahead: FiledMail[] = [];
  let [count, bytes] = [0, 0];
  try {
    for await (const each of mail) {
      ahead.push(each);
      bytes += each.raw.length;
      if (++count > LOOK_AHEAD.messages || bytes > LOOK_AHEAD.bytes) {
        yield* ahead.splice(0);
        continue;
      }
      await parseHeaders(each.raw).then(
        (headers) => owner.learnFrom(headers, each.folders),
        (error: unknown) => isBadMail(error) || Promise.reject(error),
      );
    }
  } finally {
    // Also when the upload is cut off, so that the next one need not start over.
    yield* ahead;
  }
}
