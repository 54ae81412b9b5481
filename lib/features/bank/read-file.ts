import { groupBy } from "@/lib/base/collections";
import { isAppError } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import { type BankFile, readBankFile } from "@/lib/readers/file/bank-file";
import { type StatementAnswers, statementAnswersSchema } from "@/lib/readers/statement/answers";
import type { ReadContext, Statement } from "@/lib/readers/statement/statement";
import { loadCandidates } from "./identify/candidates";
import { chooseAccount } from "./identify/choose-account";
import { partsOf } from "./identify/parts";
import { findByLabel } from "./labels";
import { SCRIPT_LAYOUT, SYNC_LAYOUT } from "./row";

export interface NamedFile extends BankFile {
  name: string;
}

interface ReadSettings {
  userId: string;
  /** As the user typed it. */
  account?: string;
  answers?: StatementAnswers;
  currency: string;
}

/** Answers live on the imports that used them, so undoing a wrongly answered import forgets its answer too. */
async function loadAnswers(userId: string) {
  const accounts = await db().bankAccount.findMany({ where: { userId } });
  const imports = await db().bankImport.findMany({
    where: { account: { userId }, layout: { notIn: [SCRIPT_LAYOUT, SYNC_LAYOUT] } },
    select: { accountId: true, layout: true, answers: true },
    orderBy: { id: "asc" },
  });
  const importsOf = groupBy(imports, ({ accountId, layout }) => `${accountId} ${layout}`);
  const answersOf = (accountId: string, layout: string): StatementAnswers => {
    const own = importsOf.get(`${accountId} ${layout}`) ?? [];
    return Object.assign({}, ...own.map(({ answers }) => statementAnswersSchema.parse(answers)));
  };
  return { accounts, answersOf };
}

/** Gives the question or the refusal, where the file raises one. */
async function attempt(file: BankFile, settings: ReadSettings, recall: ReadContext["recall"]) {
  try {
    return await readBankFile(file, { ...settings.answers, currency: settings.currency, recall });
  } catch (error) {
    if (isAppError(error)) return error;
    throw error;
  }
}

async function knownAccountOf(
  userId: string,
  name: string,
  statement: Statement,
): Promise<string | undefined> {
  const [file] = partsOf({ name, statement, isCurrencyGuess: true });
  const choice = file && chooseAccount(file, await loadCandidates(db(), userId, file));
  return choice?.by === "habit" ? undefined : choice?.account?.id;
}

const keyOf = ({ dateOrder, spending, decimalMark }: StatementAnswers) =>
  [dateOrder, spending, decimalMark].join();

/** Reads a file with an account's earlier answers only if it is known to be of that account. */
export async function readWithEarlierAnswers(file: NamedFile, settings: ReadSettings): Promise<Statement> {
  const { userId, account: typed } = settings;
  const { accounts, answersOf } = await loadAnswers(userId);
  const ownerless: string[] = [];
  const plain = await attempt(file, settings, ({ layout, account }) => {
    const label = typed ?? account;
    const owner = label && findByLabel(accounts, label, { isTyped: typed !== undefined });
    if (!owner && !typed) ownerless.push(layout);
    return owner ? answersOf(owner.id, layout) : {};
  });

  // Its name or its rows may show whose it is, but only once it is read. So each account's way is tried.
  const [layout] = ownerless;
  const habits =
    layout === undefined ? [] : accounts.map(({ id }) => ({ id, answers: answersOf(id, layout) }));
  const settled: StatementAnswers = isAppError(plain) ? {} : { ...plain.inferred };
  for (const alike of groupBy(habits, ({ answers }) => keyOf(answers)).values()) {
    const answers = alike[0]?.answers ?? {};
    if (keyOf({ ...settled, ...answers }) === keyOf(settled)) continue;
    const statement = await attempt(file, settings, () => answers);
    if (isAppError(statement)) continue;
    const accountId = await knownAccountOf(userId, file.name, statement);
    if (alike.some(({ id }) => id === accountId)) return statement;
  }
  if (isAppError(plain)) throw plain;
  return plain;
}
