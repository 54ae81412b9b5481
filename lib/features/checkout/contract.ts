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
  url: shopText(MAX_ADDRESS_LENGTH).nullish().describe("The line's own page"),
  isPassed: z
    .boolean()
    .nullish()
    .describe("Already let through: it counts toward the cart's limits, and is not asked about again"),
});

export const analyzeRequestSchema = z.object({
  p_impulse_fast: scoreSchema.describe("The client's behavioural score"),
  product: shopText(MAX_TITLE_LENGTH),
  cost: costSchema.describe("The total, for the whole quantity and every line"),
  website: shopText(MAX_ADDRESS_LENGTH),
  currency: currencySchema.nullish().describe("Defaults to the user's currency"),
  hour: z.int().min(0).max(23).nullish().describe("The shopper's local hour"),
  deadline_ms: z.number().min(0).max(MAX_DEADLINE_MS).nullish().describe("How long to wait for the model"),
  fallback: z.literal("built-in").nullish().describe("Answer with the built-in verdict if the model fails"),
  items: z
    .array(cartLineSchema)
    .max(MAX_CART_LINES)
    .nullish()
    .describe("The lines of a cart, or a product with its quantity"),
  url: shopText(MAX_ADDRESS_LENGTH).nullish().describe("The page to return to, if the purchase is parked"),
  prepare: z
    .boolean()
    .nullish()
    .describe(
      "Starts the model on this purchase and records nothing. The answer comes at once, from the built-in engine, with an empty id",
    ),
});

export type AnalyzeRequest = z.infer<typeof analyzeRequestSchema>;

export const actionSchema = z.enum(["NONE", "MIRROR", "COOLDOWN", "PHRASE"]);
export type Action = z.infer<typeof actionSchema>;

/** Clients put it after Keepsake's address, so it must not be able to name another. */
const pathSchema = z.string().regex(/^\/\w\S*$/);

export const evidenceSchema = z.object({
  kind: z.enum(["budget", "note", "purchase", "membership"]),
  text: z.string(),
  link: pathSchema.nullish().describe("The path of the line, limit or purchase in Keepsake"),
  fixLink: pathSchema.nullish().describe("The path at which it can be corrected"),
  isGuess: z.boolean().optional().describe("It rests on a resemblance, and never causes a pause"),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const analysisSchema = z.object({
  impulse_score: scoreSchema,
  confidence: scoreSchema,
  headline: z.string().describe("The verdict in one sentence"),
  reasoning: z.string(),
  intervention_action: actionSchema,
  memory_update: z.string().nullable(),
  id: z.string().describe("The decision, for POST /api/decisions/ID"),
  engine: z.string().describe('"built-in", a model id, or "fast-brain" when the model failed'),
  evidence: z.array(evidenceSchema).describe("The weightiest first. A pause shows three"),
});
export type Analysis = z.infer<typeof analysisSchema>;

/** What the shopper chose. */
const outcomeSchema = z.enum(["bought", "skipped", "parked"]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** A line may also be on its way to the till. */
export const lineOutcomeSchema = z
  .enum([...outcomeSchema.options, "passed"])
  .describe('"passed" is let through at Add to cart: neither bought nor saved');
export type LineOutcome = z.infer<typeof lineOutcomeSchema>;

export const outcomeRequestSchema = z.object({
  outcome: lineOutcomeSchema.nullable().describe("Null takes an outcome back"),
  lines: z
    .array(z.int().min(0))
    .min(1)
    .max(MAX_CART_LINES)
    .nullish()
    .describe("Positions in the request's items, from 0. Only these are settled"),
  undo: z.boolean().nullish().describe("With a null outcome: puts back the one before, with its time"),
});
export type OutcomeRequest = z.infer<typeof outcomeRequestSchema>;

const standingShape = {
  outcome: lineOutcomeSchema.nullable(),
  purchaseId: z.string().nullable().describe("Set when a receipt, not the user, said that it was bought"),
  parkedUntil: z.iso.datetime().nullable(),
  due: z.boolean().describe('Parked, and the wait is over: time to ask "Still want it?"'),
};

const decisionLineSchema = z.object({
  position: z.int(),
  name: z.string(),
  url: z.string().nullable(),
  quantity: z.number(),
  amount: decimalSchema.describe("For the whole quantity"),
  ...standingShape,
  isReplaced: z.boolean().describe("The same thing was decided on again later, and that is what counts"),
  chargeId: z
    .string()
    .nullable()
    .describe("A memory that may be this skipped thing. Needs you asks about it"),
});
export type LineView = z.infer<typeof decisionLineSchema>;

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
  headline: z.string(),
  reasoning: z.string(),
  engine: z.string(),
  evidence: z.array(evidenceSchema),
  ...standingShape,
  lines: z.array(decisionLineSchema),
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
  parked: z.array(decisionSchema).describe("Each with only its parked lines, and their sum"),
  notSpent: z
    .array(z.object({ amount: decimalSchema, currency: z.string(), count: z.int() }))
    .describe("Skipped this month and not bought since, by currency"),
  alerts: z.int().describe("How many are open"),
});
export type Summary = z.infer<typeof summarySchema>;

const sumsSchema = z.array(z.object({ amount: decimalSchema, currency: z.string() }));

export const replaySchema = z.object({
  from: daySchema,
  to: daySchema,
  checked: z.int().describe("How many purchases were weighed"),
  paused: z
    .array(
      z.object({
        memoryId: z.string(),
        description: z.string(),
        date: daySchema,
        amount: decimalSchema,
        currency: z.string(),
        action: actionSchema,
        headline: z.string(),
        reasoning: z.string(),
        isReturned: z.boolean(),
        isCut: z.boolean(),
      }),
    )
    .describe("Those that would have paused, newest first"),
  sums: sumsSchema.describe("What the paused ones cost, by currency"),
  returned: z.int().describe("How many of them were later refunded"),
  cut: z.int().describe("How many of them were sorted into Cut"),
  regretted: z.int().describe("How many were either"),
  rules: z
    .array(z.object({ ruleId: z.string(), paused: z.int() }))
    .describe(
      "The pauses that each rule calls for, or would if accepted. Rules that cannot be replayed are left out",
    ),
});
export type Replay = z.infer<typeof replaySchema>;
