import { z } from "zod";
import { formatMoney, toMinor } from "@/lib/base/money";
import type { NoteName } from "@/lib/catalog/rules/names";

const HAS_PLAIN_SIGN = /^[$€£¥₹]/;

const amountSchema = z.string().regex(/^\d{1,9}(?:\.\d{1,2})?$/, "Expected an amount, such as 150 or 49.99");
const phraseSchema = z
  .string()
  .trim()
  .min(1)
  .max(120)
  .regex(/^\P{Cc}*$/u, "Expected one line of text");

/** The answers to the first-run form. */
export const draftSchema = z.object({
  limits: z
    .array(z.object({ label: phraseSchema, amount: amountSchema }))
    .max(30)
    .default([]),
  goal: z.object({ name: phraseSchema, amount: amountSchema.optional() }).optional(),
  waitOver: amountSchema.optional(),
  income: amountSchema.optional(),
  checking: amountSchema.optional(),
  triggers: z.array(phraseSchema).max(10).default([]),
});

export type Draft = z.infer<typeof draftSchema>;

interface DraftSection {
  note: NoteName;
  heading: string;
  lines: string[];
}

/** The answers as ordinary lines, under the starters' headings. */
export function draftSections(
  { limits, goal, waitOver, income, checking, triggers }: Draft,
  currency: string,
): DraftSection[] {
  const money = (amount: string) => {
    const formatted = formatMoney({ minor: toMinor(amount, currency), currency }, { trim: true });
    return HAS_PLAIN_SIGN.test(formatted) ? formatted : `${amount} ${currency}`;
  };
  const section = (note: NoteName, heading: string, lines: (string | undefined)[]): DraftSection => ({
    note,
    heading,
    lines: lines.filter(Boolean).map((line) => `- ${line}`),
  });
  return [
    section(
      "Budget.md",
      "Limits",
      limits.map(({ label, amount }) => `${label}: ${money(amount)} a month`),
    ),
    section("Goals.md", "Saving for", [goal?.amount ? `${goal.name}: ${money(goal.amount)}` : goal?.name]),
    section("Goals.md", "Rules", [waitOver && `Sleep on anything over ${money(waitOver)}`]),
    section("State.md", "Income", [income && `Take-home pay: ${money(income)} a month`]),
    section("State.md", "Accounts", [checking && `Checking: ${money(checking)}`]),
    section("Behavior.md", "Triggers", triggers),
  ].filter(({ lines }) => lines.length > 0);
}
