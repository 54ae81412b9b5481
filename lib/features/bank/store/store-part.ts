import { toDbDate } from "@/lib/base/dates";
import type { Tx } from "@/lib/platform/db";
import type { BankAccount } from "@/lib/platform/db/generated/client";
import type { Statement } from "@/lib/readers/statement/statement";
import { markCoverageStale } from "../coverage";
import { learnCurrency } from "../currency";
import { loadCandidates } from "../identify/candidates";
import { type Choice, chooseAccount } from "../identify/choose-account";
import { chooseSyncedAccount, withoutLostIds } from "../identify/synced";
import type { FilePart } from "../identify/types";
import { DEFAULT_ACCOUNT } from "../labels";
import { planImport } from "../overlap/plan-import";
import { spanOf } from "../overlap/stretches";
import { type ImportReport, MAX_SKIPPED_LISTED } from "../report";
import { inCurrency, type Row, rowsSchema, SCRIPT_LAYOUT, type StoredRow } from "../row";
import { alignSplits } from "../splits";
import { recallUnread, storeUnread } from "../unread/store";
import { applyPlan } from "./apply-plan";
import { loadEarlier } from "./lapsed";
import { loadRowsNear } from "./load-rows";
import { openAccount } from "./open-account";
import { withoutSiblings } from "./siblings";

interface Part {
  userId: string;
  file: FilePart;
  statement: Statement;
  /** What the same file calls its other accounts. */
  otherLabels: string[];
  earlierPartIds: string[];
}

interface Destination {
  account: BankAccount;
  choice: Choice;
  stored: StoredRow[];
}

async function planFor(
  tx: Tx,
  { file, earlierPartIds }: Part,
  rows: Row[],
  { account, choice, stored }: Destination,
) {
  const { layout, voided } = file;
  // A sync releases its holds itself, and only when its account reported no error.
  const isComplete = file.isComplete && !file.feed;
  const earlier = await loadEarlier(tx, { accountId: account.id, layout });
  return planImport({
    rows,
    layout,
    voided,
    covers: isComplete && choice.mayRelease ? file.period : null,
    own: {
      rows: await withoutSiblings(tx, earlierPartIds, [{ rows, layout }], stored),
      // The default account may hold any script's rows, and from 0.1.0 any bank's.
      isSameAccount:
        account.identity !== DEFAULT_ACCOUNT || file.typedName !== null || choice.by === "repeat",
    },
    elsewhere: choice.alsoIn.map((other) => ({ rows: other.rows, isSameAccount: false })),
    earlier: isComplete && choice.by !== "habit" ? earlier : { ...earlier, coverage: [] },
  });
}

async function createImport(
  tx: Tx,
  accountId: string,
  { file, statement, earlierPartIds }: Part,
): Promise<string> {
  const { name, layout, label, typedName, fingerprint, period } = file;
  const { id } = await tx.bankImport.create({
    data: {
      accountId,
      firstPartId: earlierPartIds[0],
      name,
      layout,
      label,
      typedName,
      fingerprint,
      answers: statement.inferred ?? {},
      firstDay: toDbDate(period.from),
      lastDay: toDbDate(period.until),
      isPeriodStated: statement.period !== undefined,
      voided: rowsSchema.parse(file.voided),
      report: {},
    },
    select: { id: true },
  });
  return id;
}

/** Finds the part's account, and stores what is new in it. */
export async function storePart(tx: Tx, part: Part): Promise<ImportReport> {
  const { userId, file, statement } = part;
  const { layout, period } = file;
  const skipped = part.earlierPartIds.length === 0 ? statement.skipped : [];
  const accounts = await loadCandidates(tx, userId, file, part.otherLabels);
  const choice = file.feed ? chooseSyncedAccount(file, file.feed, accounts) : chooseAccount(file, accounts);
  const account = await openAccount(tx, { userId, accounts }, file, choice);
  const before = accounts.find(({ id }) => id === account.id);
  const isFirst = !(await tx.transaction.findFirst({
    where: { accountId: account.id },
    select: { id: true },
  }));

  const unread = await recallUnread(tx, { accountId: account.id, file, skipped });
  const typed = unread.flatMap((row) => row.typed ?? []);
  const currency = account.isCurrencyKnown ? account.currency : null;
  const rows = [...alignSplits(file.rows, before?.rows ?? []), ...typed].map((row) =>
    currency && row.assumedCurrency ? inCurrency(row, currency) : row,
  );
  // A row that was typed in may lie outside the file's days.
  const days = spanOf([period.from, period.until, ...typed.map(({ date }) => date)]);
  const stored =
    before?.isPassedOver || typed.length > 0
      ? await loadRowsNear(tx, { userId, accountIds: [account.id], period: days, rows })
      : (before?.rows ?? []);
  const plan = await planFor(tx, part, rows, { account, choice, stored: withoutLostIds(stored, file) });

  const id = await createImport(tx, account.id, part);
  const counts = await applyPlan(tx, { account, importId: id, layout, stored }, plan);
  await storeUnread(tx, id, unread);
  await learnCurrency(tx, account, { rows, known: plan.known, isFirst, isScript: layout === SCRIPT_LAYOUT });
  if (statement.holder)
    await tx.bankAccount.update({ where: { id: account.id }, data: { holder: statement.holder } });
  const wasCovered = before?.imports.some(({ from, until }) => from <= period.from && until >= period.until);
  if (file.isComplete && !wasCovered) await markCoverageStale(tx, userId, [period]);

  const report = {
    ...counts,
    accounts: [account.identity],
    skippedCount: skipped.length,
    skipped: skipped.slice(0, MAX_SKIPPED_LISTED).map(({ line, reason }) => ({ line, reason })),
    ...(Object.values(statement.recalled ?? {}).some(Boolean) && { recalled: statement.recalled }),
  };
  await tx.bankImport.update({ where: { id }, data: { report } });
  const assumedCurrency = currency ? undefined : rows.find((row) => row.assumedCurrency)?.currency;
  const questions =
    unread.filter((row) => !row.typed && !row.isDismissed).length + Math.min(choice.mayBe.length, 1);
  return { id, ...report, accounts: [account.name], assumedCurrency, questions };
}
