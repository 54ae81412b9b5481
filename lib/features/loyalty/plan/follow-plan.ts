import { inBatches } from "@/lib/base/collections";
import { type Brand, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { listMailFrom } from "@/lib/features/documents";
import type { Tx } from "@/lib/platform/db";
import type { Scan } from "@/lib/platform/db/generated/client";
import { isTrusted } from "@/lib/readers/loyalty/sighting";
import { toWords } from "@/lib/readers/query/words";
import { BATCH_SIZE, readAll, readStored, saveStored } from "../read-mail";
import { applyHints, type Find, type ReadMail, saveReadMail } from "../save-sightings";
import { MAX_READS } from "../scan/budget";
import { cachedMails } from "../scan/cache";
import { callsOf, findsOf, toReadCall } from "../scan/history";
import { listCalls, type ScanRun, whileRunning, writeHistory } from "../scan/run";
import { searchMail } from "../scan/tools";
import { allMail, fruitfulMail, type PastSearch, type SeenMail } from "./progress";
import { runTactics } from "./tactics";

/** Of one program's stored mail, a scan reads the newest so many. */
const MOST_STORED_READ = 2000;

const keysOf = (finds: Find[]) =>
  finds.flatMap((find) => (find.number ? `${find.brand} ${find.number} ${isTrusted(find)}` : []));

/** The scan's log gets each mail that brought a number for the first time. */
async function logFinds(tx: Tx, scan: Scan, brand: Brand, mails: ReadMail[]): Promise<void> {
  const calls = await listCalls(scan.id, tx);
  const logged = new Set(keysOf(calls.flatMap(findsOf)));
  let room = MAX_READS - callsOf(calls, brand, "readEmail").length;
  for (const mail of mails) {
    const keys = keysOf(mail.finds).filter((key) => !logged.has(key));
    const isOwn = mail.finds.some((find) => find.number && isTrusted(find));
    if (keys.length === 0 || (room <= 0 && !isOwn)) continue;
    for (const key of keys) logged.add(key);
    room--;
    await tx.scanCall.create({ data: toReadCall(scan.id, brand, mail) });
  }
  await writeHistory(tx, scan, [brand]);
}

/** Covers one brand with no model. It goes on from the scan's own rows: after a model, or a step that was cut short. */
export async function followPlan(run: ScanRun, brand: Brand): Promise<boolean> {
  const { userId, scanId, signal } = run;
  const finds: Find[] = [];

  async function readFound(ids: string[]): Promise<SeenMail[]> {
    if (ids.length === 0) return [];
    const mails = await readAll(userId, await cachedMails(userId, ids), run.brands);
    await whileRunning(run, async (tx, scan) => {
      for (const mail of mails) await saveReadMail(tx, userId, mail);
      await logFinds(tx, scan, brand, mails);
    });
    finds.push(...mails.flatMap((mail) => mail.finds));
    return mails.map((mail) => ({ ...mail, words: toWords(`${mail.subject}\n${mail.text}`) }));
  }

  const searches: PastSearch[] = [];
  for (const { input, note, emailIds } of callsOf(await listCalls(scanId), brand, "searchGmail")) {
    searches.push({ query: input, purpose: note, mails: await readFound(emailIds) });
  }
  // A model that found nothing may have wasted its queries, so the plan then starts as if there had been none.
  const asked = searches.filter(({ purpose }) => purpose === null);
  const hasFind = fruitfulMail({ brand, searches: asked }).length > 0;
  const counted = hasFind ? searches : searches.filter((search) => !asked.includes(search));
  const progress = await runTactics({ brand, searches: counted }, async (search) => {
    signal.throwIfAborted();
    const result = await searchMail(run, { ...search, brands: [brand] });
    return "refusal" in result ? null : readFound(result.previews.map(({ id }) => id));
  });

  // No query reaches a bare number in one advert of hundreds, but stored mail needs none.
  const seen = new Set(allMail(progress).map(({ id }) => id));
  const stored = await listMailFrom(userId, PROGRAMS[brand].domains, MOST_STORED_READ);
  for (const ids of inBatches(
    stored.filter((id) => !seen.has(id)),
    BATCH_SIZE,
  )) {
    signal.throwIfAborted();
    const mails = await readStored(userId, ids, run.brands);
    await whileRunning(run, async (tx, scan) => {
      const saved = await saveStored(tx, userId, mails);
      finds.push(...saved.flatMap((mail) => mail.finds));
      await logFinds(tx, scan, brand, saved);
    });
  }

  return whileRunning(run, async (tx, scan) => {
    // A tier with no number waits until now: a second card at the brand would make it anyone's guess.
    await applyHints(tx, userId, finds);
    await writeHistory(tx, scan, [brand], { isFinished: true });
  });
}
