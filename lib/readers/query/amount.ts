import { currencyBeside, findFigures } from "@/lib/base/amounts";

const FIGURE_AND_SIGNS = /^[-−]?(\D{0,4}?)[-−]? ?(\d[\d., ]*?) ?([^\d., ]\D{0,3})?$/;

/** In mills, when a search is for nothing but an amount: "762.95", "$1,100" or "12,50 €", but not "PS5". */
export function soleAmountIn(text: string): number | null {
  const [, before, figure = "", after] = FIGURE_AND_SIGNS.exec(text.trim()) ?? [];
  const isMoney = [before, after].every(
    (sign) =>
      !sign || currencyBeside(sign.length === 3 ? sign.toUpperCase() : sign, /[.,]\d\d$/.test(figure)),
  );
  const [mills = null, another] = isMoney ? findFigures(figure) : [];
  return another === undefined ? mills : null;
}
