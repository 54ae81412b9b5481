import { AppError } from "@/lib/base/errors";
import { type Tx, transaction } from "@/lib/platform/db";
import { admitGuests } from "@/lib/platform/db/guests";
import { removeSample } from "@/lib/platform/users/sample-mode";
import { type NamedStatement, partsOf } from "../identify/parts";
import { addUp, type ImportReport } from "../report";
import { MAX_ACCOUNTS, tooManyAccounts } from "./open-account";
import { storePart } from "./store-part";

interface StatementToStore extends NamedStatement {
  userId: string;
}

export async function writeStatement(tx: Tx, input: StatementToStore): Promise<ImportReport> {
  const { userId, statement } = input;
  admitGuests();
  const files = partsOf(input);
  if (files.length > MAX_ACCOUNTS) throw tooManyAccounts();
  const reports: ImportReport[] = [];
  for (const file of files) {
    const otherLabels = files.flatMap((other) => (other === file ? [] : (other.label ?? [])));
    const earlierPartIds = reports.map(({ id }) => id);
    reports.push(await storePart(tx, { userId, file, statement, otherLabels, earlierPartIds }));
  }
  const [first, ...rest] = reports;
  if (!first) throw new AppError("unreadable", "This file holds no transactions.");
  return rest.reduce(addUp, first);
}

/**
 * The one way in for bank rows, whether from a file or not. It takes one transaction, so an import that is
 * cut off leaves nothing behind.
 */
export function storeStatement(input: StatementToStore): Promise<ImportReport> {
  return transaction(input.userId, async (tx) => {
    await removeSample(tx, input.userId);
    return writeStatement(tx, input);
  });
}
