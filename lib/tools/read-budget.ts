import { z } from "zod";
import { dayIn } from "@/lib/base/dates";
import { type Money, toDecimal } from "@/lib/base/money";
import { budgetStatus } from "@/lib/features/spending";
import { defineTool } from "./tool";

const decimal = ({ minor, currency }: Money) => toDecimal(minor, currency);

export const readBudget = defineTool({
  name: "read_budget",
  description: "Each limit, with what is spent and left of it now.",
  input: z.strictObject({}),
  untrusted: [],
  async run(user) {
    const statuses = await budgetStatus({ userId: user.id, day: dayIn(user.timeZone) });
    return {
      link: "/spending/budgets",
      limits: statuses.map(({ limit, from, to, spent, left }) => ({
        ...{ name: limit.label, from, to, currency: spent.currency },
        ...{ limit: decimal(limit.amount), spent: decimal(spent), left: decimal(left) },
      })),
    };
  },
});
