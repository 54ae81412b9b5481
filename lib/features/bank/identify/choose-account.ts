import { DEFAULT_ACCOUNT, findByLabel, isNumber, isUnnamed, isWallet } from "../labels";
import { spanOfRows } from "../overlap/stretches";
import { SCRIPT_LAYOUT } from "../row";
import { type Agreement, agreementOf } from "./agreement";
import { carriesOn, hasSameName } from "./habit";
import type { Candidate, EarlierImport, FilePart } from "./types";

export interface Choice<Account extends Candidate = Candidate> {
  /** Without one, the file starts an account. */
  account?: Account;
  /** "rows": they agree. "habit": it only looks like the account's next file, so nothing may hang on it. */
  by: "name" | "repeat" | "rows" | "habit" | "nothing";
  /** What the file lacks, the bank has dropped. */
  mayRelease: boolean;
  /** Other accounts that hold some of its rows. */
  alsoIn: Account[];
  /** Other accounts that its account may be. */
  mayBe: Account[];
}

interface Judged<Account> extends Agreement {
  account: Account;
  hasLayout: boolean;
  /** The file and the account each have a label, and not the same. */
  isOtherLabel: boolean;
}

const labelsOf = ({ identity, imports }: Candidate): Set<string> =>
  new Set([...imports.flatMap(({ label }) => label ?? []), ...(isUnnamed(identity) ? [] : [identity])]);

const isNamedByUser = ({ identity, imports }: Candidate) =>
  !(isUnnamed(identity) || isNumber(identity) || isWallet(identity)) ||
  imports.some((each) => each.typedName);

function judge<Account extends Candidate>(file: FilePart, account: Account): Judged<Account>[] {
  const hasLayout = account.imports.some(({ layout }) => layout === file.layout);
  const labels = [...labelsOf(account)];
  // A wallet's payments recur in the bank behind it.
  if (!hasLayout && isWallet(file.label ?? "") !== labels.some(isWallet)) return [];
  const rivals = labels.filter((label) => isNumber(label) === isNumber(file.label ?? ""));
  const isOtherLabel =
    file.label !== null && file.layout !== SCRIPT_LAYOUT && rivals.length > 0 && !rivals.includes(file.label);
  return [{ account, hasLayout, isOtherLabel, ...agreementOf(file, account) }];
}

/** One layout numbers an account in one way, though the number in a file's name may be a download's. */
function rowsMayDecide(file: FilePart, judged: Judged<Candidate>): boolean {
  if (!judged.isOtherLabel) return true;
  return judged.isStrong && (!judged.hasLayout || (!file.isLabelInFile && judged.misfits === 0));
}

/** The account where this very file is, which the user may have moved it to. */
function findRepeat<Account extends Candidate>(file: FilePart, accounts: Account[], isOwned: boolean) {
  const copies = accounts.flatMap((account) =>
    account.imports
      .filter((each) => each.fingerprint === file.fingerprint)
      .map((each) => ({ ...each, account })),
  );
  if (file.typedName) return copies.find(({ typedName }) => typedName === file.typedName)?.account;
  // Two cards' files can be equal if all that they hold is one subscription.
  const isOurs = (label: string | null) => file.rows.length > 1 || !file.label || (!label && !isOwned);
  return (copies.find(({ label }) => label === file.label) ?? copies.find(({ label }) => isOurs(label)))
    ?.account;
}

/** Version 0.1.0 kept no fingerprint, and may have put other cards' rows between the file's. */
function isOldRepeat({ rows, layout }: FilePart, { account, pairs }: Judged<Candidate>): boolean {
  const { from, until } = spanOfRows(rows);
  const isAlike = (each: EarlierImport) =>
    each.layout === layout && each.from === from && each.until === until;
  return pairs >= rows.length && account.imports.some((each) => !each.fingerprint && isAlike(each));
}

/** Whether the account has this file, or so many of its rows that it cannot be chance. */
const isTwin = (file: FilePart, { account, isStrong }: Judged<Candidate>) =>
  isStrong || account.imports.some(({ fingerprint }) => fingerprint === file.fingerprint);

function holdsSomeRows(file: FilePart, judged: Judged<Candidate>, home?: Candidate): boolean {
  const { account, verdict, isStrong, hasLayout } = judged;
  if (file.typedName) return !isNamedByUser(account) && !judged.isOtherLabel && isTwin(file, judged);
  const isLikely = !hasLayout || account.identity === DEFAULT_ACCOUNT || isInDoubt(account, home);
  return rowsMayDecide(file, judged) && (isStrong || (verdict === "same" && isLikely));
}

/** Of the accounts whose next export this could be, the one that it carries on, unless another card's files have its name too. */
function byHabit<Account extends Candidate>(file: FilePart, open: Account[]): Account | undefined {
  const alike = open.filter((account) => hasSameName(file, account));
  const likely = alike.findLast((account) => carriesOn(file, account));
  return alike.every((other) => other === likely || isInDoubt(other, likely)) ? likely : undefined;
}

const isInDoubt = (a: Candidate, b?: Candidate) =>
  b !== undefined && (a.mayBe.includes(b.id) || b.mayBe.includes(a.id));

/** Decides which account a file is of. Pure. */
export function chooseAccount<Account extends Candidate>(
  file: FilePart,
  accounts: Account[],
): Choice<Account> {
  const named = file.typedName ?? file.label;
  const owner = named ? findByLabel(accounts, named, { isTyped: file.typedName !== null }) : undefined;
  const repeat = findRepeat(file, accounts, owner !== undefined);
  const others = accounts.filter((account) => account !== (repeat ?? owner));
  const judged = others.flatMap((account) => judge(file, account)).sort((a, b) => b.pairs - a.pairs);
  const accountsOf = (list: Judged<Account>[]) => list.map(({ account }) => account);
  const holdersFor = (home?: Account) =>
    accountsOf(judged.filter((each) => each.account !== home && holdsSomeRows(file, each, home)));
  const choose = (by: Choice["by"], account?: Account, mayRelease = false, mayBe: Account[] = []) => ({
    account,
    by,
    mayRelease,
    mayBe,
    alsoIn: holdersFor(account),
  });

  if (repeat) return choose("repeat", repeat);
  if (owner) return choose("name", owner, true);
  if (file.typedName) {
    const twins = judged.filter((each) => file.rows.length > 1 && !each.isOtherLabel && isTwin(file, each));
    return choose("name", undefined, true, [...new Set([...holdersFor(), ...accountsOf(twins)])]);
  }
  if (file.layout === SCRIPT_LAYOUT) return choose("name");

  const old = judged.find((each) => !each.isOtherLabel && isOldRepeat(file, each));
  if (old) return choose("repeat", old.account);

  const mayJoin = ({ imports }: Candidate) =>
    !isWallet(file.label ?? "") || imports.every(({ layout }) => layout === file.layout);
  const same = judged.find(
    (each) => each.verdict === "same" && rowsMayDecide(file, each) && mayJoin(each.account),
  );
  if (same) {
    const holders = holdersFor(same.account);
    const sharing = judged.filter(
      (each) =>
        each !== same && each.pairs > 0 && each.verdict !== "different" && !holders.includes(each.account),
    );
    return choose("rows", same.account, same.lacking === 0, file.label ? [] : accountsOf(sharing));
  }

  const unsure = judged.filter(({ verdict, pairs, hasLayout, isOtherLabel, isStrong }) =>
    isOtherLabel
      ? // One account may have several cards.
        isStrong || (verdict === "same" && pairs > 1 && !file.isLabelInFile)
      : verdict === "unsure" && (pairs > 0 || (hasLayout && !file.label)),
  );
  if (file.label) {
    // Version 0.1.0 kept no label, but did keep the names of its files.
    const known = others.find((account) => [...labelsOf(account)].join() === file.label && mayJoin(account));
    return known ? choose("name", known) : choose("nothing", undefined, false, accountsOf(unsure));
  }
  const open = accountsOf(judged.filter(({ verdict, hasLayout }) => verdict === "silent" && hasLayout));
  const likely = unsure.length === 0 ? byHabit(file, open) : undefined;
  return likely
    ? choose("habit", likely)
    : choose("nothing", undefined, false, [...accountsOf(unsure), ...open]);
}

/** Whether later files with the file's label belong where it went. Version 0.1.0 put several cards in one account. */
export const learnsLabel = (file: FilePart, account: Candidate): boolean =>
  file.label !== null &&
  account.imports.every(({ fingerprint, label }) => fingerprint !== null || !label || label === file.label);
