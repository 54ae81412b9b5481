import { noteNameSchema } from "@/lib/catalog/rules/names";
import { starterOf } from "@/lib/features/notes/starters";
import { withoutSampleLines } from "@/lib/features/sample/notes";
import { db, type Tx } from "@/lib/platform/db";
import { hasSample, SAMPLE_KEY_PREFIX } from "@/lib/platform/users/sample-mode";

/** A deleted card keeps its row, so that no scan brings it back. */
export const shownCards = (userId: string) => ({ userId, status: { not: "rejected" } }) as const;

/** What a restore would overwrite or double, in words for the user. None, for an empty account. */
export async function listHoldings(userId: string, tx: Tx = db()): Promise<string[]> {
  const any = { where: { userId }, select: { userId: true } };
  // The sample gives way to a restore, so only what lies beside it counts.
  const isOwn = !(await hasSample(userId, tx));
  const sample = await tx.sample.findUnique({ where: { userId } });
  const notes = await tx.note.findMany({ where: { userId } });
  const holdings = {
    mail: isOwn && (await tx.document.findFirst(any)),
    "a connected mailbox": await tx.mailbox.findFirst(any),
    "bank rows": isOwn && (await tx.transaction.findFirst(any)),
    cards: isOwn && (await tx.membership.findFirst({ ...any, where: shownCards(userId) })),
    "checkout decisions": await tx.decision.findFirst({
      ...any,
      where: { userId, NOT: { productKey: { startsWith: SAMPLE_KEY_PREFIX } } },
    }),
    notes: notes.some(
      (note) => withoutSampleLines(sample, note).trim() !== starterOf(noteNameSchema.parse(note.name)).trim(),
    ),
  };
  return Object.entries(holdings).flatMap(([name, isHeld]) => (isHeld ? name : []));
}

export const describeHoldings = (holdings: string[]): string =>
  `An archive is restored into an empty account, and this one holds ${new Intl.ListFormat("en-GB").format(holdings)}.`;
