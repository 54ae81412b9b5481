import { describe, expect, test } from "vitest";
import type { Purchase, SourceView } from "@/lib/features/purchases/contract";
import { LAMP_ANSWER, LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";
import { makePdf } from "@/tests/fixtures/purchases/pdf";
import type { ModelAnswerer } from "@/tests/stand-ins/model";
import { call, createUser, json, settle, type TestUser, withModel } from "@/tests/support";

const ORDER = { subject: "Order confirmation", rows: LAMP_ORDER };
const CANCELLATION = {
  subject: "Your order FG-2041 has been cancelled",
  text: "You were not charged.",
  date: "Wed, 11 Mar 2026 09:00:00 -0500",
};

async function send(user: TestUser, ...mails: MailParts[]) {
  for (const mail of mails) await json(user, "POST /api/import?name=mail.eml", makeMail(mail));
  return settle(user);
}

const purchases = async (user: TestUser, query = ""): Promise<Purchase[]> =>
  (await json(user, `GET /api/purchases${query}`)).items;
const statuses = async (user: TestUser): Promise<SourceView[]> => (await json(user, "GET /api/emails")).items;

async function userWithOrder(order: MailParts = ORDER) {
  const user = await createUser();
  await send(user, order);
  const [purchase] = await purchases(user);
  if (!purchase) throw new Error("The order was not read");
  return { user, purchase, path: `/api/purchases/${purchase.id}` };
}

/** Other features call the model too, about what was read. */
const readingAs =
  (answer: ModelAnswerer): ModelAnswerer =>
  (request) =>
    request.fields.includes("emailContext") ? answer(request) : { status: 400 };

test("a receipt becomes a purchase that can be paged through and searched", async () => {
  const { user, purchase } = await userWithOrder();
  expect(purchase).toMatchObject({
    kind: "purchase",
    status: "active",
    merchant: "Fernhill Goods",
    amount: "60.48",
    currency: "USD",
    date: "2026-03-10",
    orderId: "FG-2041",
    items: [
      { name: "Brass Desk Lamp", price: "48.00", color: "Green" },
      { name: "Bulb", price: "4.00", quantity: 2 },
    ],
    description: "Brass Desk Lamp and Bulb from Fernhill Goods",
    engine: "built-in",
  });

  await send(user, { rows: "Teapot | $20.00\nTotal | $20.00" });
  const first = await json(user, "GET /api/purchases?limit=1");
  const second = await json(user, `GET /api/purchases?limit=1&cursor=${first.next}`);
  expect([first.items[0].amount, second.items[0].amount, second.next]).toEqual(["20.00", "60.48", null]);
  expect(await purchases(user, "?q=BULB fernhill")).toMatchObject([{ amount: "60.48" }]);
  expect(await purchases(user, "?q=%25")).toEqual([]);
});

test("every mail in a batch gets its fate, whatever is wrong with the others", async () => {
  const user = await createUser();
  const pdf = {
    name: "bill.pdf",
    type: "application/pdf",
    content: makePdf(["Total | $5.00"], { encrypted: true }),
  };
  await send(
    user,
    { subject: "Your invoice", text: "Attached.", attachments: [pdf] },
    { ...ORDER, subject: "Your order has shipped" },
    ORDER,
  );
  expect((await statuses(user)).map(({ fate, reason }) => [fate, reason])).toEqual([
    ["read", null],
    ["not_a_purchase", "A shipping or delivery notice."],
    ["failed", "The attached PDF “bill.pdf” is encrypted and needs a password."],
  ]);
});

describe("mail forwarded as attachments", () => {
  const holding = (mails: MailParts[]): MailParts => ({
    subject: "Fwd: Your receipt",
    text: "See the attached receipts.",
    attachments: mails.map((mail) => ({ name: "a.eml", type: "message/rfc822", content: makeMail(mail) })),
  });
  const nested = (depth: number, beside: MailParts[]): MailParts =>
    depth === 0 ? ORDER : holding([nested(depth - 1, beside), ...beside]);
  const TAXI = { rows: "Total | $20.00" };

  test.each([
    ["side by side", nested(1, [TAXI])],
    ["5 deep", nested(5, [TAXI])],
    ["forwarded on twice", holding([holding([holding([ORDER, TAXI])])])],
  ])("gives a purchase for each receipt, %s", async (_, mail) => {
    const user = await createUser();
    await send(user, mail);
    expect((await purchases(user)).map(({ amount }) => amount).sort()).toEqual(["20.00", "60.48"]);
  });

  test.each([
    ["nested more than 5 deep", nested(6, [])],
    ["nested more than 5 deep", nested(6, [TAXI])],
    ["more than 1,000 attached", holding(Array(2).fill(holding(Array(500).fill(TAXI))))],
  ])("is refused whole when %s", async (cause, mail) => {
    const user = await createUser();
    await send(user, mail);
    expect(await statuses(user)).toMatchObject([{ fate: "failed", reason: expect.stringContaining(cause) }]);
  });
});

test("mails about one order give one purchase, whichever comes first", async () => {
  const mails = [ORDER, { ...ORDER, subject: "Your invoice" }, CANCELLATION];
  for (const arrival of [mails, mails.toReversed()]) {
    const user = await createUser();
    await send(user, ...arrival);
    const [purchase, ...others] = await purchases(user);
    expect([purchase?.status, purchase?.amount, others]).toEqual(["cancelled", "60.48", []]);
    expect((await json(user, `GET /api/purchases/${purchase?.id}`)).mails).toHaveLength(3);
  }
});

test("cancelling one item leaves the rest of the order", async () => {
  const { user } = await userWithOrder();
  await send(user, {
    ...CANCELLATION,
    subject: "An item was cancelled from order FG-2041",
    text: "Sorry, this is out of stock:\nBrass Desk Lamp",
  });
  expect(await purchases(user)).toMatchObject([
    { status: "active", amount: "8.64", items: [{ name: "Bulb" }] },
  ]);
});

test("a payment finds its bill with no order number between them", async () => {
  const payment = {
    subject: "Payment received",
    rows: "Amount paid | $65.00",
    date: "Fri, 20 Mar 2026 09:00:00 -0500",
  };
  const { user } = await userWithOrder(payment);
  await send(user, { subject: "Your bill is ready", rows: "Amount due | $65.00" });
  expect(await purchases(user)).toMatchObject([{ amount: "65.00", date: "2026-03-20" }]);
});

test("forged mail waits for review, and counts once confirmed", async () => {
  const { user, purchase, path } = await userWithOrder({
    ...ORDER,
    headers: ["Authentication-Results: mx; dmarc=fail"],
  });
  expect(purchase).toMatchObject({ status: "review", doubt: expect.stringContaining("DMARC") });
  expect(await json(user, `PATCH ${path}`, { confirmed: true })).toMatchObject({
    status: "active",
    doubt: null,
  });
});

test("corrections and deletions outlive reading again and further mail", async () => {
  const { user, purchase, path } = await userWithOrder();
  await json(user, `PATCH ${path}`, { merchant: "Fern & Hill", amount: "59.00" });
  await json(user, `POST /api/emails/${purchase.emailId}/read-again`);
  await settle(user);
  expect(await purchases(user)).toMatchObject([{ merchant: "Fern & Hill", amount: "59.00", isEdited: true }]);

  await json(user, `DELETE ${path}`);
  await send(user, { ...ORDER, subject: "Your invoice" });
  expect(await purchases(user)).toEqual([]);
  expect(await json(user, `PATCH ${path}`, { deleted: false })).toMatchObject({ amount: "59.00" });

  for (const bad of [{ amount: "-1" }, { merchant: " " }, { date: "2026-02-30" }, { userId: "x" }]) {
    expect((await call(user, `PATCH ${path}`, bad)).status).toBe(422);
  }
});

test("the source mail is served inert, and to its owner alone", async () => {
  const { user, purchase, path } = await userWithOrder({ rows: `${LAMP_ORDER}<script>run()</script>` });
  const mail = `/api/emails/${purchase.emailId}`;
  const view = await call(user, `GET ${mail}/view`);
  expect(view.headers.get("content-security-policy")).toMatch(/^sandbox; default-src 'none'/);
  expect(await view.text()).not.toContain("run()");

  const stranger = await createUser();
  for (const line of [
    `GET ${path}`,
    `DELETE ${path}`,
    `GET ${mail}/view`,
    `GET ${mail}/raw`,
    `POST ${mail}/read-again`,
  ]) {
    expect([line, (await call(stranger, line)).status]).toEqual([line, 404]);
  }
  expect([await purchases(stranger), await statuses(stranger)]).toEqual([[], []]);
});

describe("with a model", () => {
  test("a receipt costs one call, and other mail none", async () => {
    const model = await withModel(
      readingAs(() => ({ json: LAMP_ANSWER })),
      "openai",
    );
    const { user, purchase } = await userWithOrder();
    await send(user, { subject: "Lunch?", text: "Noon suits me." });
    expect(purchase).toMatchObject({ description: LAMP_ANSWER.description, status: "active" });
    expect(purchase.engine).not.toBe("built-in");
    expect(model.requests.filter(({ fields }) => fields.includes("emailContext"))).toHaveLength(1);
  });

  test("a failure is shown, leaves no placeholder, and can be read again", async () => {
    let isUp = false;
    await withModel(readingAs(() => (isUp ? { json: LAMP_ANSWER } : { status: 400 })));
    const user = await createUser();
    expect(await send(user, ORDER)).toMatchObject({ failed: 1 });
    const [mail] = await statuses(user);
    expect([mail?.fate, await purchases(user)]).toEqual(["failed", []]);

    isUp = true;
    await json(user, `POST /api/emails/${mail?.id}/read-again`);
    await settle(user);
    expect(await statuses(user)).toMatchObject([{ fate: "read", reason: null }]);
  });

  test("built-in results are read again once it is set, keeping corrections", async () => {
    const { user, purchase, path } = await userWithOrder();
    await json(user, `PATCH ${path}`, { date: "2026-03-09" });
    expect((await call(user, "POST /api/purchases/reread")).status).toBe(409);

    await withModel(readingAs(() => ({ json: LAMP_ANSWER })));
    expect(await json(user, "GET /api/purchases/reread")).toMatchObject({ count: 1 });
    await json(user, "POST /api/purchases/reread");
    await settle(user);
    expect(await purchases(user)).toMatchObject([
      { id: purchase.id, date: "2026-03-09", description: LAMP_ANSWER.description },
    ]);
    expect(await json(user, "GET /api/purchases/reread")).toMatchObject({ count: 0 });
  });
});

test("a saved page is listed by its file's name, stored once, and downloaded as it came", async () => {
  const user = await createUser();
  const page =
    "<h1>Your receipt</h1><p>Order number: T-20417</p><table><tr><td>Torch</td><td>$24.00</td></tr><tr><td>Total</td><td>$24.00</td></tr></table>";
  const { id } = await json(user, "POST /api/import?name=torch.html", page);
  expect(await json(user, "POST /api/import?name=copy.html", page)).toMatchObject({ id, isNew: false });
  await settle(user);
  expect(await statuses(user)).toMatchObject([{ subject: "torch.html", fate: "read" }]);
  const raw = await call(user, `GET /api/emails/${id}/raw`);
  expect([raw.headers.get("content-type"), raw.headers.get("content-disposition"), await raw.text()]).toEqual(
    ["text/plain", 'attachment; filename="receipt.html"', page],
  );
});

test("a final bill with no order number sends its confirmation to review, whichever arrives first", async () => {
  const confirmation = { subject: "Order confirmed", rows: "Thanks for your order\nOrder total | $70.00" };
  const bill = {
    subject: "Your receipt",
    rows: "Original total | $70.00\nFinal total | $61.20",
    date: "Wed, 11 Mar 2026 09:00:00 -0500",
  };
  for (const mails of [
    [confirmation, bill],
    [bill, confirmation],
  ]) {
    const user = await createUser();
    for (const mail of [...mails, ...mails]) await send(user, mail);
    const [final, confirmed] = await purchases(user);
    expect([final, confirmed]).toMatchObject([
      { amount: "61.20", status: "active" },
      { amount: "70.00", status: "review" },
    ]);
    await json(user, `PATCH /api/purchases/${confirmed.id}`, { confirmed: true });
    expect(await purchases(user)).toMatchObject([{ status: "active" }, { status: "active" }]);
  }
});
