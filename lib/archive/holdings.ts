import { db, type Tx } from "@/lib/db";
import { noteNameSchema } from "@/lib/notes/names";
import { starterOf } from "@/lib/notes/starters";

/** A deleted card keeps its row, so that no scan brings it back. */
export const shownCards = (userId: string) => ({ userId, status: { not: "rejected" } }) as const;

/** What a restore would overwrite or double, in words for the user. None, for an empty account. */
export async function listHoldings(userId: string, tx: Tx = db()): Promise<string[]> {
  const any = { where: { userId }, select: { userId: true } };
  if (await tx.sample.findFirst(any)) return ["sample data"];
  const notes = await tx.note.findMany({ where: { userId } });
  const holdings = {
    mail: await tx.email.findFirst(any),
    "a connected mailbox": await tx.mailbox.findFirst(any),
    "bank rows": await tx.transaction.findFirst(any),
    cards: await tx.membership.findFirst({ ...any, where: shownCards(userId) }),
    "checkout decisions": await tx.decision.findFirst(any),
    notes: notes.some(({ name, content }) => content.trim() !== starterOf(noteNameSchema.parse(name)).trim()),
  };
  return Object.entries(holdings).flatMap(([name, isHeld]) => (isHeld ? name : []));
}

export const describeHoldings = (holdings: string[]): string =>
  `An archive is restored into an empty account, and this one holds ${new Intl.ListFormat("en-GB").format(holdings)}.`;
