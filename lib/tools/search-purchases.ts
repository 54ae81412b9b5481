import { z } from "zod";
import { listMemories } from "@/lib/features/memories";
import { defineTool, filtersInput, memoriesLink, toFilters } from "./tool";

export const searchPurchases = defineTool({
  name: "search_purchases",
  description: "Find purchases and refunds, newest first. A refund's amount is negative.",
  input: filtersInput.extend({
    limit: z.int().min(1).max(50).optional(),
    cursor: z.string().max(300).optional().describe("`next` of the page before"),
  }),
  untrusted: ["description", "merchant"],
  async run(user, { limit = 10, cursor, ...asked }) {
    const { items, next } = await listMemories({
      userId: user.id,
      limit,
      cursor: cursor || undefined,
      ...(await toFilters(user, asked)),
    });
    return {
      items: items.map(
        ({ id, date, description, merchant, amount, currency, category, shares, foundByMeaning }) => ({
          ...{ id, date, description, merchant, amount, currency, category },
          ...(shares.length > 1 && { shares }),
          ...(foundByMeaning && { isOnlySimilar: true }),
          link: memoriesLink({ memory: id }),
        }),
      ),
      next,
    };
  },
});
