import { isNumber, isWallet } from "../labels";
import { accountOfId, type StoredRow, SYNC_LAYOUT } from "../row";
import { agreementOf } from "./agreement";
import { type Choice, chooseAccount } from "./choose-account";
import type { Candidate, Feed, FilePart } from "./types";

const idsOf = ({ rows }: FilePart) => new Set(rows.map(({ externalId }) => externalId));

/**
 * A bank gives a hold a new id when it posts, and all rows new ones when it is linked anew. So a stored row that a
 * sync should list, and does not, loses its id here, and is recognised as a file's row would be.
 */
export function withoutLostIds(stored: StoredRow[], file: FilePart): StoredRow[] {
  if (!file.feed) return stored;
  const { days, listsHolds } = file.feed;
  const listed = idsOf(file);
  const isExpected = ({ isPending, date, otherDate }: StoredRow) =>
    isPending ? listsHolds : (otherDate ?? date) >= days.from && (otherDate ?? date) <= days.until;
  const isLost = (row: StoredRow) => accountOfId(row) && !listed.has(row.externalId) && isExpected(row);
  return stored.map((row) => (isLost(row) ? { ...row, externalId: null } : row));
}

/** A sync has no columns to go by, so it may be any account of files whose rows and number do not say otherwise. */
function mayContinue(file: FilePart, account: Candidate): boolean {
  const { identity, imports } = account;
  const labels = [identity, ...imports.flatMap(({ label }) => label ?? [])];
  const hasOtherNumber = file.label !== null && labels.some(isNumber) && !labels.includes(file.label);
  const isOfFiles = imports.length > 0 && imports.every(({ layout }) => layout !== SYNC_LAYOUT);
  return (
    isOfFiles &&
    !hasOtherNumber &&
    !labels.some(isWallet) &&
    agreementOf(file, account).verdict !== "different"
  );
}

/** As for a file, except that two accounts which one connection lists apart are never taken for one. */
export function chooseSyncedAccount<Account extends Candidate>(
  file: FilePart,
  { otherAccountIds }: Feed,
  accounts: Account[],
): Choice<Account> {
  const isSibling = ({ id }: Account) => otherAccountIds.includes(id);
  const choice = chooseAccount(
    file,
    accounts
      .filter((each) => !isSibling(each))
      .map((each) => ({ ...each, rows: withoutLostIds(each.rows, file) })),
  );

  // Several cards' files may have gone into one account, which then holds some of this one's rows.
  const listed = idsOf(file);
  const isChosen = ({ id }: Account) => [choice.account, ...choice.alsoIn].some((each) => each?.id === id);
  const holders = accounts
    .filter((account) => !isChosen(account))
    .map((account) => {
      const known = account.rows.filter((row) => accountOfId(row) && listed.has(row.externalId));
      const ofFiles = isSibling(account) ? account.rows.filter((row) => !accountOfId(row)) : [];
      const { isStrong } = agreementOf(file, { ...account, rows: ofFiles });
      return { ...account, rows: isStrong ? [...known, ...ofFiles] : known };
    });
  const isOpen = (account: Account) =>
    !choice.mayBe.some(({ id }) => id === account.id) && mayContinue(file, account);
  const mayBe = choice.account ? choice.mayBe : [...choice.mayBe, ...accounts.filter(isOpen)];
  return { ...choice, mayBe, alsoIn: [...choice.alsoIn, ...holders.filter(({ rows }) => rows.length > 0)] };
}
