import { findAmounts } from "@/lib/base/amounts";
import { fold } from "@/lib/base/text";
import { asBuyControl, isCommitment } from "./buy-controls";
import { QUANTITY_LABEL } from "./counters";
import { lineage, type Run, runsOf } from "./dom";
import type { Page } from "./page";
import { LINE_CONTROL } from "./vocabulary";

const MAX_NAME_LENGTH = 300;
const HAS_WORD = /\p{L}{3}|[\p{sc=Han}\p{sc=Hangul}]{2}/u;
const NAMED = /^h\d?\b|title|name/;
const QUANTITY_MARK = /^\d{1,3} ?[x×] | × ?\d{1,3}$/;

/** A link that says "Book" or "Reserve 2019" may well be a product's name. */
function buys(element: Element): boolean {
  const control = asBuyControl(element);
  return control !== null && !isCommitment(control);
}

/** The text before a price on the same line, as in "Desk lamp: $40". */
function withoutPrice(run: Run): Run {
  const [amount] = findAmounts(run.text);
  return amount ? { ...run, text: run.text.slice(0, amount.start).replace(/[ :–—@(-]{1,6}$/, "") } : run;
}

/** The product's name in a small box, such as a cart's row or a tile in a list. */
export function nameInBox(box: Element, { looks }: Page): Run | undefined {
  const around = ({ element }: Run) => lineage(element).slice(0, Math.max(1, lineage(element).indexOf(box)));
  const runs = runsOf(box)
    .filter(({ text }) => text.length <= MAX_NAME_LENGTH)
    .map(withoutPrice)
    .map((run) => ({ ...run, text: run.text.replace(QUANTITY_MARK, "") }))
    .filter(
      ({ text }) => HAS_WORD.test(text) && !LINE_CONTROL.test(fold(text)) && !QUANTITY_LABEL.test(fold(text)),
    )
    .filter((run) => !around(run).some((each) => each.localName === "button" || buys(each)))
    .filter((run) => !looks.isHidden(run.element));
  return (
    runs.find((run) => around(run).some((each) => NAMED.test(looks.names(each)))) ??
    runs.find((run) => around(run).some((each) => each.localName === "a")) ??
    runs[0]
  );
}
