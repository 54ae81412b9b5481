import { AppError } from "@/lib/base/errors";
import type { Tx } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import type { LoadedAccount } from "../identify/candidates";
import { type Choice, learnsLabel } from "../identify/choose-account";
import type { FilePart } from "../identify/types";
import { findByLabel, isNumber, isUnnamed, unnamedLabel } from "../labels";

export const MAX_ACCOUNTS = 100;

export const tooManyAccounts = (): AppError =>
  new AppError(
    "too_large",
    `That would make more than ${MAX_ACCOUNTS} bank accounts. Import into one that you have, or undo some imports.`,
  );

/** An account whose imports were all undone is no longer shown, and so does not count. */
export const IN_USE = { OR: [{ imports: { some: {} } }, { transactions: { some: {} } }] };

export async function checkRoom(tx: Tx, userId: string, accountId?: string): Promise<void> {
  const others = await tx.bankAccount.count({
    where: { userId, ...IN_USE, ...(accountId && { id: { not: accountId } }) },
  });
  if (others >= MAX_ACCOUNTS) throw tooManyAccounts();
}

/** From now on, files with these labels go to this account. */
export async function claimLabels(tx: Tx, account: BankAccount, labels: string[]): Promise<void> {
  if (labels.length === 0) return;
  const owners = await tx.bankAccount.findMany({
    where: { userId: account.userId, OR: [{ id: account.id }, { aliases: { hasSome: labels } }] },
  });
  for (const { id, identity, aliases } of owners) {
    const gained = id === account.id ? labels.filter((label) => label !== identity) : [];
    const kept = aliases.filter((alias) => !labels.includes(alias));
    await tx.bankAccount.update({ where: { id }, data: { aliases: [...new Set([...kept, ...gained])] } });
  }
}

/** For a file that names none: the first of "Main account", "Account 2" and so on that no file has yet. A sync numbers its own name. */
function vacancy(
  accounts: LoadedAccount[],
  { feed, name }: FilePart,
): { label: string; account?: LoadedAccount } {
  for (let count = 1; ; count++) {
    const label = feed ? `${name}${count > 1 ? ` ${count}` : ""}` : unnamedLabel(count);
    const account = findByLabel(accounts, label, { isTyped: false });
    if (!account || (account.imports.length === 0 && account.aliases.length === 0)) return { label, account };
  }
}

const LONGEST_TITLE = 80;

/** An account that nobody has named takes the title that an app's export gives it. */
async function withTitle(tx: Tx, account: BankAccount, others: BankAccount[], title = "") {
  const name = title.slice(0, LONGEST_TITLE).toWellFormed();
  const isNameless = isNumber(account.name) || isUnnamed(account.name);
  if (!name || !isNameless || findByLabel(others, name, { isTyped: true })) return account;
  // A name can show an account to be a card or a wallet, which bears on all of its rows.
  await markAllDaysStale(account.userId, tx);
  return tx.bankAccount.update({ where: { id: account.id }, data: { name } });
}

/** The account that was chosen for a file, made if it is new. */
export async function openAccount(
  tx: Tx,
  { userId, accounts }: { userId: string; accounts: LoadedAccount[] },
  file: FilePart,
  choice: Choice<LoadedAccount>,
): Promise<BankAccount> {
  const named = file.feed ? null : (file.typedName ?? file.label);
  const { label, account: existing } =
    choice.account || named ? { label: named ?? "", account: choice.account } : vacancy(accounts, file);
  if (!existing?.imports.length) await checkRoom(tx, userId, existing?.id);
  const account =
    existing ?? (await tx.bankAccount.create({ data: { userId, identity: label, name: label } }));

  const mayBe = choice.mayBe.map(({ id }) => id);
  // The account in doubt is merged into the other, whose name stays. That must be the one that the user typed.
  if (file.typedName)
    await tx.bankAccount.updateMany({ where: { id: { in: mayBe } }, data: { mayBe: [account.id] } });
  else if (!choice.account || mayBe.length > 0) {
    const all = new Set([...(choice.account?.mayBe ?? []), ...mayBe]);
    await tx.bankAccount.update({ where: { id: account.id }, data: { mayBe: [...all] } });
  }
  // Rows that two such accounts share count once, whichever file brought them.
  if (mayBe.length > 0) await markAllDaysStale(userId, tx);

  const isUnclaimed =
    file.label !== null && !findByLabel([...accounts, account], file.label, { isTyped: false });
  if (file.label && isUnclaimed && (!existing || learnsLabel(file, existing)))
    await claimLabels(tx, account, [file.label]);
  const others = accounts.filter(({ id }) => id !== account.id);
  return withTitle(tx, account, others, file.title);
}
