import fc from "fast-check";
import { assert, describe, expect, it } from "vitest";
import { addDays } from "@/lib/base/dates";
import { isSettledEarlier, loyaltyAlerts } from "@/lib/features/alerts/derive/loyalty";
import type { Card } from "@/lib/features/loyalty/contract";
import { type DatedReport, type PointsHolder, pointsOf } from "@/lib/features/loyalty/points";
import { readLoyalty } from "@/lib/readers/loyalty/read-loyalty";

const NUMBER = "Member number: 604118273";

function reportOf(text: string, { address = "news@hilton.com", subject = "Hello" } = {}) {
  const to = [{ name: "Nora Lindqvist", address: "nora@example.org" }];
  return readLoyalty({ from: { name: "", address }, to, subject, text, failedDmarc: false }, "2026-06-10")
    .report;
}

describe("a balance", () => {
  it.each([
    "Points balance: 48,210",
    "Your current balance | 48,210 points",
    "Hi Nora, you have 48,210 points.",
    "You now have 48,210 Hilton Honors Points to spend. Earn 5,000 more!",
    "As of June 1, 2026, your points balance is 48,210.",
    "Your balance as of 1 June 2026: 48,210 points",
    "Available miles\n48,210",
    "You've got 48,210 Virgin Points",
    "Your current award miles: 48,210",
    "Ihr Punktestand: 48.210",
    "Solde de points : 48 210",
    "Nora Lindqvist | Gold | 48,210 Points\nEarn 50,000 points",
    "Nora Lindqvist\nGold\n48,210 points\nMember # 604118273",
    `${NUMBER}\nPoints | 48,210`,
    "Member number | Points | Points to Diamond\n604118273 | 48,210 | 12,000",
    "48,210 | 604118273\nPoints | Member number",
    `${NUMBER}\nPrevious balance | 40,000\nPoints earned | 8,210\nNew balance | 48,210`,
    "Thanks for being a member. Points as of 05/31/26: 48,210",
    "Your account has 48,210 points.",
    "Member number: 604*****\nAward miles | Loyalty Points\n48,210 | 6,250",
    "Member number | Points to date\n604118273 | 48,210",
    `${NUMBER}\nYour account summary\nPoints | 48,210`,
    "You earned 1,200 points, bringing your balance to 48,210 points.",
  ])("is read from %j", (text) => expect(reportOf(text)?.balance).toBe(48_210));

  it.each([
    "Earn 50,000 points",
    "50,000 points",
    "Nora, earn 50,000 bonus points",
    "You have 50,000 points waiting when you apply.",
    "If you have 50,000 points, you can stay a week.",
    "Imagine, you have 50,000 points.",
    "Your balance could be 50,000 points.",
    "You have 5,000 points to go until Gold.",
    "Paris | 50,000 points\nRome | 40,000 points",
    "Silver | 10,000 points\nGold | 30,000 points",
    "Welcome bonus\nPoints | 50,000",
    "Nora | Bonus | 50,000 points",
    "130,000 Points\nNora, apply today.",
    "Nora Lindqvist | 25,000 miles\nConfirmation code: ABCDEF",
    "Standard room\nPoints | 50,000",
    "Points\n50,000\nafter you spend $3,000",
    "Miles | 7,500\nOne way to Denver",
    "Balance | 250",
    "Balance due: $250.00",
    "Points to next tier: 12,000",
  ])("is not taken from %j, even under the reader's number", (text) => {
    expect(
      reportOf(`${NUMBER}\n${text}`, { subject: text.startsWith("Balance") ? "Your folio" : "Hello" })
        ?.balance ?? null,
    ).toBeNull();
    expect(reportOf(text)?.balance ?? null).toBeNull();
  });

  it("is taken from a booking only beside the reader's number and tier", () => {
    const booking = { subject: "Your confirmation" };
    expect(reportOf("Honors # | Status | Points\n604118273 | Silver | 48,210", booking)?.balance).toBe(
      48_210,
    );
    expect(reportOf(`${NUMBER}\nPoints | 48,210`, booking)).toBeNull();
  });

  it("is not taken from a look-alike, or from a mail to someone else", () => {
    expect(reportOf("Points balance: 48,210", { address: "news@hilton.com.example.net" })).toBeNull();
    expect(reportOf("Hello Erik,\nPoints balance: 48,210")).toBeNull();
  });
});

it.each([
  ["Your points will expire on March 4, 2027 unless you earn or redeem.", "2027-03-04"],
  ["Points expiration date | 03/04/2027", "2027-03-04"],
  ["2,000 miles expire on August 31.", "2026-08-31"],
  ["Stay with us by 4 March 2027 to keep your points.", "2027-03-04"],
  ["Ihre Punkte verfallen am 04.03.2027", "2027-03-04"],
  ["If you don't earn or redeem, your points will expire on March 4, 2027.", "2027-03-04"],
  ["Don't let your points expire on March 4, 2027!", "2027-03-04"],
  ["Your 15,000 points will be lost on March 4, 2027.", "2027-03-04"],
  ["To keep your points active, earn or redeem by March 4, 2027.", "2027-03-04"],
  ["Unless you have activity by March 4, 2027, your points will expire.", "2027-03-04"],
  ["Miles expiring\n4,200 on 4 March 2027", "2027-03-04"],
  ["Points balance: 9,000\nExpiration date: March 4, 2027", "2027-03-04"],
  ["Earn 9,000 points\nExpires: March 4, 2027", null],
  ["Good news, your points will not expire on March 4, 2027.", null],
  ["Earn 500 points on dining, valid until March 4, 2027.", null],
  ["Use your points and book by March 4, 2027.", null],
  ["Your points never expire. Offer valid through March 4, 2027.", null],
  ["This bonus points offer expires March 4, 2027.", null],
  ["Your status expires on March 4, 2027.", null],
])("the expiry of points in %j is %s", (text, day) => expect(reportOf(text)?.expiresOn ?? null).toBe(day));

it.each([
  ["Last activity: May 2, 2026", "2026-05-02"],
  ["You earned 1,200 points for your stay.", "2026-06-10"],
  ["Recent activity\nApr 3, 2026 | Hampton Oslo | +1,200\nMay 2, 2026 | Reward night | -9,000", "2026-05-02"],
  ["You've earned 41,200 points so far this year.", null],
  ["You could earn 1,200 points.", null],
])("the activity in %j is on %s", (text, day) => expect(reportOf(text)?.activeOn ?? null).toBe(day));

it.each([
  ["Your Free Night Award expires on March 4, 2027.", ["Free Night Award"]],
  ["Your eCredit is ready\nAmount: $150.00\nExpiration date: March 4, 2027", ["eCredit ($150.00)"]],
  ["Free Night Award | Expires Mar 4, 2027", ["Free Night Award"]],
  ["Your Anniversary Free Night has been deposited and must be used by March 4, 2027.", ["Free Night"]],
  ["You have 1 Free Night Award. Use it before March 4, 2027.", ["Free Night Award"]],
  [
    "Future flight credit\nValue: $312.40\nTravel must begin by March 4, 2027",
    ["Future flight credit ($312.40)"],
  ],
  ["We've issued you a $75 voucher.\nVoucher code: AB12CD\nExpires: March 4, 2027", ["voucher ($75)"]],
  ["Your next free night is closer than you think. Book by March 4, 2027.", []],
  ["Your free night awaits: stay twice and it's yours. Book by March 4, 2027.", []],
  ["Free nights start at 5,000 points\nBook by March 4, 2027", []],
  ["Claim your $50 voucher when you book a package. Valid until March 4, 2027.", []],
  ["Use your points for a free night award. Book by March 4, 2027.", []],
  ["Earn a Free Night Award, valid through March 4, 2027.", []],
  ["Apply now and get\nFree Night Award\nOffer expires March 4, 2027", []],
])("the credits in %j are %j", (text, names) => {
  expect(reportOf(text)?.credits ?? []).toEqual(names.map((name) => ({ name, expiresOn: "2027-03-04" })));
});

const holder = (brand: string, more?: Partial<PointsHolder>) => ({
  brand,
  tier: null,
  typedBalance: null,
  typedExpiry: null,
  ...more,
});
const report = (day: string, facts: Partial<DatedReport>): DatedReport => ({
  ...{ day, ending: null, balance: null, expiresOn: null, activeOn: null, credits: [], source: null },
  ...facts,
});

describe("the day on which points lapse", () => {
  const stay = report("2026-02-02", { activeOn: "2026-02-01" });
  const stated = report("2026-03-01", { expiresOn: "2027-01-15" });
  it.each([
    ["is estimated from activity", holder("Hilton"), [stay], "2028-02-01", "estimate"],
    ["is the stated one", holder("Hilton"), [stated, stay], "2027-01-15", "mail"],
    [
      "moves with later activity",
      holder("Hilton"),
      [report("2026-05-01", { activeOn: "2026-05-01" }), stated],
      "2028-05-01",
      "estimate",
    ],
    [
      "does not move for a fixed batch",
      holder("Emirates"),
      [report("2026-05-01", { activeOn: "2026-05-01" }), stated],
      "2027-01-15",
      "mail",
    ],
    ["is not estimated for a fixed batch", holder("Emirates"), [stay], null, null],
    ["is none where points never expire", holder("Delta"), [stated, stay], null, null],
    ["is none for an exempt tier", holder("IHG", { tier: "Gold Elite" }), [stay], null, null],
    [
      "is none once points have outlived it",
      holder("Hertz"),
      [report("2026-05-01", { balance: 900, activeOn: "2024-01-01" })],
      null,
      null,
    ],
    ["is the typed one", holder("Hilton", { typedExpiry: "2026-09-01" }), [stated], "2026-09-01", "you"],
    [
      "is the mail's once the typed one has passed",
      holder("Hilton", { typedExpiry: "2026-01-01" }),
      [stated],
      "2027-01-15",
      "mail",
    ],
  ])("%s", (_, card, reports, pointsExpireOn, pointsExpirySource) => {
    expect(pointsOf(card, reports, "2026-06-10")).toMatchObject({ pointsExpireOn, pointsExpirySource });
  });
});

it("keeps a typed balance, and tells of a newer one", () => {
  const card = holder("Hilton", { typedBalance: { balance: 500, date: "2026-04-01" } });
  expect(pointsOf(card, [report("2026-05-01", { balance: 900 })], "2026-06-10")).toMatchObject({
    balance: 500,
    newerBalance: { balance: 900, date: "2026-05-01" },
  });
  expect(pointsOf(card, [report("2026-03-01", { balance: 900 })], "2026-06-10").newerBalance).toBeNull();
});

it("raises one alert from 60 days ahead and another from 14, and none for an empty account", () => {
  const today = "2026-06-10";
  const property = fc.property(fc.integer({ min: -5, max: 70 }), fc.constantFrom(0, 900), (days, balance) => {
    const points = pointsOf(
      holder("Hilton", { typedExpiry: addDays(today, days) }),
      [report(today, { balance })],
      today,
    );
    const card = {
      id: "card",
      brand: "Hilton",
      programName: "Hilton Honors",
      status: "confirmed",
      ...points,
    } as Card;
    const notices = loyaltyAlerts({ cards: [card], today }).map(({ key }) => key.slice(-2));
    expect(notices).toEqual(balance === 0 || days < 0 || days > 60 ? [] : [days > 14 ? "60" : "14"]);
  });
  fc.assert(property, { seed: 7, numRuns: 200, examples: [0, 14, 15, 60, 61].map((days) => [days, 900]) });
});

it("gives a credit the same two notices, of which a settled one silences the other", () => {
  const noticesOn = (today: string, status = "confirmed") => {
    const credits = [{ name: "Free Night Award", expiresOn: "2026-08-01" }];
    const points = pointsOf(holder("Delta"), [report("2026-01-01", { credits })], today);
    return loyaltyAlerts({ cards: [{ id: "card", brand: "Delta", status, ...points } as Card], today });
  };
  expect(
    [noticesOn("2026-06-01"), noticesOn("2026-08-02"), noticesOn("2026-07-20", "review")].flat(),
  ).toEqual([]);
  const [first, second] = [...noticesOn("2026-06-02"), ...noticesOn("2026-07-18")];
  assert(first && second);
  expect(isSettledEarlier(second, [{ key: first.key, status: "settled" }])).toBe(true);
  expect(isSettledEarlier(second, [{ key: first.key, status: "dismissed" }])).toBe(false);
  expect(isSettledEarlier(first, [{ key: first.key, status: "settled" }])).toBe(false);
});
