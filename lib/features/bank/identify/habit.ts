// Next month's export shares no days with the last one, and may name no account.
import { merchantFromDescriptor } from "@/lib/catalog/merchants";
import { stemOfName } from "@/lib/readers/statement/file-name";
import type { Candidate, FilePart } from "./types";

/** A month's statement, and a few days without a purchase. */
export const HABIT_DAYS = 40;
/** A day's export may well be all from new shops. */
const TELLING_ROWS = 3;
const LEAST_SHARE_FAMILIAR = 0.25;

export const hasSameName = (file: FilePart, { imports }: Candidate): boolean =>
  imports.some(({ name }) => stemOfName(name) === stemOfName(file.name));

const payeeOf = (description: string) => merchantFromDescriptor(description).key;

/** Whether the file follows on from the account's rows, or leads up to them, with the same payees. */
export function carriesOn({ rows }: FilePart, { nearbyDescriptions }: Candidate): boolean {
  if (rows.length < TELLING_ROWS) return nearbyDescriptions.length > 0;
  const payees = new Set(nearbyDescriptions.map(payeeOf));
  const familiar = rows.filter(({ description }) => payees.has(payeeOf(description)));
  return familiar.length >= rows.length * LEAST_SHARE_FAMILIAR;
}
