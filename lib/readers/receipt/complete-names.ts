import type { PurchaseItem } from "@/lib/catalog/item";
import type { OpenedDocument } from "@/lib/readers/document/open-document";
import { cellsOf } from "./text/lines";

const CUT_SHORT = /\s?(?:\.{3}|…)$/;
const MAX_NAME_LENGTH = 300;

const isCutAfter = (start: string, text: string) =>
  text.includes(start) && /^\s?(?:\.{3}|…)/.test(text.slice(text.indexOf(start) + start.length));

/** HTML often cuts a long name short where the text part has all of it. */
export function completeNames(
  items: PurchaseItem[],
  { lines, alternativeLines }: OpenedDocument,
): PurchaseItem[] {
  return items.map((item) => {
    const start = item.name.replace(CUT_SHORT, "");
    // A model may leave the dots out.
    const isCut = start !== item.name || lines.some((text) => isCutAfter(start, text));
    const line = isCut ? alternativeLines.find((text) => text.includes(start)) : undefined;
    const [name] = line && start ? cellsOf(line.slice(line.indexOf(start))) : [];
    return name && name.length <= MAX_NAME_LENGTH ? { ...item, name } : item;
  });
}
