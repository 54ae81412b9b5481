import fc from "fast-check";
import { expect, it } from "vitest";
import { addDays } from "@/lib/base/dates";
import { toDecimal } from "@/lib/base/money";
import { listAccounts, listBankNeeds, listImports } from "@/lib/features/bank";
import { db } from "@/lib/platform/db";
import { memoriesOf } from "@/tests/integration/memories/support";
import { createUser, json, type TestUser } from "@/tests/support";
import { move, undo, upload } from "./support";

const NAMES = ["Visa", "Amex", "Giro"];
const SHOPS = ["KIOSK", "OSTLER BAKERY", "METRO FARE"];
const DAYS = 24;

interface Purchase {
  day: number;
  cents: number;
  shop: string;
}

const index = fc.nat(9);
const periods = fc.record({ from: fc.nat(DAYS - 1), length: fc.integer({ min: 3, max: DAYS }) });
const stepsOf = (account: fc.Arbitrary<string | undefined>) =>
  fc.array(
    fc.oneof(
      {
        weight: 4,
        arbitrary: fc.record({ kind: fc.constant("import"), card: fc.nat(1), period: periods, account }),
      },
      fc.record({ kind: fc.constantFrom("again", "undo", "delete"), index }),
      fc.record({ kind: fc.constant("move"), index, account: fc.constantFrom(...NAMES) }),
      fc.record({ kind: fc.constant("merge"), index, into: index }),
      fc.record({
        kind: fc.constantFrom("relabel", "prefer"),
        index,
        currency: fc.constantFrom("EUR", "GBP", "KWD"),
      }),
    ),
    { minLength: 6, maxLength: 12 },
  );
type Step = ReturnType<typeof stepsOf> extends fc.Arbitrary<(infer Each)[]> ? Each : never;

const lineOf = ({ day, cents, shop }: Purchase) =>
  `${addDays("2026-03-01", day)},${shop},${toDecimal(-cents, "USD")}`;
const pick = <Item>(items: Item[], at: number): Item | undefined => items[at % items.length];

/** Takes the steps, and after each gives the imports that are left, with the lines of their files. */
async function* run(user: TestUser, cards: Purchase[][], steps: Step[]) {
  const sent: { id: string; lines: string[]; account?: string }[] = [];
  async function send(lines: string[], account?: string) {
    const text = ["Date,Description,Amount", ...lines].join("\n");
    sent.push({
      ...(await upload(user, text, { account, answers: { spending: "negative" } })),
      lines,
      account,
    });
  }
  const listed = async () => (await listImports({ userId: user.id, limit: 50 })).items;

  for (const step of steps) {
    if (step.kind === "import") {
      const { from, length } = step.period;
      const lines = cards[step.card].filter(({ day }) => day >= from && day < from + length).map(lineOf);
      if (lines.length > 0) await send(lines, step.account);
    } else {
      const [accounts, file] = [await listAccounts(user.id), pick(await listed(), step.index)];
      const account = pick(accounts, step.index);
      if (!account || !file) continue;
      const path = `/api/bank/accounts/${account.id}`;
      const [again, into] = [pick(sent, step.index), step.kind === "merge" && pick(accounts, step.into)];
      if (step.kind === "again" && again) await send(again.lines, again.account);
      if (step.kind === "undo") await undo(user, file);
      if (step.kind === "move") await move(user, file, step.account);
      if (step.kind === "delete") await json(user, `DELETE ${path}`);
      if (into && into !== account) await json(user, `POST ${path}/merge`, { into: into.id });
      if (step.kind === "prefer") await json(user, "PATCH /api/account", { currency: step.currency });
      if (step.kind === "relabel" && account.transactionCount > 0)
        await json(user, `PATCH ${path}`, { currency: step.currency });
    }
    yield (await listed()).map(({ id, accountIds: [accountId] }) => ({
      id,
      accountId,
      lines: sent.find((each) => each.id === id)?.lines ?? [],
    }));
  }
}

/** Each line as often as the file that has it most. */
const unionOf = (files: { lines: string[] }[]): string[] =>
  [...new Set(files.flatMap(({ lines }) => lines))]
    .flatMap((line) =>
      Array(Math.max(...files.map(({ lines }) => lines.filter((each) => each === line).length))).fill(line),
    )
    .sort();

async function storedLines({ id: userId }: TestUser, accountId?: string): Promise<string[]> {
  const rows = await db().transaction.findMany({ where: { userId, accountId } });
  return rows
    .map(({ date, description, amountMinor, currency }) => {
      const amount = Number(toDecimal(amountMinor, currency)).toFixed(2);
      return `${date.toISOString().slice(0, 10)},${description},${amount}`;
    })
    .sort();
}

async function expectNothingLeftOver(user: TestUser): Promise<void> {
  expect(await memoriesOf(user)).toHaveLength((await storedLines(user)).length);
  for (const file of (await listImports({ userId: user.id, limit: 50 })).items) await undo(user, file);
  expect([await storedLines(user), await listAccounts(user.id)]).toEqual([[], []]);
}

const RUNS = { seed: 20260315, numRuns: 15, endOnFailure: true };

it("holds in each named account just what its files list, after any steps", {
  timeout: 600_000,
}, async () => {
  // Few shops and sums, so that equal rows abound, on one card and across both.
  const purchase = fc
    .tuple(fc.nat(DAYS), fc.nat(SHOPS.length - 1))
    .map(([day, shop]) => ({ day, cents: 290 + shop * 160, shop: SHOPS[shop] }));
  const cards = fc.array(fc.array(purchase, { minLength: 10, maxLength: 20 }), {
    minLength: 2,
    maxLength: 2,
  });
  const property = fc.asyncProperty(cards, stepsOf(fc.constantFrom(...NAMES)), async (happened, steps) => {
    const user = await createUser();
    for await (const files of run(user, happened, steps)) {
      for (const { id } of await listAccounts(user.id))
        expect(await storedLines(user, id)).toEqual(
          unionOf(files.filter(({ accountId }) => accountId === id)),
        );
    }
    await expectNothingLeftOver(user);
  });
  await fc.assert(property, RUNS);
});

it("loses nothing, and doubles nothing unasked, when no file names its card", {
  timeout: 600_000,
}, async () => {
  const cards = [0, 1].map((card) =>
    Array.from({ length: DAYS + 3 }, (_, day) => ({
      day,
      cents: 1000 + card * 500 + day,
      shop: SHOPS[card],
    })),
  );
  const property = fc.asyncProperty(stepsOf(fc.constant(undefined)), async (steps) => {
    const user = await createUser();
    const withMoves = steps.some(({ kind }) => kind === "move");
    for await (const files of run(user, cards, steps)) {
      const stored = await storedLines(user);
      // To move one of two overlapping files says that both accounts have the rows that they share.
      const mayRepeat = withMoves || (await listBankNeeds(user.id)).accounts.length > 0;
      expect(mayRepeat ? [...new Set(stored)] : stored).toEqual(unionOf(files));
    }
    const [first, ...others] = await listAccounts(user.id);
    for (const { id } of others) await json(user, `POST /api/bank/accounts/${id}/merge`, { into: first.id });
    const stored = await storedLines(user);
    expect(stored).toEqual([...new Set(stored)]);
    await expectNothingLeftOver(user);
  });
  await fc.assert(property, RUNS);
});
