import { getUser } from "@/lib/platform/users";
import type { StatementAnswers } from "@/lib/readers/statement/answers";
import { cleanText } from "@/lib/readers/statement/text";
import { type NamedFile, readWithEarlierAnswers } from "./read-file";
import type { ImportReport } from "./report";
import { storeStatement } from "./store/store-statement";

interface Upload extends NamedFile {
  userId: string;
  /** Without it, the account that the file, its name or its rows show. */
  account?: string;
  answers?: StatementAnswers;
  /** For a file that names none. By default the account's if that is known, or else the user's. */
  currency?: string;
}

/** Reads and stores a bank file. Throws "ambiguous", with a question, when it needs an answer first. */
export async function importStatement(file: Upload): Promise<ImportReport> {
  const { userId, answers } = file;
  const account = cleanText(file.account ?? "") || undefined;
  const currency = file.currency ?? (await getUser(userId)).currency;
  const statement = await readWithEarlierAnswers(file, { userId, account, answers, currency });
  const name = cleanText(file.name) || "Bank file";
  return storeStatement({ userId, name, statement, account, isCurrencyGuess: file.currency === undefined });
}
