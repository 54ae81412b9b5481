import { fold } from "@/lib/base/text";
import { walletInName } from "@/lib/readers/statement/file-name";

/** The account of a script's rows, and of the first file, when they name none. Up to 0.1.0, of every such file. */
export const DEFAULT_ACCOUNT = "Main account";

export interface Labelled {
  identity: string;
  aliases: string[];
  name: string;
}

/** A name that the user typed is looked for among the names first, and what a file says, last. */
export function findByLabel<Account extends Labelled>(
  accounts: Account[],
  label: string,
  { isTyped }: { isTyped: boolean },
): Account | undefined {
  const byName = accounts.find(({ name }) => name === label);
  const byFiles =
    accounts.find(({ aliases }) => aliases.includes(label)) ??
    accounts.find(({ identity }) => identity === label);
  const inOtherCase = accounts.find(({ name }) => fold(name) === fold(label));
  return isTyped ? (byName ?? byFiles ?? inOtherCase) : (byFiles ?? byName);
}

/** "Main account", "Account 2" and so on, for files that name no account. */
export const unnamedLabel = (count: number): string => (count === 1 ? DEFAULT_ACCOUNT : `Account ${count}`);
export const isUnnamed = (label: string): boolean => label === DEFAULT_ACCOUNT || /^Account \d+$/.test(label);
export const isNumber = (label: string): boolean => /^Account ending \d+$/.test(label);
export const isWallet = (label: string): boolean => walletInName(label) === label;
