import { groupBy } from "@/lib/base/collections";
import { fromDbDate, toDbDate } from "@/lib/base/dates";
import { AppError } from "@/lib/base/errors";
import { lockUser, type Tx, transaction } from "@/lib/platform/db";
import { markDaysStale } from "@/lib/platform/jobs/stale-days";
import { removeSample } from "@/lib/platform/users/sample-mode";
import type { BankRow, Statement } from "@/lib/readers/statement/statement";
import { BANK_LOCK, identityOf, namesOf } from "../accounts";
import { DEFAULT_ACCOUNT, type IncomingRow, periodOf, planImport } from "../overlap/plan-import";
import { type ImportOutcome, type ImportReport, MAX_SKIPPED_LISTED } from "../report";
import { columnsOf, deleteRows, holdRows, insertRows, loadRowsNear, rewriteRows } from "./rows";

export const SCRIPT_LAYOUT = "script";
const MAX_ACCOUNTS = 100;

interface StatementToStore {
  userId: string;
  name: string;
  statement: Statement;
  /** Overrides the accounts that the rows name. */
  account?: string;
}

/** A fee beside an amount is spending of its own, and would keep the amount from matching its receipt. */
function withFeeApart(row: BankRow): BankRow[] {
  if (!row.feeMinor) return [row];
  const description = `Fee for ${row.description}`;
  return [row, { ...row, amountMinor: -row.feeMinor, description, bankLabel: "Fee", original: null }];
}

async function ensureAccounts(tx: Tx, { userId, statement }: StatementToStore, rows: IncomingRow[]) {
  const firstRows = [...groupBy(rows, ({ account }) => account)].map(([identity, [row]]) => ({
    identity,
    currency: row?.currency,
  }));
  const identities = firstRows.map(({ identity }) => identity);
  // An account whose imports were all undone is no longer shown, and so does not count.
  const others = await tx.bankAccount.count({
    where: { userId, identity: { notIn: identities.slice(0, MAX_ACCOUNTS) }, transactions: { some: {} } },
  });
  if (others + identities.length > MAX_ACCOUNTS) {
    throw new AppError(
      "too_large",
      `That would make more than ${MAX_ACCOUNTS} bank accounts. Import into one that you have, or undo some imports.`,
    );
  }
  await tx.bankAccount.createMany({
    data: firstRows.map((account) => ({ ...account, userId, name: account.identity })),
    skipDuplicates: true,
  });
  const where = { userId, identity: { in: identities } };
  if (statement.holder) await tx.bankAccount.updateMany({ where, data: { holder: statement.holder } });
  return new Map((await tx.bankAccount.findMany({ where })).map(({ identity, id }) => [identity, id]));
}

async function coverageOf(tx: Tx, userId: string, layout: string) {
  const imports = await tx.bankImport.findMany({
    where: { layout, account: { userId } },
    select: { firstDay: true, lastDay: true, account: { select: { identity: true } } },
  });
  return imports.map(({ account, firstDay, lastDay }) => ({
    account: account.identity,
    from: fromDbDate(firstDay),
    to: fromDbDate(lastDay),
  }));
}

/** The caller holds BANK_LOCK. */
export async function writeStatement(tx: Tx, input: StatementToStore): Promise<ImportReport> {
  const { userId, name } = input;
  const known = await tx.bankAccount.findMany({ where: { userId } });
  const isAccountChosen = input.account !== undefined;
  const rows: IncomingRow[] = input.statement.rows.flatMap(withFeeApart).map((row) => ({
    ...row,
    account: identityOf(known, input.account ?? row.account ?? DEFAULT_ACCOUNT, { isTyped: isAccountChosen }),
  }));
  const { layout, skipped, inferred: answers = {} } = input.statement;
  const accounts = [...new Set(rows.map(({ account }) => account))];
  const accountIds = await ensureAccounts(tx, input, rows);
  const { from, to } = periodOf(rows);
  const externalIds = rows.flatMap(({ externalId }) => externalId ?? []);
  const stored = await loadRowsNear(tx, { userId, from, to, externalIds });

  const isComplete = layout !== SCRIPT_LAYOUT;
  const earlierCoverage = isComplete ? await coverageOf(tx, userId, layout) : [];
  const plan = planImport({ rows, layout, stored, isAccountChosen, isComplete, earlierCoverage });
  const posted = plan.known.filter((pair) => pair.stored.isPending && !pair.row.isPending);

  const report: ImportOutcome = {
    accounts,
    added: plan.add.length,
    alreadyThere: plan.known.length - posted.length,
    settled: posted.length,
    released: plan.release.length + plan.outdated.length,
    skippedCount: skipped.length,
    skipped: skipped.slice(0, MAX_SKIPPED_LISTED).map(({ line, reason }) => ({ line, reason })),
  };
  const account = { connect: { id: accountIds.get(accounts[0] ?? "") } };
  const { id } = await tx.bankImport.create({
    data: { account, name, layout, answers, report, firstDay: toDbDate(from), lastDay: toDbDate(to) },
  });

  const inserted = await insertRows(tx, { userId, layout, accountIds, rows: plan.add, stored });
  await holdRows(tx, id, [...inserted, ...plan.known.map(({ row, stored }) => ({ id: stored.id, row }))]);
  const rewritten = posted.map(({ row, stored }) => ({ id: stored.id, ...columnsOf(row) }));
  await rewriteRows(tx, rewritten);
  await deleteRows(tx, plan.release);

  const changed = [...plan.add, ...plan.release, ...posted.flatMap(({ row, stored }) => [row, stored])];
  const days = [...new Set(changed.map(({ date }) => date))];
  await markDaysStale({ userId, days }, tx);
  return { id, ...report, accounts: namesOf(known, accounts) };
}

/** Stores what is new in one transaction, so an import that is cut off leaves nothing behind. */
export function storeStatement(input: StatementToStore): Promise<ImportReport> {
  return transaction(async (tx) => {
    await removeSample(tx, input.userId);
    await lockUser(tx, input.userId, BANK_LOCK);
    return writeStatement(tx, input);
  });
}
