import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Purchase } from "@/lib/features/purchases/contract";
import { db } from "@/lib/platform/db";
import { zip } from "@/tests/fixtures/mail/containers";
import { type OrderRow, orderHistory, refunds } from "@/tests/fixtures/orders/amazon";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, settle, type TestUser, withModel } from "@/tests/support";
import { importRows, memoriesOf } from "../memories/support";

const [SPLIT, SINGLE, CANCELLED] = ["112-0000001-0000001", "112-0000002-0000002", "112-0000003-0000003"];
const KETTLE = { id: SPLIT, name: "Steel electric kettle", total: "43.17" };
const NOVEL = { id: SPLIT, name: "Hardcover novel", total: "21.61", shipped: "2026-06-02T18:00:00Z" };
const LEASH = { id: SINGLE, name: "Nylon dog leash", total: "12.34" };
const MOUSE = { id: CANCELLED, name: "Wireless mouse", total: "25", status: "Cancelled" };
const EARLIER: OrderRow[] = [
  { ...KETTLE, status: "Authorized" },
  { ...NOVEL, total: "24.00", shipped: "Not Available", status: "Authorized" },
  { ...MOUSE, status: "Authorized", shipped: "Not Available" },
];
const LATER = [KETTLE, NOVEL, LEASH, MOUSE];

const ZIP = zip({
  "Your Amazon Orders/Order History.csv": orderHistory(LATER),
  "Your Amazon Orders/Rentals.csv": "Date,Description,Amount\n2026-03-14,A textbook,-9.00",
  "Your Returns & Refunds/Refund Details.csv": refunds([[SINGLE, "2026-03-20T10:00:00Z", "12.34"]]),
});

const MAIL = makeMail({
  from: "Amazon.com <auto-confirm@amazon.com>",
  subject: "Your Amazon.com order confirmation",
  rows: `Order #${SPLIT}\nSteel electric kettle | $43.17\nHardcover novel | $24.00\nOrder Total | $67.17`,
});

const send = (user: TestUser, body: string | Uint8Array, name = "Order History.csv") =>
  json(user, `POST /api/import?name=${encodeURIComponent(name)}`, body);
const undo = (user: TestUser, id: string) => json(user, `DELETE /api/purchases/imports/${id}`);
const amountsOf = async (user: TestUser) => (await memoriesOf(user)).map(({ amount }) => amount).sort();

async function purchasesOf(user: TestUser): Promise<Purchase[]> {
  await settle(user);
  return (await json(user, "GET /api/purchases?status=active")).items;
}

describe("an order history", () => {
  it("becomes purchases with no model call, keeps no address, and is undone", async () => {
    const model = await withModel(() => ({ json: {} }));
    const user = await createUser();
    const { orders, ...result } = await send(user, ZIP, "Your Orders.zip");
    expect(result).toMatchObject({ statements: [], passedOver: 1, failed: 0 });
    expect(orders).toMatchObject({ orders: 2, refunds: 1, cancelled: 1 });
    expect(await amountsOf(user)).toEqual(["-12.34", "12.34", "64.78"]);

    const { emailId } = (await purchasesOf(user)).find(({ orderId }) => orderId === SPLIT) ?? {};
    expect(await (await call(user, `GET /api/emails/${emailId}/view`)).text()).toContain(
      "Hardcover novel: $21.61",
    );
    expect((await call(user, `GET /api/emails/${emailId}/raw`)).headers.get("content-type")).toContain(
      "json",
    );
    await json(user, `POST /api/emails/${emailId}/read-again`);
    expect(await amountsOf(user)).toEqual(["-12.34", "12.34", "64.78"]);
    expect(await json(user, "GET /api/purchases/reread")).toMatchObject({ count: 0 });
    expect((await json(user, "GET /api/emails")).items).toEqual([]);
    expect(model.requests).toEqual([]);
    for (const { raw } of await db().document.findMany({ where: { userId: user.id } }))
      expect(Buffer.from(raw).toString()).not.toMatch(/Larkspur|Wren/);

    const copy = await createUser();
    await json(
      copy,
      "POST /api/archive",
      Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer()),
    );
    expect((await send(copy, ZIP, "Your Orders.zip")).orders).toMatchObject({ orders: 0, alreadyThere: 4 });
    expect((await call(copy, `DELETE /api/purchases/imports/${orders.id}`)).status).toBe(404);

    expect(await undo(user, orders.id)).toEqual({ removed: 4, kept: 0 });
    expect(await amountsOf(user)).toEqual([]);
    expect((await json(user, "GET /api/imports")).items).toEqual([]);
  });

  it("matches charges by shipment, months later and after a gift card too", async () => {
    const user = await createUser();
    const gifted = {
      ...LEASH,
      total: "50",
      shipped: "2026-04-10T10:00:00Z",
      payment: "Gift Certificate/Card and Visa - 4821",
    };
    await send(user, orderHistory([KETTLE, NOVEL, gifted], "older"));
    await importRows(user, [
      "2026-03-12,AMZN Mktp US*AB1CD2,-43.17",
      "2026-04-11,AMZN Mktp US*EF3GH4,-31.80",
    ]);
    expect(await amountsOf(user)).toEqual(["21.61", "31.80", "43.17"]);
    await importRows(user, ["2026-06-04,AMZN Mktp US*JK5LM6,-21.61"]);
    const lines = (await memoriesOf(user)).map(({ amount, description, transactionId }) => [
      amount,
      description,
      transactionId,
    ]);
    expect(lines.sort()).toEqual([
      ["21.61", expect.stringMatching(/^(?!.*kettle).*novel/i), expect.any(String)],
      ["31.80", expect.stringContaining("leash"), expect.any(String)],
      ["43.17", expect.stringMatching(/^(?!.*novel).*kettle/i), expect.any(String)],
    ]);
  });

  it("adds only what is new from a later export, and keeps what was deleted, erased or corrected", async () => {
    const user = await createUser();
    const first = await send(user, orderHistory(EARLIER, "older"));
    expect(await amountsOf(user)).toEqual(["25.00", "67.17"]);
    const order = (await purchasesOf(user)).find(({ orderId }) => orderId === SPLIT);
    await json(user, `PATCH /api/purchases/${order?.id}`, { description: "For the office" });
    const second = await send(user, orderHistory(LATER));
    expect(second).toMatchObject({ type: "orders", orders: 1, updated: 2 });
    expect(await json(user, `GET /api/purchases/${order?.id}`)).toMatchObject({
      amount: "64.78",
      description: "For the office",
    });

    const leash = (await purchasesOf(user)).find(({ orderId }) => orderId === SINGLE);
    await json(user, `DELETE /api/purchases/${order?.id}`);
    await json(user, `POST /api/purchases/${leash?.id}/erase`);
    const third = await send(
      user,
      orderHistory(
        LATER.map((row) => ({
          ...row,
          asin: `B0${row.name.slice(0, 8).toUpperCase()}`,
          name: `New ${row.name}`,
        })),
      ),
    );
    expect(third).toMatchObject({ orders: 0, updated: 0, alreadyThere: 3 });
    expect(await amountsOf(user)).toEqual([]);

    for (const { id } of [second, third]) await undo(user, id);
    expect(await amountsOf(user)).toEqual(["25.00"]);
    expect((await json(user, "GET /api/imports")).items).toMatchObject([{ id: first.id }]);
  });

  it("is one purchase with its mail, in whatever order they come and go", async () => {
    const files = { mail: MAIL, earlier: orderHistory(EARLIER, "older"), later: orderHistory(LATER) };
    await fc.assert(
      fc.asyncProperty(
        fc.shuffledSubarray(["mail", "earlier", "later"] as const, { minLength: 3 }),
        async (sequence) => {
          const user = await createUser();
          const imports: string[] = [];
          for (const name of sequence) {
            const { type, id } = await send(user, files[name], name === "mail" ? "order.eml" : undefined);
            if (type === "orders") imports.push(id);
            else await settle(user);
          }
          expect(await amountsOf(user)).toEqual(["12.34", "64.78"]);
          const order = (await purchasesOf(user)).find(({ orderId }) => orderId === SPLIT);
          await json(user, `PATCH /api/purchases/${order?.id}`, { description: "For the office" });
          for (const id of imports) await undo(user, id);
          expect(await purchasesOf(user)).toMatchObject([{ amount: "67.17", description: "For the office" }]);
        },
      ),
      { seed: 5, numRuns: 3, examples: [[["mail", "later", "earlier"]], [["earlier", "later", "mail"]]] },
    );
  });
});
