import { z } from "zod";
import { listCards } from "@/lib/features/loyalty";
import { defineTool } from "./tool";

export const listLoyalty = defineTool({
  name: "list_loyalty_programs",
  description: "Loyalty programs, with tier and the end of each number.",
  input: z.strictObject({}),
  untrusted: ["tier"],
  async run(user) {
    const cards = (await listCards(user.id)).filter(({ status }) => status === "confirmed");
    return {
      link: "/cards",
      items: cards.map(({ id, programName, tier, expiresOn, membershipNumber }) => ({
        ...{ id, programName, tier, expiresOn },
        numberEndsIn: membershipNumber.slice(-Math.min(4, Math.floor(membershipNumber.length / 2))),
      })),
    };
  },
});
