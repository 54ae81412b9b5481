import type { SyncedAccount } from "@/lib/platform/db/generated/client";

/** Its import was undone, or its account deleted. The next sync must not bring the rows back. */
export const isUndone = ({ hasHadRows, importId }: SyncedAccount): boolean => hasHadRows && importId === null;

export const isLeftOut = (account: SyncedAccount): boolean => account.isLeftOut || isUndone(account);
