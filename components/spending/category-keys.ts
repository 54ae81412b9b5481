import { fold } from "@/lib/base/text";
import type { UserCategory } from "@/lib/catalog/user-categories";

/** Moving and undoing have j, k and z, and g begins the keys that go to a page. */
const FREE_KEYS = [..."abcdefhilmnopqrstuvwxy1234567890"];

/** A key for as many categories as there are keys: its initial where that is free, or else a later letter of its name. */
export function keysFor(categories: UserCategory[]): Map<UserCategory, string> {
  const free = new Set(FREE_KEYS);
  const keys = new Map<UserCategory, string>();
  const wishes = [(name: string) => [name[0] ?? ""], (name: string) => [...name], () => FREE_KEYS];
  for (const wishesOf of wishes) {
    for (const category of categories.filter((each) => !keys.has(each))) {
      const key = wishesOf(fold(category.name)).find((letter) => free.has(letter));
      if (key && free.delete(key)) keys.set(category, key);
    }
  }
  return keys;
}
