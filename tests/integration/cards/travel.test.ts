import { expect, it, onTestFinished } from "vitest";
import { addDays, dayIn, formatDay } from "@/lib/base/dates";
import { listDeadlines } from "@/lib/features/alerts";
import { db } from "@/lib/platform/db";
import { type Mail, paragraphs as p, promotions, SENDERS, toEml } from "@/tests/fixtures/cards/mail";
import { startGmail } from "@/tests/stand-ins/gmail";
import { startGoogle } from "@/tests/stand-ins/google";
import { call, createUser, json, settle, type TestUser, withSession, withSettings } from "@/tests/support";
import { consentToGmail } from "@/tests/support/gmail-consent";
import { cardsOf, HILTON_WELCOME, importMail, scan, userWith } from "./helpers";

const EVERY_KIND = { kinds: ["hotel", "airline", "car"] };
const HILTON = { brands: ["Hilton"] };

const hilton = (daysAgo: number, ...lines: string[]): Mail => ({
  from: SENDERS.Hilton,
  subject: `News ${daysAgo}`,
  body: p(...lines),
  daysAgo,
});
const change = (user: TestUser, { id }: { id: string }, body: object) =>
  json(user, `PATCH /api/memberships/${id}`, body);
const alertsOf = async (user: TestUser) => (await json(user, "GET /api/alerts")).items;

it("scans hotels unless asked for more, and gives a partner's number to the partner", async () => {
  const user = await userWith([
    HILTON_WELCOME,
    { from: SENDERS.Emirates, subject: "Welcome", body: p("Your membership number is EK 418 203 957") },
    { from: SENDERS.Emirates, subject: "News", daysAgo: 9, body: p("Skywards number: 418203957") },
    {
      from: SENDERS.Delta,
      subject: "Your flight",
      body: p("Passenger: Nora Lindqvist", "Frequent flyer: KL 2091837465"),
    },
    { from: SENDERS.Avis, subject: "Welcome", body: p("Wizard Number: 5KX29B") },
  ]);
  await scan(user);
  expect(await cardsOf(user)).toMatchObject([{ kind: "hotel", brand: "Hilton", hotelBrand: "Hilton" }]);

  const { found, brandHistory } = await scan(user, EVERY_KIND);
  expect(found).toEqual({ confirmed: 3, review: 1, deleted: 0 });
  expect(brandHistory.Qantas).toMatchObject({ status: "exhausted", attempts: [{ emailsFound: 0 }] });
  expect((await cardsOf(user)).slice(1)).toMatchObject([
    { kind: "airline", brand: "Air France-KLM", hotelBrand: null, status: "review" },
    { brand: "Emirates", membershipNumber: "EK418203957", status: "confirmed" },
    { kind: "car", brand: "Avis", status: "confirmed" },
  ]);
  expect((await json(user, "GET /api/memberships/for-site?host=www.avis.com")).card).toMatchObject({
    membershipNumber: "5KX29B",
  });
});

it("finds a bare number in one stored advert that no query reaches", async () => {
  const adverts = promotions("Hilton", "quiet", { count: 130 });
  const user = await userWith(
    adverts.map((mail, index) =>
      index === 70 ? { ...mail, body: p("Nora | Gold | 604118273") + mail.body } : mail,
    ),
  );
  expect(await scan(user, HILTON)).toMatchObject({ brandHistory: { Hilton: { status: "found" } } });
  expect(await cardsOf(user)).toMatchObject([{ membershipNumber: "604118273", tier: "Gold" }]);
});

it("follows new mail with no scan, warns of expiry, and lets the user type over it", async () => {
  const user = await userWith([HILTON_WELCOME, hilton(90, "Points balance: 1,000")]);
  expect(await cardsOf(user)).toEqual([]);
  await scan(user, HILTON);
  const day = addDays(dayIn("UTC"), 40);
  await importMail(user, [
    hilton(
      10,
      "Points balance: 48,210",
      `Your points will expire on ${formatDay(day)}.`,
      "You've reached Diamond",
    ),
    hilton(50, "Points balance: 2,000"),
    hilton(1, "Earn 50,000 points"),
  ]);
  const [card] = await cardsOf(user);
  expect(card).toMatchObject({
    tier: "Diamond",
    balance: 48_210,
    balanceSourceSubject: "News 10",
    pointsExpireOn: day,
    pointsExpirySource: "mail",
  });
  expect(await alertsOf(user)).toMatchObject([{ kind: "points_expiring", dueDate: day, link: "/cards" }]);
  expect(await (await call(user, "GET /api/memberships/export")).text()).toContain(
    `hotel,48210,points,2026-11-20,${day},mail`,
  );

  const later = addDays(day, 100);
  expect(await change(user, card, { ...card, pointsExpireOn: later })).toMatchObject({
    pointsExpirySource: "you",
    isBalanceTyped: false,
  });
  expect(await alertsOf(user)).toEqual([]);
  expect(await listDeadlines(user.id)).toMatchObject([{ kind: "points_expiring", day: later }]);
  expect(await change(user, card, { balance: 7, pointsExpireOn: null })).toMatchObject({
    balance: 7,
    pointsExpireOn: day,
  });
  await json(user, `DELETE /api/memberships/${card.id}`);
  expect(await alertsOf(user)).toEqual([]);
  expect((await scan(user, HILTON)).found).toEqual({ confirmed: 0, review: 0, deleted: 1 });
});

it("warns of a free night until the user has used it", async () => {
  const day = addDays(dayIn("UTC"), 40);
  const user = await userWith([
    HILTON_WELCOME,
    hilton(5, `Your Free Night Reward expires on ${formatDay(day)}.`),
  ]);
  await scan(user, HILTON);
  const alerts = await alertsOf(user);
  expect(alerts).toMatchObject([
    {
      kind: "credit_expiring",
      dueDate: day,
      text: expect.stringContaining("Hilton Honors: use your Free Night Reward"),
    },
  ]);
  expect(await listDeadlines(user.id)).toMatchObject([{ kind: "credit_expiring", day }]);

  await json(user, `PATCH /api/alerts/${alerts[0].id}`, { status: "settled" });
  expect(await alertsOf(user)).toEqual([]);
  expect(await listDeadlines(user.id)).toEqual([]);
});

it("keeps what the user accepted or typed, field by field, and Primary", async () => {
  const forward = hilton(
    100,
    "Honors number: 604118273",
    "Tier: Gold",
    "Status valid through March 31, 2028",
  );
  const user = await createUser();
  await json(
    user,
    "POST /api/import?name=a.eml",
    toEml({ ...forward, from: "desk@agency.example", subject: "Hilton Honors" }),
  );
  await scan(user, HILTON);
  const [card] = await cardsOf(user);
  await change(user, card, { status: "confirmed", isPrimary: true });
  await importMail(user, [
    hilton(300, "Honors number: 604118273"),
    hilton(400, "Honors number: 604118273", "Tier: Silver"),
  ]);
  await scan(user, HILTON);
  expect(await cardsOf(user)).toMatchObject([{ tier: "Gold", expiresOn: "2028-03-31", status: "confirmed" }]);

  await change(user, card, { tier: "Gold", expiresOn: "2029-01-01" });
  await importMail(user, [hilton(5, "Honors number: 604118273", "Tier: Diamond")]);
  expect(await cardsOf(user)).toMatchObject([{ tier: "Diamond", expiresOn: "2029-01-01" }]);
  expect(await change(user, card, { membershipNumber: "604118279" })).toMatchObject({ isPrimary: true });
});

it("skips and names a mailbox that is down, and finds what imported mail has", async () => {
  const google = await startGoogle();
  const gmail = await startGmail(google);
  onTestFinished(() => Promise.all([gmail.stop(), google.stop()]).then(() => {}));
  withSettings(gmail.env);
  const user = await withSession((await userWith([HILTON_WELCOME])).id);
  await (await consentToGmail(user))();
  await settle(user);
  gmail.failNext("policy", 100);
  expect(await scan(user)).toMatchObject({
    status: "done",
    error: expect.stringMatching(/@.* was skipped\..*administrator/),
  });
  expect(await cardsOf(user)).toMatchObject([{ membershipNumber: "604118273" }]);
});

it("takes a card for any other program by hand", async () => {
  const user = await createUser();
  const add = (body: object) =>
    call(user, "POST /api/memberships", { membershipNumber: "7001 2345", ...body });
  for (const body of [
    { brand: "Amtrak Guest Rewards", balance: 900 },
    { brand: "Finnair Plus", kind: "airline" },
    { brand: "delta skymiles" },
  ])
    await add(body);
  expect(await cardsOf(user)).toMatchObject([
    {
      kind: "other",
      programName: "Amtrak Guest Rewards",
      hotelBrand: null,
      balance: 900,
      isBalanceTyped: true,
    },
    { kind: "airline", brand: "Finnair Plus" },
    { kind: "airline", brand: "Delta" },
  ]);
  for (const body of [{}, { hotelBrand: "Delta" }, { brand: "Hertz", balance: -1 }])
    expect((await add(body)).status).toBe(422);
  expect(await db().membership.count({ where: { userId: user.id } })).toBe(3);
});
