import { z } from "zod";
import { findCardForSite } from "@/lib/features/loyalty";
import { membershipSchema } from "@/lib/features/loyalty/contract";
import { route } from "@/lib/platform/http/route";

/** An extension's token sees the card, and nothing of the mail behind it. */
const siteCardSchema = membershipSchema.pick({
  hotelBrand: true,
  programName: true,
  membershipNumber: true,
  tier: true,
});

export const GET = route(
  {
    summary: "The card to use on a program's own site",
    access: "extension",
    query: z.object({ host: z.string().max(2000) }),
    response: z.object({ card: siteCardSchema.nullable() }),
  },
  async ({ userId, query }) => ({
    card: siteCardSchema.nullable().parse(await findCardForSite({ userId, website: query.host })),
  }),
);
