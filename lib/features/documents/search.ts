import { notFound } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { visibleText } from "@/lib/readers/document/visible-text";
import { parseQuery, type QueryDialect, translateQuery } from "@/lib/readers/query/query";
import { searchWordsOf, toWords } from "@/lib/readers/query/words";
import { isBadMail } from "./keep-mail";
import { parseDocument } from "./records";
import { type SearchableMailbox, toPreview } from "./searchable";

const SQL_SEARCH: QueryDialect<Prisma.DocumentWordsWhereInput> = {
  all: (parts) => ({ AND: parts }),
  any: (parts) => ({ OR: parts }),
  not: (part) => ({ NOT: part }),
  words: (field, text) => ({ [field]: { contains: toWords(text) } }),
  after: (at) => ({ document: { sentAt: { gte: at } } }),
  before: (at) => ({ document: { sentAt: { lt: at } } }),
};
const NO_WORDS = { from: "", to: "", subject: "", anywhere: "" };

const MOST_FOUND = 1000;

async function fetchStored(userId: string, id: string) {
  const email = await db().document.findFirst({ where: { id, userId }, select: { kind: true, raw: true } });
  if (!email) throw notFound("mail");
  return parseDocument(email);
}

/** For mail that has not been read yet, or was restored. */
async function addMissingWords(
  userId: string,
  among: Prisma.DocumentWhereInput,
  signal?: AbortSignal,
): Promise<void> {
  for (const { id } of await db().document.findMany({
    where: { ...among, userId, words: null },
    select: { id: true },
  })) {
    signal?.throwIfAborted();
    await yieldToRequests();
    const words = await fetchStored(userId, id)
      .then((message) => searchWordsOf(message, visibleText(message)))
      .catch((error: unknown) => (isBadMail(error) ? NO_WORDS : Promise.reject(error)));
    await db().documentWords.createMany({ data: { documentId: id, ...words }, skipDuplicates: true });
  }
}

/** The ids of the newest documents that have all these words. It does not wait for a backlog to be parsed. */
export async function findDocumentsWith(userId: string, text: string): Promise<string[]> {
  await addMissingWords(userId, { status: { not: "waiting" } });
  const words = text
    .split(/\s+/)
    .map(toWords)
    .filter((each) => each.trim());
  const documents = await db().document.findMany({
    where: { userId, isHidden: false, words: { AND: words.map((contains) => ({ anywhere: { contains } })) } },
    orderBy: { sentAt: "desc" },
    take: MOST_FOUND,
    select: { id: true },
  });
  return documents.map(({ id }) => id);
}

export function storedMailbox(userId: string): SearchableMailbox {
  return {
    fetch: (id) => fetchStored(userId, id),
    async search(query, { limit, signal, fromOldest }) {
      const filter = translateQuery(parseQuery(query), SQL_SEARCH) ?? {};
      await addMissingWords(userId, {}, signal);
      const emails = await db().document.findMany({
        where: { userId, isHidden: false, words: { AND: [filter, { from: { not: NO_WORDS.from } }] } },
        orderBy: [{ sentAt: fromOldest ? "asc" : "desc" }, { id: "desc" }],
        take: limit,
        select: { id: true, subject: true, fromName: true, fromAddress: true, sentAt: true },
      });
      return (fromOldest ? emails.toReversed() : emails).map(({ id, ...email }) => toPreview(id, email));
    },
  };
}
