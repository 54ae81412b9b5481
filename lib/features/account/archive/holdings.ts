import { noteNameSchema } from "@/lib/catalog/rules/names";
import { countBankConnections, hasTransactions } from "@/lib/features/bank";
import { hasOwnDecisions } from "@/lib/features/checkout";
import { hasDocuments } from "@/lib/features/documents";
import { countCards } from "@/lib/features/loyalty";
import { listConnections } from "@/lib/features/mail";
import { listStoredNotes, starterOf } from "@/lib/features/notes";
import { withoutSampleLines } from "@/lib/features/sample";
import { db, type Tx } from "@/lib/platform/db";
import { hasSample } from "@/lib/platform/users/sample-mode";

export const DECISIONS = "checkout decisions";

/** What a restore would overwrite or double, in words for the user. None, for an empty account. */
export async function listHoldings(userId: string, tx: Tx = db()): Promise<string[]> {
  // The sample gives way to a restore, so only what lies beside it counts.
  const isOwn = !(await hasSample(userId, tx));
  const sample = await tx.sample.findUnique({ where: { userId } });
  const notes = await listStoredNotes(userId, tx);
  const holdings = {
    mail: isOwn && (await hasDocuments(userId, tx)),
    "a connected mailbox": (await listConnections(userId, tx)).length > 0,
    "a bank connection": (await countBankConnections(userId, tx)) > 0,
    "bank rows": isOwn && (await hasTransactions(userId, tx)),
    cards: isOwn && (await countCards(userId, tx)) > 0,
    [DECISIONS]: await hasOwnDecisions(userId, tx),
    notes: notes.some(
      (note) => withoutSampleLines(sample, note).trim() !== starterOf(noteNameSchema.parse(note.name)).trim(),
    ),
  };
  return Object.entries(holdings).flatMap(([name, isHeld]) => (isHeld ? name : []));
}

export const describeHoldings = (holdings: string[]): string =>
  `An archive is restored into an empty account, and this one holds ${new Intl.ListFormat("en-GB").format(holdings)}.`;
