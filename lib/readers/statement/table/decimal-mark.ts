import { type DecimalMark, decimalMarkOf, needsDecimalMark } from "@/lib/base/figures";
import { decimalsOf } from "@/lib/base/money";
import { parseAmount } from "../amounts";
import { cellAt } from "./column";
import type { Entry } from "./entries";
import type { Layout } from "./layout";
import type { Locale } from "./locale";

const BOTH: DecimalMark[] = ["point", "comma"];

/** The table's one decimal mark, or both where an amount such as 1.234 could be read either way. */
export function decimalMarks(entries: Entry[], layout: Layout, locale: Locale, answer?: DecimalMark) {
  const amounts = entries.flatMap((entry) =>
    [entry.amount, parseAmount(cellAt(entry, layout.balance)) ?? []].flat(),
  );
  const proven = BOTH.filter((mark) => amounts.some((amount) => decimalMarkOf(amount.figure) === mark));
  if (proven.length === 1) return proven;
  if (answer) return [answer];

  const doubtful = entries.filter(({ amount }) => needsDecimalMark(amount.figure));
  if (doubtful.length === 0) return BOTH.slice(0, 1);
  const written = BOTH.filter((mark) =>
    doubtful.some(({ amount }) => amount.figure.includes(mark === "point" ? "." : ",")),
  );
  if (proven.length > 1 || written.length > 1) return BOTH;

  const decimals = [...locale.currencies].map(decimalsOf);
  if (decimals.includes(3)) return written;
  const groupsThousands =
    decimals.includes(0) ||
    (written[0] === "comma" ? locale.language !== "other" : locale.language === "other");
  return groupsThousands ? BOTH.filter((mark) => !written.includes(mark)) : BOTH;
}
