// What a content script may ask of the service worker. Content scripts import only the types.
import { z } from "zod";
import type { Analysis } from "@/lib/features/checkout/contract";
import type { Purchase } from "./passes/purchase";
import type { Shop } from "./passes/shops";

const purchaseSchema = z.object({
  step: z.enum(["add", "buy", "checkout", "order"]),
  commitment: z.string().nullable(),
  product: z.string(),
  cost: z.number(),
  currency: z.string().nullable(),
  lines: z.array(
    z.object({
      name: z.string().nullable(),
      price: z.number(),
      quantity: z.number(),
      url: z.string().nullable(),
      isPassed: z.boolean(),
    }),
  ),
}) satisfies z.ZodType<Purchase>;

const questionSchema = z.object({
  purchase: purchaseSchema,
  behaviour: z.object({
    secondsOnPage: z.number(),
    screensScrolled: z.number(),
    clicks: z.number(),
    isUrgent: z.boolean(),
  }),
});
export type Question = z.infer<typeof questionSchema>;

export const messageSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("state"),
    /** Set when the page has just opened. */
    referrer: z.string().optional(),
  }),
  questionSchema.extend({ type: z.literal("prepare") }),
  questionSchema.extend({
    type: z.literal("analyse"),
    /** The epoch time at which the click goes through, answered or not. */
    deadline: z.number(),
  }),
  z.object({
    type: z.literal("went-through"),
    purchase: purchaseSchema,
    verdict: z.object({ decisionId: z.string(), wasPaused: z.boolean() }).nullable(),
  }),
  z.object({
    type: z.literal("held-back"),
    decisionId: z.string(),
    outcome: z.enum(["skipped", "parked"]),
    lines: z.array(z.int()),
  }),
  z.object({ type: z.literal("card") }),
  z.object({ type: z.literal("number") }),
]);
export type Message = z.infer<typeof messageSchema>;

/** A site where the extension is off gets null in its place. */
export interface SiteState {
  site: string;
  /** This site's shop, and any that it takes payment for. */
  shops: Shop[];
  hasModel: boolean;
  /** Keepsake's address, for the links in a pause. */
  home: string;
}

/** A card without its number, which reaches the page's process only after a click. */
export interface CardOffer {
  programName: string;
  tier: string | null;
  lastDigits: string;
}

export interface Replies {
  state: SiteState;
  prepare: null;
  analyse: Analysis;
  "went-through": null;
  "held-back": null;
  card: CardOffer;
  number: string;
}
