import { z } from "zod";
import { dayIn } from "@/lib/base/dates";
import { type Money, toDecimal } from "@/lib/base/money";
import { budgetStatus, findGaps } from "@/lib/features/spending";
import { warningOf } from "./gaps";
import { defineTool } from "./tool";

const decimal = ({ minor, currency }: Money) => toDecimal(minor, currency);

export const readBudget = defineTool({
  name: "read_budget",
  description: "Each limit, with what is spent and left of it now.",
  input: z.strictObject({}),
  untrusted: [],
  async run(user) {
    const statuses = await budgetStatus({ userId: user.id, day: dayIn(user.timeZone) });
    const [first] = statuses.map(({ from }) => from).sort();
    return {
      link: "/spending/budgets",
      incomplete: first !== undefined && warningOf(await findGaps(user, { from: first })),
      limits: statuses.map(({ limit, from, to, carried, spent, left }) => ({
        ...{ name: limit.label, from, to, currency: spent.currency },
        ...{ limit: decimal(limit.amount), spent: decimal(spent), left: decimal(left) },
        ...(carried.minor !== 0 && { rolledOver: decimal(carried) }),
      })),
    };
  },
});
