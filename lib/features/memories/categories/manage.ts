import { AppError, notFound } from "@/lib/base/errors";
import { simplify } from "@/lib/base/text";
import { type CategoryKey, survivorOf, type UserCategory } from "@/lib/catalog/user-categories";
import type { CategoryChanges } from "../contract";
import { applyOverridesWhere } from "../store/overrides";
import { changeMemories } from "../store/state";
import { keyFor, listCategories, MOST_CATEGORIES } from "./list";

function checkName(others: UserCategory[], name: string): void {
  const taken = others.find((category) => simplify(category.name) === simplify(name));
  if (taken) throw new AppError("conflict", `There is a category called ${taken.name} already.`);
}

export function addCategory(userId: string, name: string): Promise<UserCategory> {
  return changeMemories(userId, async (tx) => {
    const categories = await listCategories(userId, tx);
    if (categories.length >= MOST_CATEGORIES)
      throw new AppError("too_large", `There can be ${MOST_CATEGORIES} categories at most.`);
    checkName(categories, name);
    const key = keyFor(categories, name);
    await tx.userCategory.create({ data: { userId, key, name } });
    return { key, name, isHidden: false, mergedInto: null };
  });
}

function checkMerge(others: UserCategory[], key: CategoryKey, target: CategoryKey): void {
  if (key === "other")
    throw new AppError("invalid", "Other holds what is not known yet, so it cannot be merged away.");
  if (survivorOf(others, target) === key)
    throw new AppError("invalid", "A category cannot be merged into itself.");
  if (!others.some((category) => category.key === target)) throw notFound("category");
}

export function editCategory(userId: string, id: string, changes: CategoryChanges): Promise<UserCategory> {
  return changeMemories(userId, async (tx) => {
    const categories = await listCategories(userId, tx);
    const category = categories.find((each) => each.key === id);
    if (!category) throw notFound("category");
    const { key } = category;
    const others = categories.filter((each) => each !== category);
    if (changes.name) checkName(others, changes.name);
    if (changes.mergedInto) checkMerge(others, key, changes.mergedInto);
    await tx.userCategory.upsert({
      where: { userId_key: { userId, key } },
      create: { userId, key, ...changes },
      update: changes,
    });
    if (changes.mergedInto !== undefined)
      await applyOverridesWhere(tx, userId, {
        OR: [{ category: survivorOf(categories, key) }, { isMixed: true }],
      });
    return { ...category, ...changes };
  });
}
