import type { HotelBrand } from "@/lib/catalog/loyalty/hotel-senders";
import type { Sighting } from "@/lib/readers/loyalty/sighting";
import { toWords } from "@/lib/readers/query/words";
import { type CachedMail, cachedMail, cachedPreviews } from "../scan/cache";
import { callsOf, findsOf } from "../scan/history";
import { listCalls, type ScanRun, whileRunning, writeHistory } from "../scan/run";
import { readMail, searchMail } from "../scan/tools";
import { nextMove } from "./next-move";
import type { BrandProgress, PastRead } from "./progress";

/** From the scan's own rows, so that a step cut short goes on where it was. */
async function loadProgress({ userId, scanId }: ScanRun, brand: HotelBrand): Promise<BrandProgress> {
  const calls = await listCalls(scanId);
  const progress: BrandProgress = { brand, searches: [], reads: [] };
  for (const { input, note, emailIds } of callsOf(calls, brand, "searchGmail")) {
    progress.searches.push({ query: input, purpose: note, previews: await cachedPreviews(userId, emailIds) });
  }
  for (const call of callsOf(calls, brand, "readEmail")) {
    const mail = await cachedMail(userId, call.input);
    if (mail) progress.reads.push(toPastRead(mail, findsOf(call)));
  }
  return progress;
}

function toPastRead(mail: CachedMail, sightings: Sighting[]): PastRead {
  return { ...mail, words: toWords(`${mail.subject}\n${mail.text}`), sightings };
}

/** Drives the agent's tools through one brand, with no model. */
export async function followPlan(run: ScanRun, brand: HotelBrand): Promise<boolean> {
  const progress = await loadProgress(run, brand);
  for (let move = nextMove(progress); move; move = nextMove(progress)) {
    run.signal.throwIfAborted();
    if ("query" in move) {
      const result = await searchMail(run, { ...move, brands: [brand] });
      if ("refusal" in result) break;
      progress.searches.push({ ...move, previews: result.previews });
    } else {
      const result = await readMail(run, move.emailId);
      if ("refusal" in result) break;
      progress.reads.push(toPastRead(result.mail, result.finds));
    }
  }
  return whileRunning(run, (tx, scan) => writeHistory(tx, scan, [brand], { isFinished: true }));
}
