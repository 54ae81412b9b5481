import { z } from "zod";
import { type PurchaseItem, plainItem, purchaseItemSchema } from "@/lib/catalog/item";
import { isSameItem } from "./members";

/**
 * What the user changed, by item key. Null removes an item. A key is the name that was read and which of that
 * name it is, as in "Bulb#1", or "+001" for an item that the user added.
 */
export const itemEditsSchema = z.record(z.string(), purchaseItemSchema.partial().nullable());
export type ItemEdits = z.infer<typeof itemEditsSchema>;

export interface KeyedItem extends PurchaseItem {
  key: string;
}

const isAdded = (key: string) => /^\+\d+$/.test(key);

/** Under this key, null removes every item that is read. Lists that were typed in 0.1.0 have it. */
const ALL_READ = "*";

const addedKey = (nth: number) => `+${String(nth).padStart(3, "0")}`;

/** A later reading may word an item differently, or give in full a name that the first cut short. */
const isReworded = (key: string, item: PurchaseItem) => isSameItem(plainItem(key.replace(/#\d+$/, "")), item);

/** The edits of an order's rows as one set. An earlier row's word holds, and every added item is kept. */
export function joinItemEdits(sets: ItemEdits[]): ItemEdits {
  const joined: ItemEdits = {};
  let addedCount = 0;
  for (const edits of sets) {
    for (const key of Object.keys(edits).sort()) {
      const [earlier, edit = null] = [joined[key], edits[key]];
      if (isAdded(key)) joined[addedKey(++addedCount)] = edit;
      else joined[key] = earlier === undefined ? edit : earlier && { ...edit, ...earlier };
    }
  }
  return joined;
}

/** Gives each item its key: one of `known` where that is the same item. */
function withKeys(items: PurchaseItem[], known: string[]): KeyedItem[] {
  const keyed = items.map((item, index) => {
    const nth = items.slice(0, index + 1).filter(({ name }) => name === item.name).length;
    return { ...item, key: `${item.name}#${nth}` };
  });
  const lost = new Set(known.filter((key) => key.includes("#") && !keyed.some((item) => item.key === key)));
  return keyed.map((item) => {
    const key = known.includes(item.key) ? undefined : [...lost].find((each) => isReworded(each, item));
    return key && lost.delete(key) ? { ...item, key } : item;
  });
}

/** The items as read, with the user's edits over them. `storedKeys` keeps the unedited ones' keys steady too. */
export function applyItemEdits(
  read: PurchaseItem[],
  edits: ItemEdits,
  storedKeys: string[] = [],
): KeyedItem[] {
  const keyed = ALL_READ in edits ? [] : withKeys(read, [...Object.keys(edits), ...storedKeys]);
  const added = Object.keys(edits)
    .filter((key) => isAdded(key) && edits[key])
    .sort()
    .map((key) => ({ ...purchaseItemSchema.parse(edits[key]), key }));
  // An item that the user had to add stands for the same one when a later reading finds it.
  const fresh = new Set(keyed.filter(({ key }) => !(key in edits) && !storedKeys.includes(key)));
  const absorbed = added.flatMap((item) => {
    const same = [...fresh].find((other) => isSameItem(item, other));
    return same && fresh.delete(same) ? same : [];
  });
  const kept = keyed.filter((item) => edits[item.key] !== null && !absorbed.includes(item));
  return [...kept.map((item) => ({ ...item, ...edits[item.key] })), ...added];
}

type Shown = KeyedItem & { id: string };
type Typed = PurchaseItem & { id?: string };

/** By id. A client that sends none is understood by name, and then by place. */
function pairUp(shown: Shown[], typed: Typed[]): Map<Typed, Shown> {
  const pairs = new Map<Typed, Shown>();
  const free = new Set(shown);
  const hasIds = typed.some(({ id }) => id);
  const tests: ((item: Typed, other: Shown) => boolean)[] = [
    (item, other) => item.id === other.id,
    (item, other) => item.name === other.name,
    (item, other) => !hasIds && typed.indexOf(item) === shown.indexOf(other),
  ];
  for (const isSame of tests) {
    for (const item of typed.filter((each) => !pairs.has(each))) {
      const other = [...free].find((candidate) => isSame(item, candidate));
      if (other && free.delete(other)) pairs.set(item, other);
    }
  }
  return pairs;
}

/** The edits after the user has typed this list in place of the one shown. Only what differs is kept. */
export function editItems(edits: ItemEdits, shown: Shown[], typed: Typed[]): ItemEdits {
  const pairs = pairUp(shown, typed);
  const kept = new Set(pairs.values());
  const next = { ...edits };
  for (const item of shown) if (!kept.has(item)) next[item.key] = null;
  let addedCount = Object.keys(edits).filter(isAdded).length;
  for (const item of typed) {
    const [before, after] = [pairs.get(item), purchaseItemSchema.parse(item)];
    const changed = purchaseItemSchema.keyof().options.filter((field) => after[field] !== before?.[field]);
    const key = before?.key ?? addedKey(++addedCount);
    if (changed.length > 0)
      next[key] = { ...edits[key], ...Object.fromEntries(changed.map((field) => [field, after[field]])) };
  }
  return next;
}
