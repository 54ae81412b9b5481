import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { currencySchema, decimalSchema } from "@/lib/base/money";

export { clip } from "./evidence/wording";

const MAX_COST = 999_999_999_999;
const MAX_TITLE_LENGTH = 500;
const MAX_ADDRESS_LENGTH = 2000;
const MAX_DEADLINE_MS = 300_000;
const MAX_CART_LINES = 200;

/** A day and an hour: long enough for an urge to fade, and it ends at a different hour. */
export const PARK_HOURS = 25;

/** A shop's text is clipped, not refused: a long title must never break a checkout. */
const shopText = (maxLength: number) =>
  z.string().overwrite((text) =>
    text
      .slice(0, maxLength)
      .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
      .trim(),
  );

const costSchema = z.number().min(0).max(MAX_COST);
const scoreSchema = z.number().min(0).max(1);

const cartLineSchema = z.object({
  name: shopText(MAX_TITLE_LENGTH),
  price: costSchema.nullish().describe("The price of one"),
  quantity: z.number().positive().max(100_000).nullish(),
});

export const analyzeRequestSchema = z.object({
  p_impulse_fast: scoreSchema.describe("The client's behavioural score"),
  product: shopText(MAX_TITLE_LENGTH),
  cost: costSchema,
  website: shopText(MAX_ADDRESS_LENGTH),
  currency: currencySchema.nullish().describe("Defaults to the user's currency"),
  hour: z.int().min(0).max(23).nullish().describe("The shopper's local hour"),
  deadline_ms: z.number().min(0).max(MAX_DEADLINE_MS).nullish().describe("How long to wait for the model"),
  fallback: z.literal("built-in").nullish().describe("Answer with the built-in verdict if the model fails"),
  items: z.array(cartLineSchema).max(MAX_CART_LINES).nullish().describe("The lines of a cart"),
  url: shopText(MAX_ADDRESS_LENGTH).nullish().describe("The page to return to, if the purchase is parked"),
});

export type AnalyzeRequest = z.infer<typeof analyzeRequestSchema>;

export const actionSchema = z.enum(["NONE", "MIRROR", "COOLDOWN", "PHRASE"]);
export type Action = z.infer<typeof actionSchema>;

export const evidenceSchema = z.object({
  kind: z.enum(["budget", "note", "purchase", "membership"]),
  text: z.string(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const analysisSchema = z.object({
  impulse_score: scoreSchema,
  confidence: scoreSchema,
  reasoning: z.string(),
  intervention_action: actionSchema,
  memory_update: z.string().nullable(),
  id: z.string().describe("The decision, for POST /api/decisions/ID"),
  engine: z.string().describe('"built-in", a model id, or "fast-brain" when the model failed'),
  evidence: z.array(evidenceSchema),
});
export type Analysis = z.infer<typeof analysisSchema>;

export const outcomeSchema = z.enum(["bought", "skipped", "parked"]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const outcomeRequestSchema = z.object({
  outcome: outcomeSchema.nullable().describe("Null takes an outcome back"),
});

export const decisionSchema = z.object({
  id: z.string(),
  product: z.string(),
  website: z.string(),
  url: z.string().nullable(),
  amount: decimalSchema,
  currency: z.string(),
  date: daySchema,
  action: actionSchema,
  score: scoreSchema,
  reasoning: z.string(),
  engine: z.string(),
  evidence: z.array(evidenceSchema),
  outcome: outcomeSchema.nullable(),
  /** Set when a receipt, not the user, said that it was bought. */
  purchaseId: z.string().nullable(),
  parkedUntil: z.iso.datetime().nullable(),
  due: z.boolean().describe('Parked, and the wait is over: time to ask "Still want it?"'),
});
export type DecisionView = z.infer<typeof decisionSchema>;

export const summarySchema = z.object({
  limits: z
    .array(
      z.object({
        name: z.string(),
        period: z.string(),
        currency: z.string(),
        limit: decimalSchema,
        spent: decimalSchema,
        left: decimalSchema.describe("Negative once the limit is passed"),
      }),
    )
    .describe("What is left of each limit in Budget.md"),
  parked: z.array(decisionSchema),
  notSpent: z
    .array(z.object({ amount: decimalSchema, currency: z.string(), count: z.int() }))
    .describe("Skipped this month and not bought since, by currency"),
});
export type Summary = z.infer<typeof summarySchema>;
