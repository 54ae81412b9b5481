// Any run of choices, undos, removals and receipts, against a plain account of what should stand.
import fc from "fast-check";
import { expect, it } from "vitest";
import { sumOf } from "@/lib/base/collections";
import type { LineOutcome } from "@/lib/features/checkout/contract";
import { createUser, json, settle, type TestUser } from "@/tests/support";
import { analyze, cartOf, importReceipt, record, summary } from "./support";

/** Two are models of one product, and a cart names each otherwise than its own page does. */
const THINGS = [
  { page: "Sony WH-1000XM5 Wireless Headphones, Black", name: "Sony WH-1000XM5 Headphones", price: 350 },
  { page: "Sony WH-1000XM6 Wireless Headphones, Black", name: "Sony WH-1000XM6 Headphones", price: 401 },
  { page: "Alder leather boots, brown", name: "Alder leather boots", price: 182 },
  { page: "Alder leather jacket, brown", name: "Alder leather jacket", price: 204 },
];
type Thing = (typeof THINGS)[number];

const things = fc.shuffledSubarray(THINGS, { minLength: 1, maxLength: 3 });
const outcome = fc.constantFrom<LineOutcome>("skipped", "skipped", "parked", "parked", "bought", "passed");
const which = fc.nat(20);
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant("choose" as const), things, outcome }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant("change" as const), which, outcome }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant("receipt" as const), things }) },
  fc.record({ type: fc.constantFrom(...(["undo", "remove", "delete receipt"] as const)), which }),
);
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

interface Word {
  outcome: LineOutcome | null;
  at: number;
}

interface Look {
  id: string;
  position: number;
  thing: Thing;
  seenAt: number;
  word: Word;
  before: Word;
}

class Account {
  looks: Look[] = [];
  receipts: { id: string; things: Thing[]; at: number }[] = [];

  isReceipted = ({ thing, seenAt }: Look) =>
    this.receipts.some(({ things, at }) => at > seenAt && things.includes(thing));

  latest = (thing: Thing) =>
    this.looks
      .filter((look) => look.thing === thing && look.word.outcome)
      .sort((a, b) => a.word.at - b.word.at)
      .at(-1);

  standing = (outcome: LineOutcome) =>
    THINGS.filter((thing) => {
      const look = this.latest(thing);
      return look?.word.outcome === outcome && !this.isReceipted(look);
    });
}

async function take(user: TestUser, account: Account, step: Step, at: number): Promise<void> {
  const { looks, receipts } = account;
  if (step.type === "choose") {
    const items = step.things.map(({ page, name, price }) => ({
      name: step.things.length > 1 ? name : page,
      price,
    }));
    const { id } = await analyze(user, cartOf(...items));
    await record(user, id, step.outcome);
    const [word, before] = [
      { outcome: step.outcome, at },
      { outcome: null, at },
    ];
    looks.push(...step.things.map((thing, position) => ({ id, position, thing, seenAt: at, word, before })));
    return;
  }
  if (step.type === "receipt") {
    await importReceipt(user, step.things, { shipping: at + 1 });
    const { items } = await json(user, "GET /api/purchases");
    const { id } = items.find(({ id }) => !receipts.some((known) => known.id === id));
    receipts.push({ id, things: step.things, at });
    return;
  }
  if (step.type === "delete receipt") {
    for (const { id } of receipts.splice(step.which % receipts.length, 1))
      await json(user, `DELETE /api/purchases/${id}`);
    return;
  }

  const look = looks[step.which % looks.length];
  if (!look) return;
  const lines = [look.position];
  if (step.type === "remove") {
    await json(user, `DELETE /api/decisions/${look.id}`);
    account.looks = looks.filter(({ id }) => id !== look.id);
  } else if (step.type === "undo") {
    await record(user, look.id, null, { undo: true, lines });
    look.word = look.before;
  } else if (!account.isReceipted(look)) {
    // Sent twice, as after a lost reply.
    for (const _ of [1, 2]) await record(user, look.id, step.outcome, { lines });
    const isRepeat = look.word.outcome === step.outcome && account.latest(look.thing) === look;
    if (!isRepeat) [look.before, look.word] = [look.word, { outcome: step.outcome, at }];
  }
}

it("counts each thing once, by the last word on it, unless a later receipt holds it", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
    const [user, account] = [await createUser(), new Account()];
    for (const [at, each] of steps.entries()) {
      await take(user, account, each, at);
      await settle(user);
      const { notSpent, parked } = await summary(user);
      const pricesOf = (outcome: LineOutcome) => account.standing(outcome).map(({ price }) => price);
      expect(Number(notSpent[0]?.amount ?? 0)).toBe(sumOf(pricesOf("skipped")));
      const parkedPrices = parked.flatMap(({ lines }) => lines.map(({ amount }) => Number(amount)));
      expect(parkedPrices.sort()).toEqual(pricesOf("parked").sort());
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 15, endOnFailure: true });
}, 230_000);
