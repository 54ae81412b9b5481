import { db } from "@/lib/platform/db";
import { getUser } from "@/lib/platform/users";
import { type BankFile, readBankFile } from "@/lib/readers/file/bank-file";
import { type StatementAnswers, statementAnswersSchema } from "@/lib/readers/statement/answers";
import { cleanText } from "@/lib/readers/statement/text";
import { identityOf } from "./accounts";
import { DEFAULT_ACCOUNT } from "./overlap/plan-import";
import type { ImportReport } from "./report";
import { SCRIPT_LAYOUT, storeStatement } from "./store/store-statement";

interface StatementFile extends BankFile {
  userId: string;
  name: string;
  /** Without it, the account that the file names, or else the default one. */
  account?: string;
  answers?: StatementAnswers;
  /** For a file that names none. The user's by default. */
  currency?: string;
}

/** Answers live on the imports that used them, so undoing a wrongly answered import forgets its answer too. */
async function rememberedAnswers(userId: string) {
  const imports = await db().bankImport.findMany({
    where: { account: { userId }, layout: { not: SCRIPT_LAYOUT } },
    select: { layout: true, answers: true, account: { select: { identity: true } } },
    orderBy: { createdAt: "asc" },
  });
  return (account: string, layout: string): StatementAnswers => {
    const own = imports.filter(
      (earlier) => earlier.account.identity === account && earlier.layout === layout,
    );
    return Object.assign({}, ...own.map(({ answers }) => statementAnswersSchema.parse(answers)));
  };
}

/** Reads and stores a bank file. Throws "ambiguous", with a question, when it needs an answer first. */
export async function importStatement(file: StatementFile): Promise<ImportReport> {
  const { userId, answers } = file;
  const account = cleanText(file.account ?? "") || undefined;
  const [user, remembered] = await Promise.all([getUser(userId), rememberedAnswers(userId)]);
  const accounts = await db().bankAccount.findMany({ where: { userId } });
  const statement = await readBankFile(file, {
    ...answers,
    currency: file.currency ?? user.currency,
    recall: (source) =>
      remembered(
        identityOf(accounts, account ?? source.account ?? DEFAULT_ACCOUNT, {
          isTyped: account !== undefined,
        }),
        source.layout,
      ),
  });
  const name = cleanText(file.name) || "Bank file";
  return storeStatement({ userId, name, statement, account });
}
