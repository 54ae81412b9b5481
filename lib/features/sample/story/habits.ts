import { addDays, type Day, daysBetween, monthOf } from "@/lib/base/dates";
import type { Pile } from "@/lib/features/memories/contract";
import { sha256 } from "@/lib/platform/config/crypto";
import type { SampleCharge } from "./types";

const MONTHS_OF_HISTORY = 12;
/** Netflix put its price up this long ago. */
const PRICE_RISE_DAYS = 40;

export const CARD_PAYMENT = "PAYMENT THANK YOU";

type Range = [least: number, most: number];

/** What is charged on one day of every month. */
const MONTHLY: [descriptor: string, dayOfMonth: number, cents: Range, pile: Pile | null][] = [
  ["COMCAST CABLE COMM", 1, [6500, 6500], "need"],
  ["PLANET FITNESS CLUB FEES", 3, [2499, 2499], "cut"],
  ["SPOTIFY USA", 8, [1199, 1199], "want"],
  ["VERIZON WIRELESS", 16, [4820, 4820], "need"],
  ["PG&E WEB ONLINE", 21, [5800, 10400], "need"],
  [CARD_PAYMENT, 26, [-135000, -105000], null],
];
const NETFLIX = { descriptor: "NETFLIX.COM", dayOfMonth: 12, before: 1549, after: 1799 };

/** What is charged now and then. None of these shops sends the sample a receipt, so no pairing is left to chance. */
const NOW_AND_THEN: [descriptor: string, everyDays: number, cents: Range, pile: Pile][] = [
  ["TRADER JOE'S #552 PORTLAND OR", 8, [3800, 8600], "need"],
  ["SAFEWAY #1612 PORTLAND OR", 15, [1900, 6400], "need"],
  ["SQ *LARKSPUR COFFEE", 6, [475, 925], "want"],
  ["TST* NONNA LUCIA TRATTORIA", 19, [3600, 7800], "want"],
  ["CHIPOTLE 2291 PORTLAND OR", 17, [1180, 1720], "want"],
  ["DOORDASH*THAI ORCHID", 14, [2700, 4600], "cut"],
  ["SHELL OIL 57444 PORTLAND OR", 18, [3400, 5200], "need"],
  ["WALGREENS #4410 PORTLAND OR", 31, [900, 3400], "need"],
];

/** Larger purchases from before the receipts begin, which give the year its shape. */
const ONE_OFFS: [descriptor: string, daysAgo: number, cents: number, pile: Pile, tag?: string][] = [
  ["LES SCHWAB TIRES #0212", 305, 41280, "need"],
  ["IKEA PORTLAND", 248, 23694, "want"],
  ["ALASKA AIR 0272114498", 190, 38640, "want", "seattle trip"],
  ["HILTON GARDEN INN SEATTLE", 163, 44218, "want", "seattle trip"],
  ["TICKETMASTER", 131, 16450, "want"],
  ["STEAMGAMES.COM", 118, 5999, "cut"],
  ["MARRIOTT SAN DIEGO", 96, 35872, "want", "work"],
];

/** A number from 0 up to 1 that looks random, and is always the same for the same words. */
const chance = (...words: string[]) => Number.parseInt(sha256(words.join()).slice(0, 8), 16) / 2 ** 32;

const amountIn = ([least, most]: Range, ...seed: string[]) =>
  least + Math.round((most - least) * chance("amount", ...seed));

function monthlyOn(day: Day, today: Day): SampleCharge[] {
  const dayOfMonth = Number(day.slice(-2));
  const price = daysBetween(day, today) > PRICE_RISE_DAYS ? NETFLIX.before : NETFLIX.after;
  const netflix: (typeof MONTHLY)[number] = [NETFLIX.descriptor, NETFLIX.dayOfMonth, [price, price], "want"];
  return [...MONTHLY, netflix]
    .filter(([, due]) => due === dayOfMonth)
    .map(([descriptor, , cents, pile]) => ({
      day,
      descriptor,
      minor: amountIn(cents, descriptor, day),
      pile,
    }));
}

/** Each habit comes once in every stretch of its length, on a day that differs from stretch to stretch. */
function habitsOn(day: Day, today: Day): SampleCharge[] {
  const daysAgo = daysBetween(day, today);
  return NOW_AND_THEN.filter(([descriptor, everyDays]) => {
    const stretch = String(Math.floor(daysAgo / everyDays));
    return daysAgo % everyDays === Math.floor(chance(descriptor, stretch) * everyDays);
  }).map(([descriptor, , cents, pile]) => ({
    day,
    descriptor,
    minor: amountIn(cents, descriptor, String(daysAgo)),
    pile,
  }));
}

/** A year of the charges that come with no receipt. */
export function everydayCharges(today: Day): SampleCharge[] {
  const first = monthOf(today, 1 - MONTHS_OF_HISTORY).from;
  const days = Array.from({ length: daysBetween(first, today) + 1 }, (_, index) => addDays(first, index));
  return [
    ...days.flatMap((day) => [...monthlyOn(day, today), ...habitsOn(day, today)]),
    ...ONE_OFFS.map(([descriptor, daysAgo, minor, pile, tag]) => ({
      tag,
      day: addDays(today, -daysAgo),
      descriptor,
      minor,
      pile,
    })),
  ];
}
