import { groupBy } from "@/lib/base/collections";
import { isHotelSender } from "@/lib/catalog/loyalty/hotel-senders";
import { toWords } from "@/lib/readers/query/words";
import {
  allPreviews,
  type BrandProgress,
  barrenReads,
  fruitfulReads,
  hasSeenEverything,
  isCrowded,
  isFromBrand,
  isListing,
  type Preview,
  unread,
} from "./progress";
import { ACCOUNT_SUBJECTS, ADVERT_SUBJECT, PERSONAL_SUBJECT } from "./vocabulary";

/** Signs that a mail is worth one of the few reads. They add up, so that no single one has to be right. */
const WEIGHT = {
  accountSubject: 3,
  advertSubject: -3,
  narrowSearch: 6,
  widerSearch: 3,
  crowdedSearch: 1,
  eachMissInItsSearch: -1.5,
  rareSender: 2,
  strangeSender: -3,
  /** The first mail from a program is its welcome, whatever the subject. */
  oldest: 3,
  oldestUnread: 2,
  /** Adverts come on a schedule, and mail about an account does not. */
  offSchedule: 2,
  oneOfASeries: -1,
  likeAMiss: -4,
  olderTwinOfAFind: -4,
};
const NARROW_SEARCH = 8;
const RARE_SENDER_SHARE = 0.2;
const LONG_SILENCE = 4;
const SIMILAR_SUBJECTS = 0.6;
const ACCOUNT_WORDS = ACCOUNT_SUBJECTS.map(toWords);

/** What a preview's subject says. It is compared with every other at every move, so it is read once. */
const subjects = new WeakMap<Preview, { words: Set<string>; score: number }>();

function readSubject({ subject }: Preview) {
  const words = toWords(subject);
  const isAboutAccount = PERSONAL_SUBJECT.test(words) || ACCOUNT_WORDS.some((word) => words.includes(word));
  const isAdvert = ADVERT_SUBJECT.test(words) || subject.includes("%");
  return {
    words: new Set(words.match(/\p{L}+/gu)),
    score: (isAboutAccount ? WEIGHT.accountSubject : 0) + (isAdvert ? WEIGHT.advertSubject : 0),
  };
}

function subjectOf(preview: Preview) {
  const subject = subjects.get(preview) ?? readSubject(preview);
  subjects.set(preview, subject);
  return subject;
}

function areAlike(one: Preview, other: Preview): boolean {
  const [a, b] = [subjectOf(one).words, subjectOf(other).words];
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared >= SIMILAR_SUBJECTS * (a.size + b.size - shared);
}

/** A search that few mails answer says much about each, until reading them proves otherwise. */
function scoreSearches({ id }: Preview, progress: BrandProgress): number {
  const empty = progress.reads.filter(({ sightings }) => sightings.length === 0);
  const scores = progress.searches
    .filter((search) => !isListing(search) && search.previews.some((preview) => preview.id === id))
    .map((search) => {
      const misses = empty.filter((read) => search.previews.some((preview) => preview.id === read.id)).length;
      const uncrowded = search.previews.length <= NARROW_SEARCH ? WEIGHT.narrowSearch : WEIGHT.widerSearch;
      return (isCrowded(search) ? WEIGHT.crowdedSearch : uncrowded) + misses * WEIGHT.eachMissInItsSearch;
    });
  return Math.max(0, ...scores);
}

/** The ids of the mails that an unusually long silence followed. Only a listing shows silences. */
function offSchedule({ searches }: BrandProgress): string[] {
  return searches.filter(isListing).flatMap(({ previews }) => {
    const gaps = previews.map(
      ({ sentAt }, index) => (previews[index - 1]?.sentAt ?? sentAt).getTime() - sentAt.getTime(),
    );
    const usual = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
    return previews.filter((_, index) => (gaps[index] ?? 0) > usual * LONG_SILENCE).map(({ id }) => id);
  });
}

/** Scores a preview by how it stands among the others. What they have in common is worked out once. */
function scorerAmong(previews: Preview[], progress: BrandProgress): (preview: Preview) => number {
  const bySender = groupBy(previews, ({ fromAddress }) => fromAddress);
  const own = hasSeenEverything(progress) ? previews.filter((each) => isFromBrand(each, progress.brand)) : [];
  const [oldest, oldestUnread] = [own.at(-1), unread(progress, own).at(-1)];
  const [irregular, misses, finds] = [offSchedule(progress), barrenReads(progress), fruitfulReads(progress)];

  return (preview) => {
    if (!isHotelSender(preview.fromAddress)) return WEIGHT.strangeSender;
    const sameSender = bySender.get(preview.fromAddress)?.length ?? 0;
    const signs: [boolean, number][] = [
      [sameSender <= previews.length * RARE_SENDER_SHARE, WEIGHT.rareSender],
      [preview === oldest, WEIGHT.oldest],
      [preview === oldestUnread, WEIGHT.oldestUnread],
      [irregular.includes(preview.id), WEIGHT.offSchedule],
      [previews.some((other) => other !== preview && areAlike(other, preview)), WEIGHT.oneOfASeries],
      [misses.some((read) => areAlike(read, preview)), WEIGHT.likeAMiss],
      [
        finds.some((read) => read.sentAt > preview.sentAt && areAlike(read, preview)),
        WEIGHT.olderTwinOfAFind,
      ],
    ];
    return signs.reduce((sum, [applies, weight]) => sum + (applies ? weight : 0), 0);
  };
}

/** The unread mail most likely to hold a number or a tier. Among equals, the newest. */
export function mostPromising(
  progress: BrandProgress,
  among?: Preview[],
): { id: string; score: number } | undefined {
  const previews = allPreviews(progress);
  const scoreAmongOthers = scorerAmong(previews, progress);
  return unread(progress, among ?? previews)
    .map((preview) => ({
      id: preview.id,
      score: subjectOf(preview).score + scoreSearches(preview, progress) + scoreAmongOthers(preview),
    }))
    .sort((a, b) => b.score - a.score)[0];
}
