import { db, type Tx } from "@/lib/platform/db";
import type { StandingChoice as Row } from "@/lib/platform/db/generated/client";
import { type Choice, choiceSchema } from "../contract";
import type { StandingChoice } from "./apply";

export function toChoice(row: Row): Choice {
  const { id, merchant, text, accountId, minAmount, maxAmount, name, category, tag, pile, isUncounted } = row;
  return choiceSchema.parse({
    id,
    when: { merchant, text, accountId, minAmount, maxAmount },
    set: { name, category, tag, pile, isUncounted },
  });
}

/** Oldest first. */
export async function loadStandingChoices(
  userId: string,
  tx: Tx = db(),
): Promise<(Choice & StandingChoice)[]> {
  const rows = await tx.standingChoice.findMany({
    where: { userId },
    orderBy: [{ editedAt: "asc" }, { id: "asc" }],
  });
  return rows.map((row) => ({
    ...toChoice(row),
    merchantKeys: row.merchantKeys,
    at: row.editedAt.getTime(),
  }));
}
