import { type Brand, brandSchema } from "@/lib/catalog/loyalty/programs";
import { brandOfSender } from "@/lib/catalog/loyalty/senders";
import { BUILT_IN } from "@/lib/platform/ai/engine";
import type { Tx } from "@/lib/platform/db";
import type { ScanCall } from "@/lib/platform/db/generated/client";
import { type Claim, checkClaim } from "@/lib/readers/loyalty/check-claim";
import { anyMailQuery } from "../plan/queries";
import { readAll } from "../read-mail";
import { applyHints, type Find, type ReadMail, saveReadMail } from "../save-sightings";
import { MAX_MODEL_QUERIES, MAX_QUERIES, MAX_READS } from "./budget";
import {
  type CachedMail,
  type CachedPreview,
  cachedMails,
  cachedPreviews,
  enqueue,
  searchMailboxes,
  withKnownReaders,
} from "./cache";
import { callsOf, findsOf, toReadCall } from "./history";
import { listCalls, passingOver, type ScanRun, whileRunning, writeHistory } from "./run";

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
  brands: Brand[];
  /** Null for a model's query. */
  purpose: string | null;
  fromOldest?: boolean;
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
  const { query, brands, purpose, fromOldest } = request;
  const calls = await listCalls(run.scanId);
  const repeated = await repeatedSearch(run, calls, request);
  if (repeated) return { previews: repeated };
  const most = purpose === null ? MAX_MODEL_QUERIES : MAX_QUERIES;
  const spent = brands.find((brand) => callsOf(calls, brand, "searchGmail").length >= most);
  if (spent)
    return {
      refusal: `All ${most} queries for ${spent} are used. Go on to another brand, or finish.`,
    };

  if (!(await whileRunning(run, (tx, scan) => writeHistory(tx, scan, brands)))) return ENDED;
  const found = await searchMailboxes({ ...run, query, fromOldest, passingOver: await passingOver(run) });
  const emailIds = found.ids;
  const isRunning = await whileRunning(run, async (tx, scan) => {
    await enqueue(tx, run.userId, found);
    const call = { scanId: run.scanId, tool: "searchGmail", input: query, note: purpose, emailIds } as const;
    await tx.scanCall.createMany({ data: brands.map((brand) => ({ ...call, brand })) });
    await writeHistory(tx, scan, brands);
  });
  return isRunning ? { previews: await cachedPreviews(run.userId, emailIds) } : ENDED;
}

async function saveFinds(tx: Tx, run: ScanRun, mail: ReadMail, engine: string): Promise<void> {
  await saveReadMail(tx, run.userId, mail, engine);
  if (mail.finds.length === 0) return;
  const all = (await listCalls(run.scanId, tx)).flatMap(findsOf);
  await applyHints(
    tx,
    run.userId,
    all.filter(({ ending, brand }) => ending !== null && brand === mail.finds[0]?.brand),
  );
}

/** A read is paid for by the sender's brand if its searches returned the mail, else by the last that did. */
function payerOf(calls: ScanCall[], mail: CachedMail): Brand | null {
  const searches = calls.filter(({ tool, emailIds }) => tool === "searchGmail" && emailIds.includes(mail.id));
  const search = searches.find(({ brand }) => brand === brandOfSender(mail.fromAddress)) ?? searches.at(-1);
  return search ? brandSchema.parse(search.brand) : null;
}

const readOf = (calls: ScanCall[], emailId: string) =>
  calls.find(({ tool, input }) => tool === "readEmail" && input === emailId);

/** Reads from the cache only. What the built-in extractor sees is saved at once, so that stopping loses nothing. */
export async function readMail(
  run: ScanRun,
  emailId: string,
): Promise<{ mail: CachedMail; finds: Find[] } | Refusal> {
  const [[mail], calls] = await Promise.all([cachedMails(run.userId, [emailId]), listCalls(run.scanId)]);
  const brand = mail && payerOf(calls, mail);
  if (!mail || !brand) return SEARCH_FIRST;
  const earlier = readOf(calls, emailId);
  if (earlier) return { mail, finds: findsOf(earlier) };
  if (callsOf(calls, brand, "readEmail").length >= MAX_READS) {
    return { refusal: `All ${MAX_READS} reads for ${brand} are used. Go on to another brand, or finish.` };
  }

  const [read] = await readAll(run.userId, [mail], run.brands);
  if (!read) return SEARCH_FIRST;
  const { finds } = read;
  const isRunning = await whileRunning(run, async (tx, scan) => {
    await tx.scanCall.create({ data: toReadCall(run.scanId, brand, read) });
    await saveFinds(tx, run, read, BUILT_IN);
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
  const [[mail], calls] = await Promise.all([cachedMails(run.userId, [emailId]), listCalls(run.scanId)]);
  const read = readOf(calls, emailId);
  if (!mail || !read) return { refusal: "Cite the id of a mail that you have just read." };
  const [named = mail] = await withKnownReaders(run.userId, [mail]);
  const sighting = checkClaim(named, claim, brandSchema.parse(read.brand));
  if ("refusal" in sighting) return sighting;

  if (!run.brands.includes(sighting.brand)) return { refusal: `This run does not cover ${sighting.brand}.` };
  const finds = [{ ...sighting, sentAt: mail.sentAt }];
  const others = findsOf(read).filter(({ number }) => number !== sighting.number);
  const isRunning = await whileRunning(run, async (tx, scan) => {
    await tx.scanCall.update({ where: { id: read.id }, data: { sightings: [...others, ...finds] } });
    await saveFinds(tx, run, { ...mail, emailId, finds, report: null }, run.engine);
    await writeHistory(tx, scan, [brandSchema.parse(read.brand)]);
  });
  return isRunning ? { finds } : ENDED;
}

/** The user's own query is the first attempt of each brand that the scan covers. */
export async function runOwnQuery(run: ScanRun): Promise<boolean> {
  if (run.query) await searchMail(run, { query: run.query, brands: run.brands, purpose: "own" });
  return true;
}

/** Closes each brand that has no mail at all, at one query each. True when some brand is left for a model. */
export async function passOverSilentBrands(run: ScanRun): Promise<boolean> {
  const calls = await listCalls(run.scanId);
  let hasMail = calls.some(({ emailIds }) => emailIds.length > 0);
  for (const brand of run.brands) {
    const query = anyMailQuery(brand);
    if (calls.some((call) => call.brand === brand && (call.input === query || call.emailIds.length > 0)))
      continue;
    const found = await searchMailboxes({ ...run, query, limit: 1, passingOver: await passingOver(run) });
    hasMail ||= found.ids.length > 0;
    const isRunning = await whileRunning(run, async (tx, scan) => {
      if (found.ids.length > 0) return enqueue(tx, run.userId, found);
      await tx.scanCall.create({
        data: { scanId: run.scanId, brand, tool: "searchGmail", input: query, note: "recent", emailIds: [] },
      });
      await writeHistory(tx, scan, [brand], { isFinished: true });
    });
    if (!isRunning) return false;
  }
  return hasMail;
}
