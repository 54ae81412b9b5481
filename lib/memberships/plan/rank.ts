import { isHotelSender } from "@/lib/mail/hotel-senders";
import { toWords } from "@/lib/mail/search/words";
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

/** Every subject is compared with every other, so each is split once. */
const wordsByPreview = new WeakMap<Preview, Set<string>>();

function subjectWords(preview: Preview): Set<string> {
  const words = wordsByPreview.get(preview) ?? new Set(toWords(preview.subject).match(/\p{L}+/gu));
  wordsByPreview.set(preview, words);
  return words;
}

function areAlike(one: Preview, other: Preview): boolean {
  const [a, b] = [subjectWords(one), subjectWords(other)];
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared >= SIMILAR_SUBJECTS * (a.size + b.size - shared);
}

function scoreSubject({ subject }: Preview): number {
  const words = toWords(subject);
  const isAboutAccount = PERSONAL_SUBJECT.test(words) || ACCOUNT_WORDS.some((word) => words.includes(word));
  const isAdvert = ADVERT_SUBJECT.test(words) || subject.includes("%");
  return (isAboutAccount ? WEIGHT.accountSubject : 0) + (isAdvert ? WEIGHT.advertSubject : 0);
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

/** Whether an unusually long silence followed the mail. Only a listing shows silences. */
function isOffSchedule({ id }: Preview, { searches }: BrandProgress): boolean {
  return searches.filter(isListing).some(({ previews }) => {
    const gaps = previews.map(
      ({ sentAt }, index) => (previews[index - 1]?.sentAt ?? sentAt).getTime() - sentAt.getTime(),
    );
    const usual = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
    return (gaps[previews.findIndex((preview) => preview.id === id)] ?? 0) > usual * LONG_SILENCE;
  });
}

function scoreAmongOthers(preview: Preview, previews: Preview[], progress: BrandProgress): number {
  if (!isHotelSender(preview.fromAddress)) return WEIGHT.strangeSender;
  const sameSender = previews.filter(({ fromAddress }) => fromAddress === preview.fromAddress).length;
  const own = previews.filter((other) => isFromBrand(other, progress.brand));
  const signs: [boolean, number][] = [
    [sameSender <= previews.length * RARE_SENDER_SHARE, WEIGHT.rareSender],
    [preview === own.at(-1) && hasSeenEverything(progress), WEIGHT.oldest],
    [preview === unread(progress, own).at(-1) && hasSeenEverything(progress), WEIGHT.oldestUnread],
    [isOffSchedule(preview, progress), WEIGHT.offSchedule],
    [previews.some((other) => other !== preview && areAlike(other, preview)), WEIGHT.oneOfASeries],
    [barrenReads(progress).some((read) => areAlike(read, preview)), WEIGHT.likeAMiss],
    [
      fruitfulReads(progress).some((read) => read.sentAt > preview.sentAt && areAlike(read, preview)),
      WEIGHT.olderTwinOfAFind,
    ],
  ];
  return signs.reduce((sum, [applies, weight]) => sum + (applies ? weight : 0), 0);
}

/** The unread mail most likely to hold a number or a tier. Among equals, the newest. */
export function mostPromising(
  progress: BrandProgress,
  among?: Preview[],
): { id: string; score: number } | undefined {
  const previews = allPreviews(progress);
  return unread(progress, among ?? previews)
    .map((preview) => ({
      id: preview.id,
      score:
        scoreSubject(preview) +
        scoreSearches(preview, progress) +
        scoreAmongOthers(preview, previews, progress),
    }))
    .sort((a, b) => b.score - a.score)[0];
}
