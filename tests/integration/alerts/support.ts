import { addDays, dayIn, formatDay } from "@/lib/base/dates";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { importRows } from "@/tests/integration/memories/support";
import { json, settle } from "@/tests/support";

export const ago = (days: number) => addDays(dayIn("UTC"), -days);
export const written = (days: number) => formatDay(ago(days), { dateStyle: "long" });

/** Rows as [days ago, text, amount spent]. */
export const addRows = (user, rows, account = "Card") =>
  importRows(
    user,
    rows.map(([days, text, spent]) => `${ago(days)},${text},${(-spent).toFixed(2)}`),
    account,
  );

export function addMail(user, days, shop, subject, rows) {
  const from = `${shop} <help@${shop.toLowerCase().replaceAll(" ", "")}.example>`;
  return json(
    user,
    "POST /api/import?name=mail.eml",
    makeMail({ from, subject, rows, date: new Date(`${ago(days)}T12:00Z`).toUTCString() }),
  );
}

export const addOrder = (user, days, shop, orderId, [name, price], more = "") =>
  addMail(
    user,
    days,
    shop,
    `Your order ${orderId}`,
    `Thank you for your order\nOrder number: ${orderId}\n${name} | Qty 1 | $${price}\nOrder total | $${price}\n${more}`,
  );

export const addRefund = (user, days, shop, orderId, [name, price], more = "") =>
  addMail(
    user,
    days,
    shop,
    `Your refund for order ${orderId}`,
    `We have issued your refund\nOrder number: ${orderId}\n${name} | Qty 1 | $${price}\nRefund total | $${price}\n${more}`,
  );

export async function alertsOf(user, query = "") {
  await settle(user);
  return (await json(user, `GET /api/alerts?${query}`)).items;
}

export const linesOf = async (user) =>
  (await alertsOf(user)).map(({ kind, amount }) => `${kind} ${amount}`).sort();

export const totalOf = async (user) => (await settle(user)) && (await json(user, "GET /api/spending")).total;
