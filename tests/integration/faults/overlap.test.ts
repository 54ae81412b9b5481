// On a PostgreSQL server, requests and jobs really run side by side. On PGlite they take turns.
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { addDays, dayIn } from "@/lib/base/dates";
import { reconcileStaleDays } from "@/lib/features/memories";
import { db, transaction } from "@/lib/platform/db";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { orderHistory } from "@/tests/fixtures/orders/amazon";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import { linesOf } from "../memories/support";

// Recent, so that there are alerts to work out too.
const ORDERS = Array.from({ length: 12 }, (_, index) => ({
  id: `112-00000${10 + index}-0000001`,
  name: `Garden lantern no. ${index}`,
  total: `${60 + index * 7}.${10 + index}`,
  day: addDays(dayIn("UTC"), -25 + index),
}));
const someOrders = (n: number) => ORDERS.slice(n % 4, 8 + (n % 5));

function mailOf(n: number) {
  const { id, name, total, day } = ORDERS[n % ORDERS.length];
  return makeMail({
    from: "Amazon.com <auto-confirm@amazon.com>",
    subject: "Your Amazon.com order confirmation",
    date: new Date(`${day}T12:00:00Z`).toUTCString(),
    rows: `Order #${id}\n${name} | $${total}\nOrder Total | $${total}`,
  });
}

const historyOf = (n: number) =>
  orderHistory(
    someOrders(n).map(({ day, ...row }) => ({
      ...row,
      ordered: `${day}T12:00:00Z`,
      shipped: `${day}T18:00:00Z`,
    })),
  );

const statementOf = (n: number) =>
  ["Date,Description,Amount", ...someOrders(n).map(({ day, total }) => `${day},AMAZON.COM,-${total}`)].join(
    "\n",
  );

type Action = (user: TestUser, n: number) => Promise<Response | undefined>;

/** Sends the request for one of the user's rows, if there is any. */
const onRow =
  (list: (userId: string) => Promise<{ id: string }[]>) =>
  (line: string, body?: unknown): Action =>
  async (user, n) => {
    const rows = await list(user.id);
    return rows.length > 0 ? call(user, line.replace("ID", rows[n % rows.length].id), body) : undefined;
  };
const onPurchase = onRow((userId) => db().purchaseContext.findMany({ where: { userId } }));
const onMemory = onRow((userId) => db().memory.findMany({ where: { userId } }));
const onDocument = onRow((userId) => db().document.findMany({ where: { userId } }));
const onAlert = onRow((userId) => db().alert.findMany({ where: { userId } }));
const onAccount = onRow((userId) => db().bankAccount.findMany({ where: { userId } }));
const onOrderImport = onRow((userId) => db().orderImport.findMany({ where: { userId } }));
const onFileImport = onRow((userId) => db().fileImport.findMany({ where: { userId } }));
const onBankImport = onRow((userId) => db().bankImport.findMany({ where: { account: { userId } } }));

const ACTIONS: Record<string, Action> = {
  "import mail": (user, n) => call(user, "POST /api/import?name=order.eml", mailOf(n)),
  "import orders": (user, n) => call(user, "POST /api/import?name=Order%20History.csv", historyOf(n)),
  "import charges": (user, n) =>
    call(user, "POST /api/import?name=card.csv&account=Card&spending=negative", statementOf(n)),
  "undo mail": onFileImport("DELETE /api/imports/ID"),
  "undo orders": onOrderImport("DELETE /api/purchases/imports/ID"),
  "undo charges": onBankImport("DELETE /api/bank/imports/ID"),
  "delete the account": onAccount("DELETE /api/bank/accounts/ID"),
  "correct a purchase": onPurchase("PATCH /api/purchases/ID", { amount: "19.99" }),
  "delete a purchase": onPurchase("DELETE /api/purchases/ID"),
  "erase a purchase": onPurchase("POST /api/purchases/ID/erase"),
  "read again": onDocument("POST /api/emails/ID/read-again"),
  "word a memory": onMemory("PATCH /api/memories/ID", { description: "For the patio", pile: "want" }),
  "delete a memory": onMemory("DELETE /api/memories/ID"),
  reconcile: async (user) => void (await reconcileStaleDays(user.id)),
  "dismiss an alert": onAlert("PATCH /api/alerts/ID", { status: "dismissed" }),
};

const step = fc.record({
  // The imports and their undoing come more often, so that there is something to act on.
  name: fc.constantFrom(...Object.keys(ACTIONS), ...Object.keys(ACTIONS).slice(0, 6)),
  n: fc.nat(59),
  pauseMs: fc.nat(120),
});
const steps = fc.array(step, { minLength: 25, maxLength: 25 });

it("answers a user in two tabs who never waits for the jobs, and ends with the right memories", async () => {
  await fc.assert(
    fc.asyncProperty(fc.tuple(steps, steps), async (tabs) => {
      const user = await createUser();
      await Promise.all(
        tabs.map(async (tab) => {
          for (const { name, n, pauseMs } of tab) {
            const response = await ACTIONS[name](user, n);
            // The other tab may have removed the row, or erased the mail.
            if (response && !response.ok) expect([404, 409], name).toContain(response.status);
            await setTimeout(pauseMs);
          }
        }),
      );
      expect(await settle(user)).toMatchObject({ failed: 0 });
      const lines = await linesOf(user);
      await transaction(user.id, (tx) => markAllDaysStale(user.id, tx));
      expect(await linesOf(user)).toEqual(lines);
    }),
    { seed: 1, numRuns: 3, endOnFailure: true },
  );
});

it.runIf(process.env.TEST_DATABASE_URL)("undoes an import while its memories are being written", async () => {
  const user = await createUser();
  const { id } = await json(user, "POST /api/import?name=Order%20History.csv", historyOf(0));
  expect(await linesOf(user)).toHaveLength(8);

  // The job stops halfway through its transaction, with the memory locked and its purchase not yet.
  await db().$executeRaw`
    CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_sleep(0.5); RETURN NULL; END $$`;
  await db().$executeRaw`CREATE TRIGGER linger AFTER INSERT ON "Memory" EXECUTE FUNCTION linger()`;
  const purchase = await db().purchaseContext.findFirstOrThrow({ where: { userId: user.id } });
  await json(user, `PATCH /api/purchases/${purchase.id}`, { description: "For the patio" });
  await expect
    .poll(
      () =>
        db()
          .$queryRaw`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`,
      { timeout: 60_000, interval: 10 },
    )
    .toHaveLength(1);

  expect(await json(user, `DELETE /api/purchases/imports/${id}`)).toEqual({ removed: 8, kept: 0 });
  await db().$executeRaw`DROP FUNCTION linger CASCADE`;
  expect(await linesOf(user)).toEqual([]);
});
