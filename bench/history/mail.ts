import type { Day } from "@/lib/base/dates";
import type { Order, Shop } from "./orders";

const dollars = (cents: number) => `$${(cents / 100).toFixed(2)}`;
const CELL =
  'style="font-family:Helvetica,Arial,sans-serif;font-size:14px;line-height:20px;color:#333333;padding:6px 12px;mso-line-height-rule:exactly"';
const row = (...cells: string[]) => `<tr>${cells.map((cell) => `<td ${CELL}>${cell}</td>`).join("")}</tr>`;
const table = (rows: string[]) =>
  `<table role="presentation" width="100%" cellpadding="0" cellspacing="0" border="0">\r\n${rows.join("\r\n")}</table>`;

const DEPARTMENTS = "Home Kitchen Garden Outdoors Clothing Books Toys Pets Beauty Office Help Account".split(
  " ",
);
const STYLES = Array.from(
  { length: 80 },
  (_, index) => `.block-${index} td { padding: ${index % 9}px 12px; border-collapse: collapse; }`,
).join("\r\n");

/** Shops give every link a long tracking code, which is most of a mail's size and does not compress. */
function link({ domain }: Shop, label: string, random: () => number): string {
  const code = Array.from({ length: 40 }, () => random().toString(36).slice(2, 10)).join("");
  return `<a href="https://click.${domain}/?qs=${code}" style="color:#0a66c2;text-decoration:none">${label}</a>`;
}

function page(shop: Shop, body: string, random: () => number): string {
  const menu = () => table(DEPARTMENTS.map((name) => row(table([row(link(shop, name, random))]))));
  const footer = row(`This mail was sent by ${shop.name}. Please do not reply to it.`);
  return [
    `<html><head><style>${STYLES}</style></head><body>`,
    table([row(menu()), row(body), row(menu()), row(menu()), footer]),
    "</body></html>",
  ].join("\r\n");
}

function message(shop: Shop, id: string, subject: string, day: Day, html: string): string {
  return [
    `From: ${shop.name} <orders@${shop.domain}>`,
    "To: robin@mail.example",
    `Subject: ${subject}`,
    `Message-ID: <${id}@${shop.domain}>`,
    `Date: ${new Date(`${day}T15:00:00Z`).toUTCString()}`,
    "Content-Type: text/html; charset=utf-8",
    "",
    html,
    "",
  ].join("\r\n");
}

/** About 40 KB, as a shop's own is. */
export function receiptOf({ shop, number, day, items, total }: Order, random: () => number): string {
  const subtotal = items.reduce((sum, { cents }) => sum + cents, 0);
  const body = [
    `<h1>Thanks for your order</h1><p>Order number: ${number}</p>`,
    table([
      ...items.map(({ name, cents }) => row(name, "Qty 1", dollars(cents))),
      row("Subtotal", "", dollars(subtotal)),
      row("Tax", "", dollars(total - subtotal)),
      row("Order total", "", dollars(total)),
    ]),
    "<p>We will let you know when it ships. You can return it within 30 days.</p>",
  ].join("\r\n");
  // A number in the subject spares some work, and about half of all shops put one there.
  const subject = total % 2 === 0 ? `Your ${shop.name} order ${number}` : "Thanks for your order";
  return message(shop, number, subject, day, page(shop, body, random));
}

export function refundOf({ shop, number, total }: Order, day: Day, random: () => number): string {
  const body = `<h1>We have refunded your order</h1><p>Order number: ${number}</p>${table([row("Refund total", dollars(total))])}`;
  return message(shop, `refund-${number}`, `Your refund for order ${number}`, day, page(shop, body, random));
}
