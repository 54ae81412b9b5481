import { groupBy, sumOf } from "@/lib/base/collections";
import { simplify } from "@/lib/base/text";
import { categoryOfFileCategory } from "@/lib/catalog/merchants";
import type { CategoryKey } from "@/lib/catalog/user-categories";
import type { Annotations } from "@/lib/features/bank";
import type { Tx } from "@/lib/platform/db";
import { LONGEST_CATEGORY_NAME, LONGEST_TAG, NONE } from "../contract";
import type { Imported } from "../shown/imported";
import { keyFor, listCategories, MOST_CATEGORIES } from "./list";

const cut = (text: string, length: number) => text.slice(0, length).toWellFormed().trim();

/** A name may be nothing but an emoji. */
const aliasOf = (name: string) => simplify(name) || name;

/** Our key for each of an app's categories. One that we lack is made, while there is room. */
async function keysOf(tx: Tx, userId: string, names: Set<string>): Promise<Map<string | null, CategoryKey>> {
  const keys = new Map<string | null, CategoryKey>();
  if (names.size === 0) return keys;
  const categories = await listCategories(userId, tx);
  const stored = await tx.userCategory.findMany({ where: { userId }, select: { key: true, aliases: true } });
  for (const written of names) {
    const [name, alias] = [cut(written, LONGEST_CATEGORY_NAME), aliasOf(written)];
    const knownAs = stored.find(({ aliases }) => aliases.includes(alias))?.key;
    const found = categories.find((each) =>
      knownAs ? each.key === knownAs : aliasOf(each.name) === aliasOf(name),
    );
    const agreed = categoryOfFileCategory(written);
    if (agreed && (!found || found.key === agreed)) {
      keys.set(written, agreed);
      continue;
    }
    if (!found && categories.length >= MOST_CATEGORIES) continue;
    const key = found?.key ?? keyFor(categories, name);
    keys.set(written, key);
    if (knownAs) continue;
    await tx.userCategory.upsert({
      where: { userId_key: { userId, key } },
      create: { userId, key, name: found ? null : name, aliases: [alias] },
      update: { aliases: { push: alias } },
    });
    stored.push({ key, aliases: [alias] });
    if (!found) categories.push({ key, name, isHidden: false, mergedInto: null });
  }
  return keys;
}

function toImported({ shares, note, tags }: Annotations, keys: Map<string | null, CategoryKey>): Imported {
  return {
    shares: [
      ...groupBy(
        shares.filter(({ isTransfer }) => !isTransfer),
        ({ category }) => keys.get(category) ?? null,
      ),
    ]
      .map(([key, own]): Imported["shares"][number] => [key, sumOf(own.map(({ weight }) => weight))])
      .sort(([, a], [, b]) => b - a),
    note,
    tags: tags.map((tag) => cut(tag.toLowerCase(), LONGEST_TAG)).filter((tag) => tag && tag !== NONE),
  };
}

/** Gives each row its annotations in our terms. */
export async function withImported<Row extends { annotations?: Annotations }>(
  tx: Tx,
  userId: string,
  rows: Row[],
) {
  const shares = rows.flatMap(({ annotations }) => annotations?.shares ?? []);
  const keys = await keysOf(tx, userId, new Set(shares.flatMap(({ category }) => category ?? [])));
  return rows.map(({ annotations, ...row }) => ({
    ...row,
    imported: annotations ? toImported(annotations, keys) : null,
  }));
}
