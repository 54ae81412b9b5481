import { type HotelBrand, hotelBrandOfSender } from "@/lib/catalog/loyalty/hotel-senders";
import { brandSchema } from "@/lib/catalog/loyalty/programs";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import type { ScanCall } from "@/lib/platform/db/generated/client";
import { type Claim, checkClaim } from "@/lib/readers/loyalty/check-claim";
import { findSightings } from "@/lib/readers/loyalty/find-sightings";
import type { Sighting } from "@/lib/readers/loyalty/sighting";
import { applyHints, type Find, saveNumbers } from "../save-sightings";
import { MAX_QUERIES, MAX_READS } from "./budget";
import {
  type CachedMail,
  type CachedPreview,
  cachedMail,
  cachedPreviews,
  enqueue,
  searchMailboxes,
  withKnownReaders,
} from "./cache";
import { callsOf, findsOf } from "./history";
import { listCalls, type ScanRun, whileRunning, writeHistory } from "./run";

/** Worded for the model: what was wrong, and what to do instead. */
interface Refusal {
  refusal: string;
}

const ENDED = { refusal: "The scan has ended." };
const SEARCH_FIRST = {
  refusal: "That mail is not in the cache. Search first, then use an id from the results.",
};

interface SearchRequest {
  query: string;
  /** Whose budgets pay for it. */
  brands: HotelBrand[];
  purpose: string | null;
}

/** A repeat is free, and so is a step that runs twice, while the cache still holds what it found. */
async function repeatedSearch(run: ScanRun, calls: ScanCall[], { query, brands }: SearchRequest) {
  const earlier = calls.findLast(
    (call) => call.tool === "searchGmail" && call.input === query && call.brand === brands[0],
  );
  const previews = earlier && (await cachedPreviews(run.userId, earlier.emailIds));
  return previews?.length === earlier?.emailIds.length ? previews : undefined;
}

export async function searchMail(
  run: ScanRun,
  request: SearchRequest,
): Promise<{ previews: CachedPreview[] } | Refusal> {
  const { query, brands, purpose } = request;
  const calls = await listCalls(run.scanId);
  const repeated = await repeatedSearch(run, calls, request);
  if (repeated) return { previews: repeated };
  const spent = brands.find((brand) => callsOf(calls, brand, "searchGmail").length >= MAX_QUERIES);
  if (spent)
    return {
      refusal: `All ${MAX_QUERIES} queries for ${spent} are used. Go on to another brand, or finish.`,
    };

  if (!(await whileRunning(run, (tx, scan) => writeHistory(tx, scan, brands)))) return ENDED;
  const found = await searchMailboxes({ userId: run.userId, query, signal: run.signal });
  const emailIds = found.ids;
  const isRunning = await whileRunning(run, async (tx, scan) => {
    await enqueue(tx, run.userId, found);
    const call = { scanId: run.scanId, tool: "searchGmail", input: query, note: purpose, emailIds } as const;
    await tx.scanCall.createMany({ data: brands.map((brand) => ({ ...call, brand })) });
    await writeHistory(tx, scan, brands);
  });
  return isRunning ? { previews: await cachedPreviews(run.userId, emailIds) } : ENDED;
}

const toFinds = (mail: CachedMail, sightings: Sighting[]): Find[] =>
  sightings.map((sighting) => ({ ...sighting, sentAt: mail.sentAt }));

async function saveFinds(
  tx: Tx,
  run: ScanRun,
  finds: Find[],
  mail: CachedMail,
  engine: string,
): Promise<void> {
  if (finds.length === 0) return;
  await saveNumbers(tx, run.userId, finds, {
    emailId: mail.id,
    subject: mail.subject,
    fromAddress: mail.fromAddress,
    engine,
  });
  const all = (await listCalls(run.scanId, tx)).flatMap(findsOf);
  await applyHints(
    tx,
    run.userId,
    all.filter(({ ending, brand }) => ending !== null && brand === finds[0]?.brand),
  );
}

/** A read is paid for by the sender's brand if its searches returned the mail, else by the last that did. */
function payerOf(calls: ScanCall[], mail: CachedMail): HotelBrand | null {
  const searches = calls.filter(({ tool, emailIds }) => tool === "searchGmail" && emailIds.includes(mail.id));
  const search =
    searches.find(({ brand }) => brand === hotelBrandOfSender(mail.fromAddress)) ?? searches.at(-1);
  return search ? brandSchema.parse(search.brand) : null;
}

const readOf = (calls: ScanCall[], emailId: string) =>
  calls.find(({ tool, input }) => tool === "readEmail" && input === emailId);

/** Reads from the cache only. What the built-in extractor sees is saved at once, so that stopping loses nothing. */
export async function readMail(
  run: ScanRun,
  emailId: string,
): Promise<{ mail: CachedMail; finds: Find[] } | Refusal> {
  const [mail, calls] = await Promise.all([cachedMail(run.userId, emailId), listCalls(run.scanId)]);
  const brand = mail && payerOf(calls, mail);
  if (!mail || !brand) return SEARCH_FIRST;
  const earlier = readOf(calls, emailId);
  if (earlier) return { mail, finds: findsOf(earlier) };
  if (callsOf(calls, brand, "readEmail").length >= MAX_READS) {
    return { refusal: `All ${MAX_READS} reads for ${brand} are used. Go on to another brand, or finish.` };
  }

  const finds = toFinds(mail, findSightings(await withKnownReaders(run.userId, mail)));
  const isRunning = await whileRunning(run, async (tx, scan) => {
    await tx.scanCall.create({
      data: {
        scanId: run.scanId,
        brand,
        tool: "readEmail",
        input: emailId,
        note: mail.subject,
        sightings: finds,
      },
    });
    await saveFinds(tx, run, finds, mail, BUILT_IN);
    await writeHistory(tx, scan, [brand]);
  });
  return isRunning ? { mail, finds } : ENDED;
}

/** Saves what a model says it read, as far as the mail that it cites bears it out. */
export async function saveClaim(
  run: ScanRun,
  emailId: string,
  claim: Claim,
): Promise<{ finds: Find[] } | Refusal> {
  const [mail, calls] = await Promise.all([cachedMail(run.userId, emailId), listCalls(run.scanId)]);
  const read = readOf(calls, emailId);
  if (!mail || !read) return { refusal: "Cite the id of a mail that you have just read." };
  const sighting = checkClaim(await withKnownReaders(run.userId, mail), claim);
  if ("refusal" in sighting) return sighting;

  const finds = toFinds(mail, [sighting]);
  const others = findsOf(read).filter(({ number }) => number !== sighting.number);
  const isRunning = await whileRunning(run, async (tx, scan) => {
    await tx.scanCall.update({ where: { id: read.id }, data: { sightings: [...others, ...finds] } });
    await saveFinds(tx, run, finds, mail, run.engine);
    await writeHistory(tx, scan, [brandSchema.parse(read.brand)]);
  });
  return isRunning ? { finds } : ENDED;
}

/** The user's own query is the first attempt of each brand that the scan covers. */
export async function runOwnQuery(run: ScanRun): Promise<boolean> {
  if (run.query) await searchMail(run, { query: run.query, brands: run.brands, purpose: "own" });
  return true;
}
