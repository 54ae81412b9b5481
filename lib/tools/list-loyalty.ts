import { z } from "zod";
import { listCards } from "@/lib/features/loyalty";
import { defineTool } from "./tool";

export const listLoyalty = defineTool({
  name: "list_loyalty_programs",
  description: "Loyalty programs, with tier, balance, expiry and the end of each number.",
  input: z.strictObject({}),
  untrusted: ["tier", "credits"],
  async run(user) {
    const cards = (await listCards(user.id)).filter(({ status }) => status === "confirmed");
    return {
      link: "/cards",
      items: cards.map(({ id, kind, programName, tier, expiresOn, membershipNumber, ...points }) => {
        const { balance, balanceUnit, balanceDate, pointsExpireOn, pointsExpirySource, credits } = points;
        return {
          ...{ id, kind, programName, tier, expiresOn, pointsExpireOn, pointsExpirySource },
          ...(balance !== null && { balance, balanceUnit, balanceDate }),
          ...(credits.length > 0 && { credits }),
          numberEndsIn: membershipNumber.slice(-Math.min(4, Math.floor(membershipNumber.length / 2))),
        };
      }),
    };
  },
});
