import type { PurchaseItem } from "@/lib/catalog/item";
import { cellsOf } from "./text/lines";

const CUT_SHORT = /\s?(?:\.{3}|…)$/;
const MAX_NAME_LENGTH = 300;

/** HTML often cuts a long name short where the text part has all of it. */
export function completeNames(items: PurchaseItem[], alternativeLines: string[]): PurchaseItem[] {
  return items.map((item) => {
    const start = item.name.replace(CUT_SHORT, "");
    const line = start === item.name ? undefined : alternativeLines.find((text) => text.includes(start));
    const [name] = line && start ? cellsOf(line.slice(line.indexOf(start))) : [];
    return name && name.length <= MAX_NAME_LENGTH ? { ...item, name } : item;
  });
}
