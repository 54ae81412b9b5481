import { randomUUID } from "node:crypto";
import { groupBy } from "@/lib/base/collections";
import type { Tx } from "@/lib/platform/db";
import type { SkippedRow } from "@/lib/readers/statement/statement";
import { cleanText } from "@/lib/readers/statement/text";
import { stretchOf } from "../coverage";
import type { FilePart } from "../identify/types";
import { lengthOf, sharedDays } from "../overlap/stretches";
import { type Row, rowSchema } from "../row";

/** Files that share no more days than this are one month's and the next, which may garble one rent alike. */
const FEW_SHARED_DAYS = 6;

export interface Unread {
  key: string;
  line: number;
  reason: string;
  text: string;
  isDismissed: boolean;
  typed: Row | null;
}

/** A file's unreadable rows, each with what the user said of it if the account has had it before. */
export async function recallUnread(
  tx: Tx,
  { accountId, file, skipped }: { accountId: string; file: FilePart; skipped: SkippedRow[] },
): Promise<Unread[]> {
  const unreadable = skipped.filter(({ isUnreadable }) => isUnreadable);
  if (unreadable.length === 0) return [];
  const earlier = await tx.unreadRow.findMany({
    where: { import: { accountId } },
    include: { import: { select: { firstDay: true, lastDay: true } } },
    orderBy: { id: "desc" },
  });
  const overlapping = earlier.filter(({ import: other }) => {
    const shared = sharedDays(stretchOf(other), file.period);
    const shortest = Math.min(lengthOf(stretchOf(other)), lengthOf(file.period));
    return shared && (lengthOf(shared) > FEW_SHARED_DAYS || lengthOf(shared) === shortest);
  });
  const distinct = new Map(overlapping.map((row) => [row.key, row])).values();
  const byText = groupBy(distinct, ({ text, reason }) => text || reason);
  return unreadable.map(({ line, ...row }) => {
    const [text, reason] = [cleanText(row.text ?? ""), cleanText(row.reason)];
    const before = byText.get(text || reason)?.pop();
    return {
      key: before?.key ?? randomUUID(),
      line,
      reason,
      text,
      isDismissed: before?.isDismissed ?? false,
      typed: before?.typed ? rowSchema.parse(before.typed) : null,
    };
  });
}

export async function storeUnread(tx: Tx, importId: string, rows: Unread[]): Promise<void> {
  if (rows.length === 0) return;
  await tx.unreadRow.createMany({
    data: rows.map(({ typed, ...row }) => ({
      ...row,
      importId,
      ...(typed && { typed: rowSchema.parse(typed) }),
    })),
  });
}
