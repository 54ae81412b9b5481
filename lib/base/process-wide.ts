/**
 * One value for the whole process. A module-level variable would not do: the server and Next's bundle
 * each hold their own copy of every module in lib.
 */
export function processWide<T>(name: string, create: () => T): T {
  const holder = globalThis as Record<symbol, T | undefined>;
  const key = Symbol.for(`keepsake.${name}`);
  holder[key] ??= create();
  return holder[key];
}
