import { simplify } from "@/lib/base/text";
import { exactly } from "@/lib/base/word-list";
import type { BankRow } from "../statement";
import { asMerchantCode } from "../text";
import { type Column, cellAt, filled, mostly } from "./column";
import type { GridRow } from "./grid";

/** The columns that say what kind of thing a row paid for. */
export interface CategoryColumns {
  /** The narrowest first. */
  categories: Column[];
  merchantCode?: Column;
}

const A_CATEGORY = "(categor(y|ie|ia)|kategor(ie|i|ia)|категория|カテゴリー?|分类)";
const FROM_NARROW_TO_BROAD = [
  `(sub|sous|sotto|unter|under|pod) ?${A_CATEGORY}, 中項目`,
  `(merchant |transaction |spending |expense |交易)?${A_CATEGORY}( name)?, (mcc|sic) description`,
  `(master|main|parent|haupt) ?${A_CATEGORY}, category group, 大項目`,
].map(exactly);
const NAMES_CODE = exactly(
  "(mcc|sic|mcc sic|sic mcc)( ?code)?, merchant category( code)?( mcc)?, (код|codigo) mcc",
);
const NO_CATEGORY = exactly(
  "uncategori[sz]ed, no category, none, unknown, ohne kategorie, sin categoria, a categoriser",
);
/** QIF names the other account of a transfer so. */
const AN_ACCOUNT = /^\[.*\]/;

/** Some banks head "Debit" and "Credit" so. */
const holdsCategories = (column: Column) =>
  mostly(column, (value) => /\p{L}/u.test(value)) &&
  !filled(column).every((value) => /^(?:debit|credit)$/i.test(value));

export function findCategoryColumns(columns: Column[]): CategoryColumns {
  const headed = (names: RegExp) => columns.filter(({ heading }) => names.test(simplify(heading)));
  return {
    categories: FROM_NARROW_TO_BROAD.flatMap((names) => headed(names).find(holdsCategories) ?? []),
    merchantCode: headed(NAMES_CODE).find((column) => mostly(column, asMerchantCode)),
  };
}

export function categoryOf(
  row: GridRow,
  columns: CategoryColumns,
): Pick<BankRow, "category" | "categoryGroup" | "merchantCode"> {
  const [category, ...broader] = columns.categories
    .map((column) => cellAt(row, column))
    .filter((name) => name && !AN_ACCOUNT.test(name) && !NO_CATEGORY.test(simplify(name)));
  const categoryGroup = broader.at(-1);
  const merchantCode = asMerchantCode(cellAt(row, columns.merchantCode));
  return {
    ...(category && { category }),
    ...(categoryGroup && { categoryGroup }),
    ...(merchantCode && { merchantCode }),
  };
}
