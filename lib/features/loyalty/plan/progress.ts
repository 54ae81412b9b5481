import { type HotelBrand, hotelBrandOfSender } from "@/lib/catalog/loyalty/hotel-senders";
import { isTrusted, type Sighting } from "@/lib/readers/loyalty/sighting";
import { MAX_PREVIEWS } from "../scan/budget";

export interface Preview {
  id: string;
  subject: string;
  fromAddress: string;
  sentAt: Date;
}

interface PastSearch {
  query: string;
  /** The tactic of the plan that wrote the query. */
  purpose: string | null;
  previews: Preview[];
}

export interface PastRead extends Preview {
  /** As a mailbox search sees the text. */
  words: string;
  sightings: Sighting[];
}

/** All that the plan knows of a brand: previews of what it searched, and the content only of what it read. */
export interface BrandProgress {
  brand: HotelBrand;
  searches: PastSearch[];
  reads: PastRead[];
}

export const isCrowded = ({ previews }: PastSearch): boolean => previews.length >= MAX_PREVIEWS;

export const numbersIn = ({ sightings }: PastRead): string[] =>
  sightings.flatMap((sighting) => (sighting.number && isTrusted(sighting) ? [sighting.number] : []));

export const fruitfulReads = ({ reads }: BrandProgress): PastRead[] =>
  reads.filter((read) => numbersIn(read).length > 0);
export const barrenReads = ({ reads }: BrandProgress): PastRead[] =>
  reads.filter((read) => numbersIn(read).length === 0);

export function isFromBrand({ fromAddress }: Preview, brand: HotelBrand): boolean {
  return hotelBrandOfSender(fromAddress) === brand;
}

/** Newest first. */
export function allPreviews({ searches }: BrandProgress): Preview[] {
  const byId = new Map(searches.flatMap(({ previews }) => previews).map((preview) => [preview.id, preview]));
  return [...byId.values()].sort((a, b) => b.sentAt.getTime() - a.sentAt.getTime());
}

export function unread(progress: BrandProgress, previews = allPreviews(progress)): Preview[] {
  return previews.filter(({ id }) => !progress.reads.some((read) => read.id === id));
}

export const isListing = ({ purpose }: PastSearch): boolean => purpose === "recent" || purpose === "older";

/** Whether paging has reached the brand's oldest mail. */
export function hasSeenEverything({ searches }: BrandProgress): boolean {
  return searches.some((search) => isListing(search) && !isCrowded(search));
}
