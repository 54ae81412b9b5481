import { isSamePerson } from "../own-account";
import type { BankRow } from "../statement";
import { joinDistinct, payeeAndNote } from "../text";
import { cellAt, cellsAt } from "./column";
import { isNegative } from "./directions";
import type { Entry } from "./entries";
import type { Layout } from "./layout";

/** Of a From and a To column, the holder is the name that comes up most. */
export function holderOf({ payer, payees }: Layout): string | null {
  const counts = new Map<string, number>();
  for (const name of payer ? [payer, ...payees].flatMap(({ values }) => values) : []) {
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]);
  return first && first[1] > (second?.[1] ?? 0) ? first[0] : null;
}

/** The payee is the payer, or the holder whom the title names. */
export function isToSelf(entry: Entry, layout: Layout): boolean {
  const payer = cellAt(entry, layout.payer);
  // Money in is always to the holder, so it takes a payer of the same name.
  const own = payer || (isNegative(entry) ? layout.statedHolder : null);
  return Boolean(own) && cellsAt(entry, layout.payees).some((payee) => isSamePerson(payee, own));
}

/** Stored rows are found again by their description, so how it is put together must not change. */
export function wordsOfRow(
  entry: Entry,
  layout: Layout,
  holder: string | null,
): Pick<BankRow, "description" | "payee" | "note"> {
  const [payer, payee = ""] = [cellAt(entry, layout.payer), ...cellsAt(entry, layout.payees)];
  const parties = (isNegative(entry) ? [payee, payer] : [payer, payee]).filter(
    (name) => name && name !== holder,
  );
  const memo = cellsAt(entry, layout.memos).find((text) => text !== holder);
  const described = cellsAt(entry, layout.descriptions);
  // Between people, the note is all that says what the money was for.
  const notes = described.length > 0 ? described : [layout.payer && memo];
  // A request for money is "from" the one who is paid.
  const isRequest = layout.wallet !== undefined && entry.labels.includes("Charge");
  const written = cellsAt(
    entry,
    layout.memos.filter(({ role }) => role === "memo"),
  );
  return {
    description: joinDistinct([parties[0], ...notes]) || (memo ?? entry.labels[0] ?? ""),
    ...payeeAndNote(parties.at(isRequest ? -1 : 0), joinDistinct(described) || written[0]),
  };
}
