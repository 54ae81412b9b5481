import { squash } from "@/lib/base/text";
import { significantWords } from "@/lib/catalog/merchants/words";
import type { Charge, Receipt } from "./types";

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

export const holdsOrderId = ({ descriptor, reference: text }: Charge, { reference }: Receipt): boolean =>
  reference !== null && (/\d{3}/.test(reference) ? (text ?? "") : squash(descriptor)).includes(reference);

export const sharesOrder = (a: Receipt | null, b: Receipt | null): boolean =>
  Boolean(a?.orderId) && a?.orderId === b?.orderId;

export const sharesItem = (a: Receipt | null, b: Receipt | null): boolean =>
  a !== null && b !== null && a.items.some(({ name }) => b.items.some((item) => item.name === name));
