import { z } from "zod";
import type { Brand } from "@/lib/catalog/loyalty/programs";
import type { ScanCall } from "@/lib/platform/db/generated/client";
import { isTrusted } from "@/lib/readers/loyalty/sighting";
import type { BrandHistory } from "../contract";
import { type Find, findSchema, type ReadMail } from "../save-sightings";

type BrandEntry = NonNullable<BrandHistory[Brand]>;

export const findsOf = (call: ScanCall): Find[] => z.array(findSchema).parse(call.sightings);

export function callsOf(calls: ScanCall[], brand: Brand, tool: ScanCall["tool"]): ScanCall[] {
  return calls.filter((call) => call.brand === brand && call.tool === tool);
}

export const toReadCall = (scanId: string, brand: Brand, { emailId, subject, finds }: ReadMail) =>
  ({ scanId, brand, tool: "readEmail", input: emailId, note: subject, sightings: finds }) as const;

function numbersFound(reads: ScanCall[], brand: Brand): number {
  const own = reads.flatMap(findsOf).filter((find) => find.brand === brand && isTrusted(find));
  return new Set(own.flatMap(({ number }) => number ?? [])).size;
}

/** A brand's entry in `brandHistory`. Each read counts towards the latest search before it that returned the mail. */
export function summariseBrand(calls: ScanCall[], brand: Brand, isFinished: boolean): BrandEntry {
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
      membershipsFound: numbersFound(own, brand),
      emailIds: search.emailIds,
    };
  });
  const unfound = isFinished ? "exhausted" : "searching";
  return { status: numbersFound(calls, brand) > 0 ? "found" : unfound, attempts };
}
