import { MAX_QUERIES, MAX_READS } from "../scan/budget";
import {
  allPreviews,
  type BrandProgress,
  fruitfulReads,
  hasSeenEverything,
  isCrowded,
  isFromBrand,
  isListing,
  unread,
} from "./progress";
import {
  elsewhereQuery,
  fromBrand,
  labelQuery,
  olderQuery,
  subjectQuery,
  tierQuery,
  unlikeAdvertsQuery,
} from "./queries";
import { mostPromising } from "./rank";

type Search = { query: string; purpose: Tactic };
type Move = Search | { emailId: string };

/** Each writes its query, or null when it has nothing to add. */
const TACTICS = {
  recent: ({ brand }) => fromBrand(brand),
  labels: labelQuery,
  labelsAgain: (progress) => {
    const first = progress.searches.find(({ purpose }) => purpose === "labels");
    const hasMore = first && (isCrowded(first) || unread(progress, first.previews).length > 1);
    return hasMore ? labelQuery(progress) : null;
  },
  older: (progress) => (hasSeenEverything(progress) ? null : olderQuery(progress)),
  subjects: (progress) => (hasSeenEverything(progress) ? null : subjectQuery(progress)),
  unlikeAdverts: unlikeAdvertsQuery,
  unlikeMoreAdverts: unlikeAdvertsQuery,
  tier: (progress) => {
    const dated = progress.reads.filter(({ sightings }) =>
      sightings.some(({ tier, doubt }) => tier && !doubt),
    );
    const times = (dated.length > 0 ? dated : fruitfulReads(progress)).map(({ sentAt }) => sentAt.getTime());
    const since = new Date(Math.max(...times));
    return unread(progress).some(({ sentAt }) => sentAt > since) ? tierQuery(progress, since) : null;
  },
  elsewhere: elsewhereQuery,
} satisfies Record<string, (progress: BrandProgress) => string | null>;

export type Tactic = keyof typeof TACTICS;

/** Each fails in its own way: labels miss a bare header strip, subjects a bland one, paging a deep mailbox. */
const UNTIL_FOUND: Tactic[] = [
  "recent",
  "labels",
  "older",
  "subjects",
  "unlikeAdverts",
  "labelsAgain",
  "unlikeMoreAdverts",
  "elsewhere",
];
/** What is left to learn: a second number, and a newer tier. */
const ONCE_FOUND: Tactic[] = [
  "recent",
  "labels",
  "tier",
  "labelsAgain",
  "older",
  "unlikeAdverts",
  "subjects",
];

/** Reads allowed after each query, so that early guesses leave some for what later queries bring. */
const READS_BY_QUERY = [0, 2, 6, 8, 9, MAX_READS];
const PROMISING = 3;
const WORTH_A_SPARE_READ = 0;
const ADVERTS_TO_LEARN_FROM = 5;

function nextSearch(progress: BrandProgress): Search | null {
  const { searches } = progress;
  if (searches.length >= MAX_QUERIES) return null;
  const isFound = fruitfulReads(progress).length > 0;
  const isAllRead = hasSeenEverything(progress) && unread(progress).length === 0;
  for (const purpose of isFound ? ONCE_FOUND : UNTIL_FOUND) {
    if (searches.some((search) => search.purpose === purpose) || (isAllRead && purpose !== "elsewhere"))
      continue;
    const query = TACTICS[purpose](progress);
    if (query && !searches.some((search) => search.query === query)) return { query, purpose };
  }
  return null;
}

/** The fixed plan that drives the tools when there is no model. Null when it is done with the brand. */
export function nextMove(progress: BrandProgress): Move | null {
  const { brand, searches, reads } = progress;
  if (reads.length >= MAX_READS) return null;

  // The newest mail may have the current tier in its header. If not, it shows how this brand's adverts read.
  const newest = allPreviews(progress).find((preview) => isFromBrand(preview, brand));
  if (newest && reads.length === 0) return { emailId: newest.id };

  // When a query meant to leave out adverts is still crowded, reading one result shows what else to leave out.
  const last = searches.at(-1);
  if (
    last &&
    !isListing(last) &&
    isCrowded(last) &&
    unread(progress, last.previews).length === last.previews.length
  ) {
    const sample = mostPromising(progress, last.previews);
    if (sample) return { emailId: sample.id };
  }

  const best = mostPromising(progress);
  const canReadAll = hasSeenEverything(progress) && unread(progress).length <= MAX_READS - reads.length;
  const mayRead = reads.length < (READS_BY_QUERY[searches.length] ?? MAX_READS);
  if (best && (canReadAll || (mayRead && best.score >= PROMISING))) return { emailId: best.id };

  const isWorthIt = best && (best.score >= WORTH_A_SPARE_READ || fruitfulReads(progress).length === 0);
  const search = nextSearch(progress);
  const needsSamples = search?.purpose === "unlikeAdverts" && reads.length < ADVERTS_TO_LEARN_FROM;
  return isWorthIt && (!search || needsSamples) ? { emailId: best.id } : search;
}
