"use client";

import { createContext, type ReactNode, use } from "react";
import { nameOfCategory, type UserCategory } from "@/lib/catalog/user-categories";

const CategoriesContext = createContext<UserCategory[]>([]);

export function CategoriesProvider({
  categories,
  children,
}: {
  categories: UserCategory[];
  children: ReactNode;
}) {
  return <CategoriesContext value={categories}>{children}</CategoriesContext>;
}

export function useCategories() {
  const all = use(CategoriesContext);
  return {
    all,
    offered: all.filter(({ isHidden, mergedInto }) => !isHidden && !mergedInto),
    nameOf: (key: string) => nameOfCategory(all, key),
  };
}
