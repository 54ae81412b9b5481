// An unpacked extension never updates itself. These are the requests of 0.1.0's, and the replies that it accepts.
import { expect, test } from "vitest";
import { z } from "zod";
import { fromPairingCode } from "@/extension/pairing-code";
import { createUser, json } from "@/tests/support";

const score = z.number().min(0).max(1);
const decimal = z.string().regex(/^-?\d+(\.\d+)?$/);
const action = z.enum(["NONE", "MIRROR", "COOLDOWN", "PHRASE"]);
const verdict = {
  id: z.string(),
  reasoning: z.string(),
  engine: z.string(),
  evidence: z.array(
    z.object({ kind: z.enum(["budget", "note", "purchase", "membership"]), text: z.string() }),
  ),
};
const analysis = z.object({
  ...verdict,
  impulse_score: score,
  confidence: score,
  intervention_action: action,
  memory_update: z.string().nullable(),
});
const sum = { amount: decimal, currency: z.string() };
const summary = z.object({
  limits: z.array(
    z.object({
      name: z.string(),
      period: z.string(),
      currency: z.string(),
      limit: decimal,
      spent: decimal,
      left: decimal,
    }),
  ),
  parked: z.array(
    z.object({
      ...verdict,
      ...sum,
      product: z.string(),
      website: z.string(),
      url: z.string().nullable(),
      date: z.iso.date(),
      action,
      score,
      outcome: z.enum(["bought", "skipped", "parked"]).nullable(),
      purchaseId: z.string().nullable(),
      parkedUntil: z.iso.datetime().nullable(),
      due: z.boolean(),
    }),
  ),
  notSpent: z.array(z.object({ ...sum, count: z.int() })),
});

test("the extension of 0.1.0 can still pause, park, skip and buy", async () => {
  const user = await createUser();
  await json(user, "PUT /api/notes/Budget.md", "- Electronics: $300 a month");
  const { code } = await json(user, "POST /api/extension/pairings", {});
  const browser = { id: "", headers: { authorization: `Bearer ${fromPairingCode(code)?.token}` } };
  const common = {
    currency: "USD",
    website: "shop.example",
    url: "https://shop.example",
    hour: 14,
    p_impulse_fast: 0.13,
    deadline_ms: 1700,
    fallback: "built-in",
  };
  const analyse = async (purchase: object) =>
    analysis.parse(await json(browser, "POST /api/analyze", { ...common, ...purchase }));
  const choose = ({ id }: { id: string }, outcome: string) =>
    json(browser, `POST /api/decisions/${id}`, { outcome });
  const popup = async () => summary.parse(await json(browser, "GET /api/checkout/summary"));

  const product = await analyse({ product: "Wireless headphones", cost: 349 });
  const cart = await analyse({
    product: "Television, Cable",
    cost: 1120,
    items: [
      { name: "Television", price: 1100, quantity: 1 },
      { name: "Cable", price: 10, quantity: 2 },
    ],
  });
  expect([product.intervention_action, cart.intervention_action]).not.toContain("NONE");

  await choose(product, "skipped");
  await choose(cart, "parked");
  expect(await popup()).toMatchObject({
    limits: [{ name: "Electronics", left: "300.00" }],
    parked: [{ id: cart.id, amount: "1120.00", outcome: "parked" }],
    notSpent: [{ amount: "349.00", count: 1 }],
  });

  await choose(cart, "bought");
  expect((await popup()).parked).toEqual([]);
});
