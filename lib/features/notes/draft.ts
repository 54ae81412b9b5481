import { z } from "zod";
import { amountSchema, nameSchema, type Reading, readingOf } from "@/lib/catalog/rules/reading";

/** The answers to the first-run form. */
export const draftSchema = z.object({
  limits: z
    .array(z.object({ label: nameSchema, amount: amountSchema }))
    .max(30)
    .default([]),
  goal: z.object({ name: nameSchema, amount: amountSchema.optional() }).optional(),
  waitOver: amountSchema.optional(),
  income: amountSchema.optional(),
  checking: amountSchema.optional(),
  triggers: z.array(nameSchema).max(10).default([]),
});

export type Draft = z.infer<typeof draftSchema>;

/** The rules that the answers state, apart from the triggers, which are lines already. */
export function readingsOfDraft(
  { limits, goal, waitOver, income, checking }: Draft,
  currency: string,
): Reading[] {
  const answers: (Omit<Parameters<typeof readingOf>[0], "currency"> | undefined | "")[] = [
    ...limits.map(({ label, amount }) => ({ kind: "limit" as const, name: label, amount })),
    goal && { kind: "goal", aim: "save", ...goal },
    waitOver && { kind: "wait", amount: waitOver },
    income && { kind: "income", name: "Take-home pay", amount: income },
    checking && { kind: "balance", account: "cash", name: "Checking", amount: checking },
  ];
  return answers.flatMap((fields) => (fields ? readingOf({ ...fields, currency }) : []));
}
