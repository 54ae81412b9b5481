import type { Brand } from "@/lib/catalog/loyalty/programs";
import { isTrusted, type Sighting } from "@/lib/readers/loyalty/sighting";
import { MAX_PREVIEWS } from "../scan/budget";

export interface SeenMail {
  id: string;
  subject: string;
  sentAt: Date;
  /** As a mailbox search sees the text. */
  words: string;
  finds: Sighting[];
}

export interface PastSearch {
  query: string;
  /** The tactic of the plan that wrote the query. */
  purpose: string | null;
  /** Newest first. */
  mails: SeenMail[];
}

/** All that the plan knows of a brand. A search downloads its mails, so each has been read. */
export interface BrandProgress {
  brand: Brand;
  searches: PastSearch[];
}

export const isCrowded = ({ mails }: PastSearch): boolean => mails.length >= MAX_PREVIEWS;

export const searchFor = ({ searches }: BrandProgress, tactic: string): PastSearch | undefined =>
  searches.find(({ purpose }) => purpose === tactic);

export const numbersIn = ({ finds }: SeenMail): string[] =>
  finds.flatMap((find) => (find.number && isTrusted(find) ? [find.number] : []));

/** Newest first. */
export function allMail({ searches }: BrandProgress): SeenMail[] {
  const byId = new Map(searches.flatMap(({ mails }) => mails).map((mail) => [mail.id, mail]));
  return [...byId.values()].sort((a, b) => b.sentAt.getTime() - a.sentAt.getTime());
}

export const fruitfulMail = (progress: BrandProgress): SeenMail[] =>
  allMail(progress).filter((mail) => numbersIn(mail).length > 0);

export const barrenMail = (progress: BrandProgress): SeenMail[] =>
  allMail(progress).filter((mail) => numbersIn(mail).length === 0);

/** The pages of the brand's mail from the newest on. */
export const pagesOf = ({ searches }: BrandProgress): PastSearch[] =>
  searches.filter(({ purpose }) => purpose === "recent" || purpose?.startsWith("older"));

/** Whether paging has reached the end, or met the page of the oldest mail. */
export function hasSeenEverything(progress: BrandProgress): boolean {
  const [pages, oldest] = [pagesOf(progress), searchFor(progress, "oldest")];
  if ([...pages, ...(oldest ? [oldest] : [])].some((page) => !isCrowded(page))) return true;
  return pages.some(({ mails }) => mails.some(({ id }) => id === oldest?.mails[1]?.id));
}
