import { inBatches } from "@/lib/base/collections";
import { DAY_MS, fromDbDate, toDbDate } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import { defineEvent } from "@/lib/platform/jobs";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { readRates } from "@/lib/readers/rates/ecb";

const HISTORY_URL = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-hist.zip";
const TIMEOUT_MS = 60_000;
const ROWS_PER_WRITE = 500;

export const ratesWanted = defineEvent("rates/wanted");

async function download(): Promise<Uint8Array> {
  const failure = (cause: unknown) =>
    new AppError("unavailable", "The European Central Bank's rates could not be fetched.", { cause });
  const response = await fetch(HISTORY_URL, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    (cause: unknown) => {
      throw failure(cause);
    },
  );
  if (!response.ok) throw failure(response.status);
  return new Uint8Array(await response.arrayBuffer());
}

/** Fetches the rates, at most once a day, and only while somebody has conversion on. */
export async function refreshRates(): Promise<void> {
  if ((await db().user.count({ where: { convertsCurrencies: true } })) === 0) return;
  const newest = await db().exchangeRates.findFirst({ orderBy: { day: "desc" } });
  if (newest && Date.now() - newest.fetchedAt.getTime() < DAY_MS) return;
  const since = newest ? fromDbDate(newest.day) : "";
  // Oldest first, and marked as fetched only at the end, so that a run that is cut off goes on where it stopped.
  const rows = readRates(await download())
    .filter(({ day }) => day > since)
    .sort((a, b) => a.day.localeCompare(b.day))
    .map(({ day, perEuro }) => ({ day: toDbDate(day), perEuro, fetchedAt: new Date(0) }));
  for (const data of inBatches(rows, ROWS_PER_WRITE)) {
    await yieldToRequests();
    await db().exchangeRates.createMany({ data, skipDuplicates: true });
  }
  await db().exchangeRates.updateMany({
    where: { day: (rows.at(-1) ?? newest)?.day },
    data: { fetchedAt: new Date() },
  });
}
