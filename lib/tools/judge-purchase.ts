import { z } from "zod";
import { judge } from "@/lib/features/checkout";
import { analyzeRequestSchema } from "@/lib/features/checkout/contract";
import { defineTool } from "./tool";

/** Somebody who asks first is neither rushing nor known to be calm. */
const UNHURRIED = 0.3;

export const judgePurchase = defineTool({
  name: "judge_purchase",
  description:
    "What the user's goals, budget and past purchases say about buying something. Records nothing.",
  input: z.strictObject({
    product: z.string().min(1).max(500),
    price: z.number().min(0).max(1e9).describe("In the user's currency"),
    shop: z.string().max(200).optional(),
  }),
  untrusted: ["headline", "text"],
  async run(user, { product, price, shop = "" }) {
    const request = analyzeRequestSchema.parse({
      product,
      cost: price,
      website: shop,
      p_impulse_fast: UNHURRIED,
    });
    const { action, headline, evidence } = await judge(user.id, request);
    const facts = evidence.filter(({ kind }) => kind !== "membership");
    return {
      wouldPause: action !== "NONE",
      headline,
      facts: facts.map(({ text, link, isGuess }) => ({ text, link, isGuess })),
    };
  },
});
