// The built-in reader over mail that is already at hand, which costs neither quota nor a model.
import { dayIn } from "@/lib/base/dates";
import { type Brand, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { findDocument, isBadMail, listDocuments, parseDocument } from "@/lib/features/documents";
import type { Tx } from "@/lib/platform/db";
import { yieldToRequests } from "@/lib/platform/jobs/yield-to-requests";
import { readLoyalty } from "@/lib/readers/loyalty/read-loyalty";
import { type ReadMail, saveReadMail } from "./save-sightings";
import { type CachedMail, toCachedMail, withKnownReaders } from "./scan/cache";

/** So many are saved in one transaction. */
export const BATCH_SIZE = 20;

export type ReadCachedMail = CachedMail & ReadMail;

/** Keeps to the kinds of `brands`, so that a scan of hotels brings no airline's card. */
function readOne(mail: CachedMail, brands: Brand[]): ReadCachedMail {
  const isWanted = (found: { brand: Brand }) =>
    brands.some((brand) => PROGRAMS[brand].kind === PROGRAMS[found.brand].kind);
  const { sightings, report } = readLoyalty(mail, dayIn("UTC", mail.sentAt));
  const finds = sightings.filter(isWanted).map((sighting) => ({ ...sighting, sentAt: mail.sentAt }));
  return { ...mail, emailId: mail.id, finds, report: report && isWanted(report) ? report : null };
}

export async function readAll(
  userId: string,
  mails: CachedMail[],
  brands: Brand[],
): Promise<ReadCachedMail[]> {
  const read = [];
  for (const mail of await withKnownReaders(userId, mails)) {
    await yieldToRequests();
    read.push(readOne(mail, brands));
  }
  return read;
}

export async function readStored(userId: string, ids: string[], brands: Brand[]): Promise<ReadCachedMail[]> {
  const mails = [];
  for (const documentId of ids) {
    await yieldToRequests();
    const document = await findDocument({ userId, documentId });
    const message =
      document &&
      (await parseDocument(document).catch((error: unknown) =>
        isBadMail(error) ? null : Promise.reject(error),
      ));
    if (document && message) mails.push(toCachedMail(documentId, document.sentAt, message));
  }
  return readAll(userId, mails, brands);
}

/** Saves those that the user has not deleted meanwhile, and gives them back. */
export async function saveStored<Mail extends ReadMail>(
  tx: Tx,
  userId: string,
  mails: Mail[],
): Promise<Mail[]> {
  const present = await listDocuments(
    userId,
    { ids: mails.map(({ emailId }) => emailId), isHidden: false },
    tx,
  );
  const kept = mails.filter(({ emailId }) => present.some(({ id }) => id === emailId));
  for (const mail of kept) await saveReadMail(tx, userId, mail);
  return kept;
}
