import { notFound } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import type { Prisma } from "@/lib/platform/db/generated/client";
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

export function storedMailbox(userId: string): SearchableMailbox {
  async function fetch(id: string) {
    const email = await db().document.findFirst({ where: { id, userId }, select: { kind: true, raw: true } });
    if (!email) throw notFound("mail");
    return parseDocument(email);
  }

  /** A webhook is answered before its mail's body is parsed, so the first search after it does that. */
  async function addMissingWords(signal: AbortSignal | undefined): Promise<void> {
    for (const { id } of await db().document.findMany({
      where: { userId, words: null },
      select: { id: true },
    })) {
      signal?.throwIfAborted();
      const words = await fetch(id)
        .then((message) => searchWordsOf(message, visibleText(message)))
        .catch((error: unknown) => (isBadMail(error) ? NO_WORDS : Promise.reject(error)));
      await db().documentWords.createMany({ data: { documentId: id, ...words }, skipDuplicates: true });
    }
  }

  return {
    fetch,
    async search(query, { limit, signal }) {
      const filter = translateQuery(parseQuery(query), SQL_SEARCH) ?? {};
      await addMissingWords(signal);
      const emails = await db().document.findMany({
        where: { userId, isHidden: false, words: { AND: [filter, { from: { not: NO_WORDS.from } }] } },
        orderBy: [{ sentAt: "desc" }, { id: "desc" }],
        take: limit,
        select: { id: true, subject: true, fromName: true, fromAddress: true, sentAt: true },
      });
      return emails.map(({ id, ...email }) => toPreview(id, email));
    },
  };
}
