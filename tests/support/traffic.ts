import { addDays } from "@/lib/base/dates";
import { letter, mbox } from "../fixtures/mail/letters";
import { FORM_TYPE, formBody, postmarkPayload, sendgridFields } from "../fixtures/mail/webhooks";
import { LAMP_ANSWER } from "../fixtures/purchases/answer";
import type { ModelRequest } from "../stand-ins/model";
import type { AppProcess } from "./app-process";

export const INBOUND = { KEEPSAKE_INBOUND_DOMAIN: "in.example", KEEPSAKE_INBOUND_SECRET: "a-webhook-secret" };

const BASIC = { authorization: `Basic ${btoa(`keepsake:${INBOUND.KEEPSAKE_INBOUND_SECRET}`)}` };
const ORDERS_PER_STATEMENT = 4;
const COFFEE_CENTS = 450;

/** One request, which its sender repeats until it is acknowledged. */
export type Delivery = (app: AppProcess) => Promise<Response>;

const decimal = (cents: number) => (cents / 100).toFixed(2);

function orderOf(index: number) {
  const id = `FG-${7000 + index}`;
  const day = addDays("2026-03-14", index * 3);
  const amount = decimal(1_999 + index * 1_237);
  const mail = letter({
    from: "Fernhill Goods <orders@fernhill.example>",
    subject: `Your receipt for order #${id}`,
    date: new Date(`${day}T12:00:00Z`),
    body: `Thanks for your order #${id}.\nBrass desk lamp $${amount}\nTotal $${amount}`,
  });
  return { id, day, amount, mail };
}

type Order = ReturnType<typeof orderOf>;

function mailRoutes(address: string): ((mail: string) => Delivery)[] {
  return [
    (mail) => (app) =>
      app.call("POST /api/inbound/postmark", { ...postmarkPayload(address, null), RawEmail: mail }, BASIC),
    (mail) => (app) =>
      app.call(
        "POST /api/inbound/sendgrid",
        formBody({ ...sendgridFields(address, null, "raw"), email: mail }),
        {
          ...BASIC,
          "content-type": FORM_TYPE,
        },
      ),
    (mail) => (app) => app.call("POST /api/import?name=order.eml", mail),
    (mail) => (app) => app.call("POST /api/import?name=orders.mbox", mbox([mail])),
  ];
}

/** Each order's charge, and two coffees that look like one row written twice. */
function statementOf(orders: Order[]): Delivery {
  const rows = orders.flatMap(({ day, amount }) => [
    `${day},FERNHILL GOODS,-${amount}`,
    ...Array(2).fill(`${day},SQ *BLUE BOTTLE,-${decimal(COFFEE_CENTS)}`),
  ]);
  return (app) => app.call("POST /api/import?name=card.csv", ["Date,Description,Amount", ...rows].join("\n"));
}

/** Receipts by every way in, the bank files that charge them, and the books that must come of it all. */
export async function traffic(app: AppProcess, orderCount: number) {
  const routes = mailRoutes((await app.json("GET /api/status")).inboundAddress);
  const orders = Array.from({ length: orderCount }, (_, index) => orderOf(index));
  const deliveries = orders.flatMap(({ mail }, index) => [
    routes[index % routes.length](mail),
    ...(index % ORDERS_PER_STATEMENT ? [] : [statementOf(orders.slice(index, index + ORDERS_PER_STATEMENT))]),
  ]);
  const books = {
    purchases: orders.map(({ day, amount }) => `${day} ${amount}`).sort(),
    memories: orders
      .flatMap(({ day, amount }) => [
        `${day} ${amount} with its receipt`,
        ...Array(2).fill(`${day} ${decimal(COFFEE_CENTS)}`),
      ])
      .sort(),
  };
  return { orders, deliveries, books };
}

/** Every purchase and memory by day and amount, in the form of `traffic`'s books. */
export async function booksOf(app: AppProcess) {
  const purchases = (await app.json("GET /api/purchases?limit=500")).items;
  const memories = (await app.json("GET /api/memories?limit=500")).items;
  return {
    purchases: purchases.map(({ date, amount }) => `${date} ${amount}`).sort(),
    memories: memories
      .map(({ date, amount, purchaseId }) => `${date} ${amount}${purchaseId ? " with its receipt" : ""}`)
      .sort(),
  };
}

export const isAcknowledged = (delivery: Delivery, app: AppProcess): Promise<boolean> =>
  delivery(app).then(
    (response) => response.ok,
    () => false,
  );

/** The order that a call to the model asks about, or undefined for a call of another kind. */
export const orderAskedAbout = ({ fields, prompt }: ModelRequest) =>
  fields.includes("emailContext") ? /FG-\d+/.exec(prompt)?.[0] : undefined;

/** What a faithful model says of this traffic. */
export function answerFaithfully(request: ModelRequest) {
  const orderId = orderAskedAbout(request);
  if (!orderId) {
    const word = ({ number, merchant }) => ({
      number,
      description: `Bought at ${merchant}`,
      category: "home",
    });
    return { json: { memories: JSON.parse(request.prompt).map(word) } };
  }
  const { day, amount } = orderOf(Number(orderId.slice(3)) - 7000);
  const items = [{ ...LAMP_ANSWER.items[0], name: "Brass desk lamp", unitPrice: amount, color: null }];
  return { json: { ...LAMP_ANSWER, orderId, date: day, total: amount, items } };
}
