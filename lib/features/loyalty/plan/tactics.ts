import { MAX_PREVIEWS, MAX_QUERIES } from "../scan/budget";
import {
  allMail,
  type BrandProgress,
  fruitfulMail,
  hasSeenEverything,
  isCrowded,
  pagesOf,
  type SeenMail,
  searchFor,
} from "./progress";
import { anyMailQuery, labelQuery, olderQuery, subjectQuery, tierQuery, unlikeAdvertsQuery } from "./queries";

export interface Search {
  query: string;
  purpose: Tactic;
  fromOldest: boolean;
}

const timeOf = (mail?: SeenMail) => mail?.sentAt.getTime() ?? 0;

/** The next page, when the queries that are left would cover all between the newest mail and the oldest. */
function pageIfNear(progress: BrandProgress): string | null {
  const [page, oldest] = [pagesOf(progress).at(-1), searchFor(progress, "oldest")];
  if (!page || !oldest) return null;
  const gaps = page.mails.slice(1).map((mail, index) => timeOf(page.mails[index]) - timeOf(mail));
  const usualGap = gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
  const reach = usualGap * MAX_PREVIEWS * (MAX_QUERIES - progress.searches.length);
  return timeOf(page.mails.at(-1)) - timeOf(oldest.mails[0]) <= reach ? olderQuery(progress) : null;
}

/** Each writes its query, or null when it has nothing to add. */
const TACTICS = {
  recent: ({ brand }) => anyMailQuery(brand),
  labels: labelQuery,
  labelsAgain: (progress) => {
    const first = searchFor(progress, "labels");
    return first && isCrowded(first) ? labelQuery(progress) : null;
  },
  // The first mail from a program is its welcome, whatever its subject and however many adverts followed.
  oldest: (progress) => {
    const older = olderQuery(progress);
    return older && `${older} after:1990/01/01`;
  },
  olderIfNear: pageIfNear,
  olderStillIfNear: pageIfNear,
  older: olderQuery,
  subjects: subjectQuery,
  unlikeAdverts: unlikeAdvertsQuery,
  tier: (progress) => {
    const dated = allMail(progress).find(({ finds }) => finds.some(({ tier, doubt }) => tier && !doubt));
    const since = (dated ?? fruitfulMail(progress)[0])?.sentAt;
    const seenFrom = timeOf(pagesOf(progress).at(-1)?.mails.at(-1));
    return since && since.getTime() < seenFrom ? tierQuery(progress, since) : null;
  },
} satisfies Record<string, (progress: BrandProgress) => string | null>;

export type Tactic = keyof typeof TACTICS;

/** Each fails in its own way: labels miss a bare header strip, subjects a bland one, paging a deep mailbox. */
const UNTIL_FOUND: Tactic[] = [
  "recent",
  "labels",
  "oldest",
  "olderIfNear",
  "olderStillIfNear",
  "unlikeAdverts",
  "subjects",
  "labelsAgain",
  "older",
];
/** What is left to learn: a second number, and a newer tier or balance. */
const ONCE_FOUND: Tactic[] = [
  "recent",
  "labels",
  "tier",
  "oldest",
  "labelsAgain",
  "olderIfNear",
  "unlikeAdverts",
];

function nextSearch(progress: BrandProgress): Search | null {
  const { searches } = progress;
  if (searches.length >= MAX_QUERIES || hasSeenEverything(progress)) return null;
  for (const purpose of fruitfulMail(progress).length > 0 ? ONCE_FOUND : UNTIL_FOUND) {
    const query = searchFor(progress, purpose) ? null : TACTICS[purpose](progress);
    if (query && !searches.some((search) => search.query === query))
      return { query, purpose, fromOldest: purpose === "oldest" };
  }
  return null;
}

/** Searches until nothing is left to learn of the brand, its queries are spent, or `search` gives null. */
export async function runTactics(
  start: BrandProgress,
  search: (search: Search) => Promise<SeenMail[] | null>,
): Promise<BrandProgress> {
  const next = nextSearch(start);
  const mails = next && (await search(next));
  return next && mails
    ? runTactics({ ...start, searches: [...start.searches, { ...next, mails }] }, search)
    : start;
}
