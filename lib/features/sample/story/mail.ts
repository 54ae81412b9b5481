import { addDays, type Day, formatDay } from "@/lib/base/dates";
import { formatMoney } from "@/lib/base/money";
import { sha256 } from "@/lib/platform/config/crypto";
import { composeMessage, formatAddress } from "@/lib/readers/document/compose";
import { figuresOf, ORDERS } from "./orders";
import type { Order, Shop } from "./types";

interface Letter {
  sender: Shop;
  daysAgo: number;
  subject: string;
  opening: string;
  rows: [label: string, value: string][];
  failsDmarc?: boolean;
}

const RECIPIENT = { name: "Robin Vale", address: "robin@sample.example" };

// biome-ignore format: a table
const loyaltyLetters = (today: Day): Letter[] => [
  { sender: { name: "Marriott Bonvoy", address: "marriottbonvoy@email-marriott.com", colour: "#1c1c1c" },
    daysAgo: 21, subject: "Your Marriott Bonvoy account update", opening: "Here is where your account stands.",
    rows: [["Member number", "604118273"], ["Status", "Gold Elite"], ["Points", "48,210"],
      ["Free Night Award", `Expires ${formatDay(addDays(today, 140))}`]] },
  { sender: { name: "Hilton Honors", address: "hiltonhonors@h5.hilton.com", colour: "#104c97" },
    daysAgo: 34, subject: "Your Hilton Honors monthly statement", opening: "Thank you for staying with us.",
    rows: [["Hilton Honors number", "1187420953"], ["Status", "Silver"], ["Points", "21,940"],
      ["Last activity", formatDay(addDays(today, -400))]] },
  { sender: { name: "IHG One Rewards", address: "ihgonerewards@mc.ihg.com", colour: "#1f4456" },
    daysAgo: 62, subject: "Your IHG One Rewards statement", opening: "Your points are ready to use.",
    rows: [["Member number", "317905846"], ["Status", "Platinum Elite"], ["Points", "63,075"]] },
  { sender: { name: "Wyndham Rewards", address: "wyndhamrewards@e.wyndhamrewards.com", colour: "#00558c" },
    daysAgo: 48, subject: "Your Wyndham Rewards statement", opening: "Here is your month in points.",
    rows: [["Member number", "204817365G"], ["Member level", "Gold"], ["Points", "9,400"]] },
  { sender: { name: "American Airlines", address: "aadvantage@loyalty.ms.aa.com", colour: "#36495a" },
    daysAgo: 16, subject: "Your AAdvantage account summary", opening: "Here is where your miles stand.",
    rows: [["AAdvantage number", "7KD42M8"], ["Status", "Gold"], ["Miles balance", "31,560"],
      ["Miles expire on", formatDay(addDays(today, 110))]] },
  { sender: { name: "Hertz", address: "goldrewards@emails.hertz.com", colour: "#33302a" },
    daysAgo: 27, subject: "Your Hertz Gold Plus Rewards statement", opening: "Thank you for driving with us.",
    rows: [["Member number", "58203917"], ["Status", "Five Star"], ["Points", "1,850"]] },
  // Not from the program itself, so this card waits for review.
  { sender: { name: "Waypoint Travel", address: "desk@waypointtravel.example", colour: "#2f6f73" },
    daysAgo: 11, subject: "Your Hyatt traveler profile", opening: "We have added this to your profile.",
    rows: [["World of Hyatt member number", "538204617K"]] },
];

function receiptOf(order: Order, today: Day): Letter {
  const { shop, daysAgo, orderId, items, isRefund, failsDmarc, returnDays } = order;
  const { subtotal, tax, total, currency } = figuresOf(order);
  const price = (minor: number) => formatMoney({ minor, currency });
  return {
    sender: shop,
    daysAgo,
    failsDmarc,
    subject: isRefund ? `Your refund for order ${orderId}` : `Your ${shop.name} order ${orderId}`,
    opening: isRefund
      ? "We have received your return and issued your refund."
      : `Thank you for your order. ${returnDays ? `You can return it within ${returnDays} days.` : "We will let you know when it ships."}`,
    rows: [
      ["Order number", orderId],
      [isRefund ? "Refund date" : "Order date", formatDay(addDays(today, -daysAgo))],
      ...items.map(([name, minor]): [string, string] => [name, price(minor)]),
      ["Subtotal", price(subtotal)],
      ["Tax", price(tax)],
      [isRefund ? "Refund total" : "Order total", `${price(total)} ${currency}`],
    ],
  };
}

const escaped = (text: string) => text.replaceAll("&", "&amp;");

function htmlOf({ sender, opening, rows }: Letter): string {
  const cell = "padding:9px 0;border-top:1px solid #e5e5e5";
  const table = rows.map(
    ([label, value]) =>
      `<tr><td style="${cell}">${escaped(label)}</td><td style="${cell};text-align:right">${value}</td></tr>`,
  );
  return `<div style="max-width:520px;margin:auto;font:15px/1.5 Helvetica,Arial,sans-serif;color:#222">
<h1 style="padding:18px 22px;font-size:21px;color:#fff;background:${sender.colour}">${escaped(sender.name)}</h1>
<p>Hi Robin,</p><p>${opening}</p>
<table style="width:100%;border-collapse:collapse">${table.join("\n")}</table>
<p style="font-size:12px;color:#666">Keepsake made this mail up as a sample.</p></div>`;
}

function compose(letter: Letter, today: Day): Promise<Uint8Array> {
  const { sender, daysAgo, subject, failsDmarc } = letter;
  const headers = {
    From: formatAddress(sender),
    To: formatAddress(RECIPIENT),
    Subject: subject,
    Date: new Date(`${addDays(today, -daysAgo)}T09:30:00Z`).toUTCString(),
    "Message-ID": `<${sha256(subject).slice(0, 16)}@sample.example>`,
    "Authentication-Results": `mx.sample.example; dmarc=${failsDmarc ? "fail" : "pass"}`,
  };
  return composeMessage({
    headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
    html: htmlOf(letter),
    attachments: [],
  });
}

const trialLetter = (today: Day): Letter => ({
  sender: { name: "Lumen Yoga", address: "hello@lumenyoga.example", colour: "#7a5a1f" },
  daysAgo: 3,
  subject: "Your free trial has started",
  opening: `Your free trial ends on ${formatDay(addDays(today, 4))}. Your membership will then renew at $14.99 a month.`,
  rows: [],
});

/** Oldest first, as they would have come. */
export const receiptMail = (today: Day): Promise<Uint8Array>[] =>
  [...ORDERS.toReversed().map((order) => receiptOf(order, today)), trialLetter(today)].map((letter) =>
    compose(letter, today),
  );

export const loyaltyMail = (today: Day): Promise<Uint8Array>[] =>
  loyaltyLetters(today).map((letter) => compose(letter, today));
