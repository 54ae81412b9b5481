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
  childcare: "Childcare",
  pets: "Pets",
  gifts: "Gifts and giving",
  transport: "Transport",
  travel: "Travel",
  housing: "Rent and mortgage",
  bills: "Bills",
  insurance: "Insurance",
  loans: "Loans",
  taxes: "Taxes",
  fees: "Fees",
  cash: "Cash",
  shopping: "Shopping",
  other: "Other",
} as const;

export type Category = keyof typeof CATEGORY_LABELS;

export const CATEGORIES = Object.keys(CATEGORY_LABELS) as Category[];

export const categorySchema = z.enum(CATEGORIES);

/** Owed on a schedule, and not bought at a till. */
export const BILLED_CATEGORIES: Category[] = ["bills", "insurance", "loans", "taxes", "childcare"];

export const isBilled = (category: Category | null | undefined): boolean =>
  BILLED_CATEGORIES.some((billed) => billed === category);
