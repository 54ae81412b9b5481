import { hasPhrase, wordsOf } from "@/lib/base/text";
import type { Complaint, ListedAccount, Listing } from "@/lib/readers/statement/listing";

/** "doubtful": an error may be about it, or a row could not be read. What it lacks then proves nothing. */
export type Health = "ok" | "doubtful" | "failed";

type Named = Pick<ListedAccount, "key" | "institution">;

const isAbout = ({ text, accountKeys }: Complaint, { key, institution }: Named) =>
  accountKeys.length > 0 ? accountKeys.includes(key) : hasPhrase(wordsOf(text), wordsOf(institution));

/** `known` are the accounts of earlier syncs: a bank that fails may be missing from the listing. */
export function healthOf(account: ListedAccount, listings: Listing[], known: Named[]): Health {
  const complaints = listings.flatMap((listing) => listing.complaints);
  if (complaints.some((complaint) => isAbout(complaint, account))) return "failed";
  const all = [...known, ...listings.flatMap(({ accounts }) => accounts)];
  const isUnexplained = complaints.some((complaint) => !all.some((other) => isAbout(complaint, other)));
  return isUnexplained || account.skipped.length > 0 ? "doubtful" : "ok";
}
