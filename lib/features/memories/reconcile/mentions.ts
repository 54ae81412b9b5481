import { nameWords, significantWords } from "@/lib/catalog/merchants/words";
import type { Receipt } from "./types";

const SHORTEST_NAME = 4;

/** A stay or a subscription is named by the first lines. Further down, a name is only a product's. */
const NAMING_ITEMS = 3;

/** Whether the receipt holds this name, as a booking site's holds the hotel's. */
export function mentions({ names, items }: Receipt, name: string, itemCount = NAMING_ITEMS): boolean {
  const wanted = significantWords(name).join(" ");
  if (wanted.length < SHORTEST_NAME) return false;
  return [...names, ...items.slice(0, itemCount).map((item) => item.name)].some((text) =>
    ` ${significantWords(text).join(" ")} `.includes(` ${wanted} `),
  );
}

const SHORTEST_ORDER_ID = 6;

export function holdsOrderId(descriptor: string, { orderId }: Receipt): boolean {
  const id = nameWords(orderId ?? "").join("");
  return id.length >= SHORTEST_ORDER_ID && nameWords(descriptor).join("").includes(id);
}

export const sharesOrder = (a: Receipt | null, b: Receipt | null): boolean =>
  Boolean(a?.orderId) && a?.orderId === b?.orderId;

export const sharesItem = (a: Receipt | null, b: Receipt | null): boolean =>
  a !== null && b !== null && a.items.some(({ name }) => b.items.some((item) => item.name === name));
