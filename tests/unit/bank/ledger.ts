import { addDays } from "@/lib/base/dates";
import { type Choice, chooseAccount } from "@/lib/features/bank/identify/choose-account";
import { HABIT_DAYS } from "@/lib/features/bank/identify/habit";
import { partsOf } from "@/lib/features/bank/identify/parts";
import type { Candidate } from "@/lib/features/bank/identify/types";
import { unnamedLabel } from "@/lib/features/bank/labels";
import { planImport } from "@/lib/features/bank/overlap/plan-import";
import { widened } from "@/lib/features/bank/overlap/stretches";
import type { Row } from "@/lib/features/bank/row";
import type { BankRow } from "@/lib/readers/statement/statement";

export interface File {
  rows: BankRow[];
  voided?: BankRow[];
  name?: string;
  layout?: string;
  /** As the user typed it. */
  account?: string;
  /** As the file names it. */
  label?: string;
}

export function row(
  day: number,
  amountMinor: number,
  description: string,
  more: Partial<BankRow> = {},
): BankRow {
  const blank = {
    otherDate: null,
    currency: "USD",
    bankLabel: null,
    isPending: false,
    original: null,
    account: null,
  };
  return { ...blank, date: addDays("2026-02-28", day), amountMinor, description, ...more };
}

type Account = Candidate & { voided: Row[]; by: Choice["by"][] };

/** The accounts that these files lead to, decided as an import decides, with no database. */
export function importAll(files: File[]): Account[] {
  const accounts: Account[] = [];
  for (const { name = "export.csv", layout = "csv", account, label = null, voided, rows } of files) {
    const statement = {
      layout,
      rows: rows.map((each) => ({ ...each, account: label })),
      voided,
      skipped: [],
    };
    const [file] = partsOf({ name, statement, account });
    const { from, until } = widened(file.period, HABIT_DAYS);
    for (const each of accounts)
      each.nearbyDescriptions = each.rows.flatMap((own) =>
        own.date >= from && own.date <= until ? own.description : [],
      );
    const choice = chooseAccount(file, accounts);
    const identity = account ?? file.label ?? unnamedLabel(accounts.length + 1);
    const mayBe = choice.mayBe.map(({ id }) => id);
    const empty = { aliases: [], imports: [], rows: [], nearbyDescriptions: [], voided: [], by: [] };
    const home: Account = choice.account ?? { id: identity, identity, name: identity, mayBe, ...empty };
    if (choice.account) home.mayBe.push(...mayBe);
    else accounts.push(home);

    const plan = planImport({
      ...file,
      covers: choice.mayRelease ? file.period : null,
      own: { rows: home.rows, isSameAccount: account !== undefined },
      elsewhere: choice.alsoIn.map((other) => ({ rows: other.rows, isSameAccount: false })),
      earlier: { coverage: choice.by === "habit" ? [] : home.imports, voided: home.voided },
    });
    for (const pair of plan.known)
      if (pair.stored.isPending && !pair.row.isPending) Object.assign(pair.stored, pair.row);
    const added = plan.add.map((each) => ({ ...each, id: "", accountId: home.id, importKey: "", layout }));
    home.rows = [...home.rows.filter((each) => !plan.release.includes(each)), ...added];
    home.voided = file.voided.length > 0 ? file.voided : home.voided;
    home.imports.push({ ...file, ...file.period });
    home.by.push(choice.by);
  }
  return accounts;
}
