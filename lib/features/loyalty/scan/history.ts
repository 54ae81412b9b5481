import { z } from "zod";
import type { HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import type { ScanCall } from "@/lib/platform/db/generated/client";
import { isTrusted } from "@/lib/readers/loyalty/sighting";
import type { BrandHistory } from "../contract";
import { type Find, findSchema } from "../save-sightings";

type BrandEntry = NonNullable<BrandHistory[HotelBrand]>;

export const findsOf = (call: ScanCall): Find[] => z.array(findSchema).parse(call.sightings);

export function callsOf(calls: ScanCall[], brand: HotelBrand, tool: ScanCall["tool"]): ScanCall[] {
  return calls.filter((call) => call.brand === brand && call.tool === tool);
}

function numbersFound(reads: ScanCall[]): number {
  return new Set(reads.flatMap(findsOf).flatMap((find) => (isTrusted(find) && find.number) || [])).size;
}

/** A brand's entry in `brandHistory`. Each read counts towards the latest search before it that returned the mail. */
export function summariseBrand(calls: ScanCall[], brand: HotelBrand, isFinished: boolean): BrandEntry {
  const searches = callsOf(calls, brand, "searchGmail");
  const reads = callsOf(calls, brand, "readEmail");
  const searchBehind = (read: ScanCall) =>
    searches.findLast((search) => search.id < read.id && search.emailIds.includes(read.input));
  const attempts = searches.map((search) => {
    const own = reads.filter((read) => searchBehind(read) === search);
    return {
      query: search.input,
      attemptedAt: search.createdAt.toISOString(),
      emailsFound: search.emailIds.length,
      emailsRead: own.length,
      membershipsFound: numbersFound(own),
      emailIds: search.emailIds,
    };
  });
  const unfound = isFinished ? "exhausted" : "searching";
  return { status: numbersFound(reads) > 0 ? "found" : unfound, attempts };
}
