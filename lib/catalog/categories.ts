import { z } from "zod";

export const CATEGORY_LABELS = {
  groceries: "Groceries",
  dining: "Dining",
  coffee: "Coffee",
  alcohol: "Alcohol",
  household: "Household",
  home: "Home and garden",
  electronics: "Electronics",
  clothing: "Clothing",
  beauty: "Beauty",
  health: "Health",
  fitness: "Sport and fitness",
  books: "Books",
  education: "Education",
  entertainment: "Entertainment",
  hobbies: "Hobbies",
  gambling: "Gambling",
  subscriptions: "Subscriptions",
  kids: "Kids",
  pets: "Pets",
  gifts: "Gifts and giving",
  transport: "Transport",
  travel: "Travel",
  housing: "Rent and mortgage",
  bills: "Bills",
  fees: "Fees",
  cash: "Cash",
  shopping: "Shopping",
  other: "Other",
} as const;

export type Category = keyof typeof CATEGORY_LABELS;

export const CATEGORIES = Object.keys(CATEGORY_LABELS) as Category[];

export const categorySchema = z.enum(CATEGORIES);
