// On a PostgreSQL server, requests and jobs really run side by side. On PGlite they take turns.
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { addDays, dayIn, toDbDate } from "@/lib/base/dates";
import { reconcileStaleDays } from "@/lib/features/memories";
import { db, transaction } from "@/lib/platform/db";
import { userTurns } from "@/lib/platform/db/connection";
import { deferEvents } from "@/lib/platform/jobs/defer";
import { markAllDaysStale } from "@/lib/platform/jobs/stale-days";
import { orderHistory } from "@/tests/fixtures/orders/amazon";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import { addReceipt, importRows, linesOf } from "../memories/support";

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

it("leaves marked only the days that changed while memories were formed", async () => {
  const user = await createUser();
  await deferEvents(user.id, async () => {
    await addReceipt(user, ["2019-05-02", "Fernwood", 1200]);
    await Promise.all([reconcileStaleDays(user.id), addReceipt(user, ["2026-03-10", "Quillon", 3400])]);
    const day = toDbDate("2026-03-10");
    expect(await db().staleDays.findUnique({ where: { userId: user.id } })).toMatchObject({
      from: day,
      until: day,
    });
  });
  expect(await linesOf(user)).toHaveLength(2);
});

describe.runIf(process.env.TEST_DATABASE_URL)("on PostgreSQL", () => {
  const QUESTION = {
    p_impulse_fast: 0.2,
    product: "Wireless headphones",
    cost: 400,
    website: "shop.example",
  };

  /** Starts `slow`, and stops it after its next insert into the table for as long as `during` takes. */
  async function whileStopped(table: string, slow: () => Promise<unknown>, during: () => Promise<void>) {
    await db().$executeRaw`
      CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END $$`;
    await db().$executeRawUnsafe(`CREATE TRIGGER stop AFTER INSERT ON "${table}" EXECUTE FUNCTION stop()`);
    onTestFinished(async () => void (await db().$executeRaw`DROP FUNCTION stop CASCADE`));
    const stopped = () => db().$queryRaw`
      SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`;
    const [result] = await transaction(null, async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(1)`;
      const started = slow();
      await expect.poll(stopped, { timeout: 60_000 }).toHaveLength(1);
      await during();
      return [started];
    });
    await result;
  }

  it("undoes an import while its memories are being written", async () => {
    const user = await createUser();
    const { id } = await json(user, "POST /api/import?name=Order%20History.csv", historyOf(0));
    expect(await linesOf(user)).toHaveLength(8);
    const purchase = await db().purchaseContext.findFirstOrThrow({ where: { userId: user.id } });
    let undone: Promise<unknown>;
    await whileStopped(
      "Memory",
      () => json(user, `PATCH /api/purchases/${purchase.id}`, { description: "For the patio" }),
      async () => {
        undone = json(user, `DELETE /api/purchases/imports/${id}`);
        await setTimeout(300);
      },
    );
    expect(await undone).toEqual({ removed: 8, kept: 0 });
    expect(await linesOf(user)).toEqual([]);
  });

  it("gives verdicts during an import, however many edits wait for it", async () => {
    const [user, other] = [await createUser(), await createUser()];
    await json(user, "PUT /api/notes/Budget.md", "- Electronics: $300 a month\n");
    await settle(user);
    // After this the notes are due to be read again.
    await json(user, "POST /api/categories", { name: "Allotment" });
    await settle(user);
    let edits: Promise<unknown>[];
    await whileStopped(
      "Transaction",
      () => importRows(user, ["2026-03-14,CORNER SHOP,-4.50"]),
      async () => {
        edits = Array.from({ length: 20 }, (_, at) =>
          json(user, "PUT /api/alerts/settings", { returnThreshold: String(at + 1) }),
        );
        expect((await json(user, "POST /api/analyze", QUESTION)).reasoning).toContain("$300");
        expect((await call(other, "POST /api/analyze", QUESTION)).status).toBe(200);
      },
    );
    await Promise.all(edits);
  });

  it("gives a verdict during a restore, and keeps a setting that is changed meanwhile", async () => {
    const [source, user] = [await createUser(), await createUser()];
    await json(source, "PUT /api/alerts/settings", { returnThreshold: "20" });
    await importRows(source, ["2026-03-14,CORNER SHOP,-4.50"]);
    const archive = new Uint8Array(await (await call(source, "GET /api/archive")).arrayBuffer());
    await settle(source);
    let edit: Promise<unknown>;
    await whileStopped(
      "Transaction",
      () => json(user, "POST /api/archive", archive),
      async () => {
        edit = json(user, "PUT /api/alerts/settings", { returnThreshold: "30" });
        expect((await call(user, "POST /api/analyze", QUESTION)).status).toBe(200);
      },
    );
    await edit;
    expect(await db().alertSettings.findUnique({ where: { userId: user.id } })).toMatchObject({
      returnThreshold: "30",
    });
    expect(await linesOf(user)).toHaveLength(1);
  });

  it("tells a request that its account was deleted under it", async () => {
    const user = await createUser();
    const queued = vi.spyOn(userTurns, "run");
    const [response] = await transaction(user.id, async (tx) => {
      const started = call(user, "POST /api/categories", { name: "Allotment" });
      await expect
        .poll(() => queued.mock.calls.filter(([id]) => id === user.id), { timeout: 60_000 })
        .toHaveLength(2);
      await tx.user.delete({ where: { id: user.id } });
      return [started];
    });
    expect((await response).status).toBe(401);
  });
});
