// What a content script may ask of the service worker. Content scripts import only the types.
import { z } from "zod";
import { type Analysis, analyzeRequestSchema, outcomeSchema } from "@/lib/features/checkout/contract";

const passSchema = z.object({
  name: z.string(),
  price: z.number(),
  quantity: z.number(),
  /** It stands for a whole order whose lines could not be read. */
  isUnnamed: z.boolean(),
  /** It was weighed as part of a cart, or the user chose to buy it anyway. */
  isSettled: z.boolean(),
});
/** Something that was let through, and is not asked about again. */
export type Pass = z.infer<typeof passSchema>;

export const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("state"), referrer: z.string() }),
  z.object({
    type: z.literal("analyse"),
    purchase: analyzeRequestSchema.pick({
      product: true,
      cost: true,
      currency: true,
      items: true,
      url: true,
    }),
    behaviour: z.object({
      secondsOnPage: z.number(),
      screensScrolled: z.number(),
      clicks: z.number(),
      isUrgent: z.boolean(),
    }),
    /** The epoch time at which the click goes through, answered or not. */
    deadline: z.number(),
  }),
  z.object({ type: z.literal("pass"), passes: z.array(passSchema) }),
  z.object({ type: z.literal("outcome"), decisionId: z.string(), outcome: outcomeSchema }),
  z.object({ type: z.literal("card") }),
  z.object({ type: z.literal("number") }),
]);
export type Message = z.infer<typeof messageSchema>;

/** A site where the extension is off gets null in its place. */
export interface SiteState {
  passes: Pass[];
}

/** A card without its number, which reaches the page's process only after a click. */
export interface CardOffer {
  programName: string;
  tier: string | null;
  lastDigits: string;
}

export interface Replies {
  state: SiteState;
  analyse: Analysis;
  pass: null;
  outcome: null;
  card: CardOffer;
  number: string;
}
