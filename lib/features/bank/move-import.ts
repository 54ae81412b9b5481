import { randomUUID } from "node:crypto";
import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { fold } from "@/lib/base/text";
import { type Tx, transaction } from "@/lib/platform/db";
import type { BankAccount, BankImport } from "@/lib/platform/db/generated/client";
import { accountNameSchema } from "./edit-account";
import { findByLabel, isUnnamed } from "./labels";
import type { MoveResult } from "./report";
import { requireAccount } from "./require-account";
import { idsHeldBy } from "./store/load-rows";
import { checkRoom, claimLabels } from "./store/open-account";
import { type OnReplaced, relocate } from "./store/relocate";
import { type ImportRef, requireParts } from "./undo-import";

export const moveSchema = z.strictObject({
  account: accountNameSchema.describe("The name of an account, which is made if it is new"),
  from: z
    .string()
    .max(100)
    .optional()
    .describe("For an import of several accounts, the id of the one to move"),
});

async function accountNamed(tx: Tx, userId: string, name: string): Promise<BankAccount> {
  const accounts = await tx.bankAccount.findMany({ where: { userId } });
  const existing = accounts.find((account) => fold(account.name) === fold(name));
  await checkRoom(tx, userId, existing?.id);
  if (existing) return existing;
  // An account that was renamed keeps its first name as its identity.
  const identity = accounts.some((account) => account.identity === name) ? `${name} ${randomUUID()}` : name;
  const account = await tx.bankAccount.create({ data: { userId, identity, name } });
  if (identity === name) await claimLabels(tx, account, [name]);
  return account;
}

/** Other imports of the same file. Left behind, they would keep all its rows in the old account too. */
async function copiesOf(tx: Tx, part: BankImport): Promise<BankImport[]> {
  const { id, accountId, layout, firstDay, lastDay } = part;
  const alike = await tx.bankImport.findMany({
    where: { accountId, layout, firstDay, lastDay, id: { not: id } },
  });
  const agree = (a: string | null, b: string | null) => !a || !b || a === b;
  const held = alike.length > 0 ? await idsHeldBy(tx, [id]) : new Set();
  const copies = [];
  for (const other of alike) {
    if (!agree(other.typedName, part.typedName) || (held.size < 2 && !agree(other.label, part.label)))
      continue;
    const theirs = await idsHeldBy(tx, [other.id]);
    if (theirs.size === held.size && [...theirs].every((row) => held.has(row))) copies.push(other);
  }
  return copies;
}

/** A number goes with the last file that bears it. */
async function passLabels(tx: Tx, parts: BankImport[], from: BankAccount, to: BankAccount): Promise<void> {
  const accounts = await tx.bankAccount.findMany({ where: { userId: from.userId } });
  const left = await tx.bankImport.findMany({ where: { accountId: from.id }, select: { label: true } });
  const labels = [...new Set(parts.flatMap(({ label }) => label ?? []))].filter((label) => {
    const owner = findByLabel(accounts, label, { isTyped: false }) ?? from;
    return owner.id === from.id && !isUnnamed(label) && !left.some((other) => other.label === label);
  });
  await claimLabels(tx, to, labels);
}

export function moveImport(
  move: ImportRef & z.infer<typeof moveSchema> & { onReplaced: OnReplaced },
): Promise<MoveResult> {
  const { userId, onReplaced } = move;
  return transaction(userId, async (tx) => {
    const own = (await requireParts(tx, move)).filter(
      ({ accountId }) => accountId === (move.from ?? accountId),
    );
    const [accountId, ...others] = new Set(own.map((part) => part.accountId));
    if (!accountId || others.length > 0)
      throw new AppError("invalid", "Say which of this import's accounts to move, by its id in `from`.");
    const from = await requireAccount(tx, { userId, accountId });
    const to = await accountNamed(tx, userId, move.account);
    if (to.id === from.id) return { account: to.name, moved: 0, alreadyThere: 0, inBoth: 0 };

    const parts = [...own];
    for (const part of own) parts.push(...(await copiesOf(tx, part)));
    const counts = await relocate(tx, { from, to, importIds: parts.map(({ id }) => id), onReplaced });
    await passLabels(tx, parts, from, to);
    return { account: to.name, ...counts };
  });
}
