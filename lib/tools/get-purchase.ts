import { z } from "zod";
import { getPurchaseDates } from "@/lib/features/alerts";
import { getMemory } from "@/lib/features/memories";
import { defineTool, memoriesLink } from "./tool";

const MOST_ITEMS = 50;

export const getPurchase = defineTool({
  name: "get_purchase",
  description:
    "One purchase by its id: its items with size, colour, return and warranty dates, and its source.",
  input: z.strictObject({ id: z.string().max(100) }),
  untrusted: ["description", "merchant", "name", "size", "color", "variant", "notes", "source"],
  async run({ id: userId }, { id: memoryId }) {
    const memory = await getMemory({ userId, memoryId });
    const { id, date, description, merchant, amount, currency, shares, tags, note, receipt, purchaseId } =
      memory;
    const dates = purchaseId ? (await getPurchaseDates({ userId, purchaseId })).items : [];
    const items = receipt?.items ?? [];
    return {
      ...{ id, date, description, merchant, amount, currency, shares, tags, note },
      link: memoriesLink({ memory: id }),
      items: items.slice(0, MOST_ITEMS).map((item, index) => {
        const { returnBy, warrantyUntil, returnedOn } = dates[index] ?? {};
        return { ...item, returnBy, warrantyUntil, returnedOn };
      }),
      itemCount: items.length,
      source: {
        sender: receipt?.sender,
        subject: receipt?.subject,
        orderId: receipt?.orderId,
        bankText: memory.descriptor,
        account: memory.account?.name,
      },
    };
  },
});
