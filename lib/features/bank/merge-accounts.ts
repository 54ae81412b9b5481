import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { transaction } from "@/lib/platform/db";
import type { MoveResult } from "./report";
import { type AccountRef, requireAccount } from "./require-account";
import { claimLabels } from "./store/open-account";
import { type OnReplaced, relocate } from "./store/relocate";

export const mergeSchema = z.strictObject({
  into: z.string().max(100).describe("The id of the account that stays"),
});

/** Makes two accounts one. Later files and scripts that name either find it. */
export function mergeAccounts(
  ref: AccountRef & { into: string; onReplaced: OnReplaced },
): Promise<MoveResult> {
  const { userId, onReplaced } = ref;
  return transaction(userId, async (tx) => {
    const from = await requireAccount(tx, ref);
    const to = await requireAccount(tx, { userId, accountId: ref.into });
    if (from.id === to.id) throw new AppError("invalid", "Choose another account to merge it into.");

    const counts = await relocate(tx, { from, to, onReplaced });
    await tx.bankAccount.delete({ where: { id: from.id } });
    const others = await tx.bankAccount.findMany({ where: { userId } });
    // A move may have given its identity to a third account.
    const isFree = (label: string) => !others.some(({ aliases }) => aliases.includes(label));
    const labels = [from.identity, from.name].filter(
      (label) => isFree(label) && !others.some(({ identity }) => identity === label),
    );
    await claimLabels(tx, to, [...labels, ...from.aliases]);
    for (const { id, mayBe } of others.filter((other) => other.mayBe.includes(from.id))) {
      const renamed = new Set(mayBe.map((other) => (other === from.id ? to.id : other)));
      await tx.bankAccount.update({
        where: { id },
        data: { mayBe: [...renamed].filter((other) => other !== id) },
      });
    }
    if (!to.holder) await tx.bankAccount.update({ where: { id: to.id }, data: { holder: from.holder } });
    return { account: to.name, ...counts };
  });
}
