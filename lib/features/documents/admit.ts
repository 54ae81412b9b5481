import type { Tx } from "@/lib/platform/db";
import { removeSample } from "@/lib/platform/users/sample-mode";
import { findErased } from "./hidden";

/**
 * Call it first in the transaction that stores mail. Gives the fingerprints that were erased for good, which
 * must not be stored. Any other mail takes the place of the sample.
 */
export async function admitMail(tx: Tx, userId: string, fingerprints: string[]): Promise<Set<string>> {
  const erased = await findErased(tx, userId, fingerprints);
  if (fingerprints.some((fingerprint) => !erased.has(fingerprint))) await removeSample(tx, userId);
  return erased;
}
