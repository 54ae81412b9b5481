import { expect, test } from "vitest";
import { addMonths } from "@/lib/base/dates";
import { listAlertQuestions } from "@/lib/features/alerts";
import { call, createUser, json } from "@/tests/support";
import { addMail, addOrder, addRefund, addRows, ago, alertsOf, linesOf, written } from "./support";

const monthly = (text, latest, prices) =>
  prices.map((price, index) => [latest + Math.round(30.44 * (prices.length - 1 - index)), text, price]);

test("in a year with an innocent twin beside every real case, each real case is raised once and no twin is", async () => {
  const user = await createUser({ timeZone: "UTC" });
  const card = [
    [500, "SAFEWAY #12", 10],
    [0, "SAFEWAY #12", 11],
  ];
  const buy = async (
    days,
    shop,
    orderId,
    item,
    { charges = [Number(item[1])], more = "", rows = card } = {},
  ) => {
    await addOrder(user, days, shop, orderId, item, more);
    rows.push(...charges.map((amount) => [days - 1, shop.toUpperCase(), amount]));
  };

  // Refunds: missing, short; and one that came, one not yet due, one to a gift card, one on a stale card, one long ago.
  const stale = [];
  for (const [shop, price, days, rows] of [
    ["Quillon", "81.10", 40],
    ["Tarnwick", "92.20", 40],
    ["Veldt", "73.30", 40],
    ["Oxbury", "64.40", 6],
    ["Marlock", "55.50", 40],
    ["Pennant", "46.60", 40, stale],
    ["Sorrel", "37.70", 450],
  ]) {
    await buy(days + 12, shop, `R-${price.replace(".", "")}9`, ["Candles", price], { rows });
    await addRefund(
      user,
      days,
      shop,
      `R-${price.replace(".", "")}9`,
      ["Candles", price],
      shop === "Marlock" ? `Refunded to gift card | $${price}` : "",
    );
  }
  card.push([36, "TARNWICK REFUND", -60], [36, "VELDT REFUND", -73.3]);

  // Twice: with one receipt, and with none; and two orders, fares, coffees, a daily sum, one refunded, one long ago.
  await buy(20, "Larkfield", "L-10071", ["Candles", "31.15"], { charges: [31.15, 31.15] });
  await buy(25, "Mistral", "M-20081", ["Candles", "58.15"]);
  await buy(25, "Mistral", "M-20082", ["Tea", "58.15"]);
  for (const [days, text, amount] of [
    [15, "NORTHGATE DENTAL", 210.4],
    [9, "DELTA AIR LINES", 412.6],
    [8, "STARBUCKS 4412", 5.25],
    [50, "HALCYON SUPPLY", 88.8],
    [200, "BRACKEN SUPPLY", 140.1],
  ])
    card.push([days, text, amount], [days, text, amount]);
  card.push(
    [45, "HALCYON SUPPLY REFUND", -88.8],
    ...[30, 29, 23, 22].map((days) => [days, "FIRWOOD KENNELS", 65]),
  );

  // More than the receipt, beside a tip.
  await addOrder(user, 18, "Ironwood", "77120045", ["Candles", "40.00"]);
  await buy(14, "Nonna Trattoria", "T-30091", ["Lasagne", "40.00"], { charges: [48] });
  card.push([17, "IRONWOOD 77120045", 52]);

  // Windows: closing; and past, far off, cheap, used up, returned.
  const until = (days) => ({ more: `Return by ${written(days)}` });
  await buy(27, "Best Buy", "B-40011", ["Bose headphones", "279.00"], until(-3));
  await buy(33, "Alder", "A-40021", ["Merino sweater", "98.00"], until(3));
  await buy(5, "Alder", "A-40031", ["Wool coat", "198.00"], until(-25));
  await buy(26, "Juniper", "J-40041", ["Wireless mouse", "19.00"], until(-3));
  await buy(26, "Chewy", "C-40051", ["Dry dog food", "74.00"], until(-3));
  await buy(26, "Heron", "H-40061", ["Running shoes", "120.00"], until(-3));
  await addRefund(user, 2, "Heron", "H-40061", ["Running shoes", "120.00"]);

  // Trials and renewals; and an advert, a past one, a cancelled one.
  const trial = (days) =>
    `Your free trial ends on ${written(days)}. You will then be charged $12.99 a month.`;
  await addMail(user, 2, "Lumen", "Your trial ends soon", trial(-5));
  await addMail(user, 9, "Lumen", "Welcome to your trial", trial(-5));
  await addMail(
    user,
    2,
    "Vaultly",
    "Your renewal",
    `Your annual plan will renew on ${written(-20)} for $59.00.`,
  );
  await addMail(
    user,
    2,
    "Flicker",
    "Start your free trial",
    `Start your free trial today. Free until ${written(-5)}, then $7.99 a month.`,
  );
  await addMail(user, 60, "Pagely", "Your trial ends soon", trial(55));
  await addMail(user, 4, "Tonal", "Your trial ends soon", trial(-4));
  await addMail(
    user,
    3,
    "Tonal",
    "Your subscription has been cancelled",
    "Your subscription has been cancelled.",
  );

  // A rise; and a bill that varies, an old rise, an odd charge.
  card.push(
    ...monthly("NETFLIX.COM", 10, [15.49, 15.49, 15.49, 15.49, 17.99]),
    ...monthly("PG&E WEB ONLINE", 12, [61.2, 84.5, 73.1, 68.4, 99.8]),
    ...monthly("SPOTIFY USA", 7, [9.99, 9.99, 11.99, 11.99, 11.99, 11.99]),
    ...monthly("HULU", 4, [7.99, 7.99, 7.99, 29.99, 7.99]),
  );
  await addRows(user, card);
  await addRows(user, stale, "Old card");

  const real = [
    "double_charge 210.40",
    "double_charge 31.15",
    "overcharge 12.00",
    "price_rose 2.50",
    "refund_missing 32.20",
    "refund_missing 81.10",
    "renewal_coming 59.00",
    "return_window 279.00",
    "trial_ending 12.99",
  ];
  expect(await linesOf(user)).toEqual(real);
  expect(await listAlertQuestions(user.id)).toMatchObject([{ text: "Did Pennant's refund arrive?" }]);
  const subscriptions = (await json(user, "GET /api/subscriptions")).items;
  expect(subscriptions.map(({ merchant, amount }) => `${merchant} ${amount}`).sort()).toEqual([
    "Hulu 7.99",
    "Netflix 17.99",
    "Spotify 11.99",
  ]);
  expect(subscriptions).toContainEqual(
    expect.objectContaining({ cadence: "month", nextDate: addMonths(ago(10), 1) }),
  );

  // The same file again raises nothing anew, and a restore keeps the answers.
  const before = await alertsOf(user);
  await addRows(user, [...card, [0, "SAFEWAY #12", 12]]);
  expect(await alertsOf(user)).toEqual(before);
  await json(user, `PATCH /api/alerts/${before.find(({ amount }) => amount === "210.40").id}`, {
    status: "dismissed",
  });
  const other = await createUser();
  await json(
    other,
    "POST /api/archive",
    Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer()),
  );
  expect(await linesOf(other)).toEqual(real.slice(1));
});
