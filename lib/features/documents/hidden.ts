import type { Tx } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { documentsHidden } from "./events";

/** Hides the documents of deleted purchases, and shows those of restored ones again. */
export async function setHidden(tx: Tx, userId: string, ids: string[], isHidden: boolean): Promise<void> {
  if (ids.length === 0) return;
  await tx.document.updateMany({ where: { userId, id: { in: ids } }, data: { isHidden } });
  if (isHidden) await sendEvent(documentsHidden, { userId }, tx);
}

/** Only the fingerprints are kept, so that no sync or import stores them again. */
export async function rememberErased(tx: Tx, userId: string, fingerprints: string[]): Promise<void> {
  await tx.erasedDocument.createMany({
    data: fingerprints.map((fingerprint) => ({ userId, fingerprint })),
    skipDuplicates: true,
  });
}

export async function findErased(tx: Tx, userId: string, fingerprints: string[]): Promise<Set<string>> {
  const rows = await tx.erasedDocument.findMany({ where: { userId, fingerprint: { in: fingerprints } } });
  return new Set(rows.map(({ fingerprint }) => fingerprint));
}

/** Those of these fingerprints that belong to a hidden or an erased document. */
export async function findHiddenOrErased(
  tx: Tx,
  userId: string,
  fingerprints: string[],
): Promise<Set<string>> {
  if (fingerprints.length === 0) return new Set();
  const hidden = await tx.document.findMany({
    where: { userId, isHidden: true, fingerprint: { in: fingerprints } },
    select: { fingerprint: true },
  });
  return new Set([
    ...hidden.map(({ fingerprint }) => fingerprint),
    ...(await findErased(tx, userId, fingerprints)),
  ]);
}
