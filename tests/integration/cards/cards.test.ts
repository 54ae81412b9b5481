import { describe, expect, it } from "vitest";
import { brandsOfKinds } from "@/lib/catalog/loyalty/programs";
import type { Card } from "@/lib/features/loyalty/contract";
import { cachedPreviews, enqueue, searchMailboxes } from "@/lib/features/loyalty/scan/cache";
import { closeOverdueScans } from "@/lib/features/loyalty/scan/scans";
import { mailboxDisconnected } from "@/lib/features/mail/events";
import { db } from "@/lib/platform/db";
import { sendEvent } from "@/lib/platform/jobs";
import { caseNamed } from "@/tests/fixtures/cards/cases";
import { mailsOf, paragraphs, promotions, SENDERS } from "@/tests/fixtures/cards/mail";
import { call, createUser, json, settle, withToken } from "@/tests/support";
import { cardsOf, HILTON_WELCOME, importMail, scan, userWith } from "./helpers";

const FORGED = {
  from: SENDERS.Hilton,
  headers: ["Authentication-Results: mx.example.org; dmarc=fail header.from=h5.hilton.com"],
  subject: "Verify",
  body: "Honors number: 700192834",
};

describe("a scan with no model", () => {
  it("finds each number behind 30 promotions, within its budgets", async () => {
    const examples = ["a header strip", "French labels", "a newer mail changes the tier"].map(caseNamed);
    const user = await userWith(
      examples.flatMap((example) => [
        ...promotions(example.brand, "asking for the number"),
        ...mailsOf(example),
      ]),
    );
    const { status, brandHistory } = await scan(user);

    expect(status).toBe("done");
    expect(await cardsOf(user)).toMatchObject([
      {
        hotelBrand: "Marriott",
        programName: "Marriott Bonvoy",
        membershipNumber: "731940586",
        tier: "Gold Elite",
        status: "confirmed",
        sourceEmailSubject: "Autumn, considered",
        sourceEmailDate: "2026-05-14",
        engine: "built-in",
      },
      { hotelBrand: "Hyatt", membershipNumber: "610293847M", tier: "Globalist", status: "confirmed" },
      { hotelBrand: "Accor", membershipNumber: "308103427719204X", tier: "Gold", status: "confirmed" },
    ]);
    for (const brand of brandsOfKinds(["hotel"])) {
      const { attempts, status } = brandHistory[brand];
      expect(status).toBe(examples.some((example) => example.brand === brand) ? "found" : "exhausted");
      expect(attempts.length).toBeLessThanOrEqual(5);
      expect(attempts.reduce((sum, { emailsRead }) => sum + emailsRead, 0)).toBeLessThanOrEqual(10);
    }
    expect(brandHistory.Marriott.attempts[0]).toMatchObject({ emailsFound: 20, membershipsFound: 0 });
  });

  it("sees new mail on a rescan, adds no duplicate, and keeps what the user decided", async () => {
    const user = await userWith([HILTON_WELCOME, FORGED]);
    const rescan = () => scan(user, { brands: ["Hilton"] });
    await rescan();
    const [doubted, card] = (await cardsOf(user)).sort((a, b) => a.confidence - b.confidence);
    expect(doubted).toMatchObject({ status: "review", evidence: "Honors number: 700192834" });
    await json(user, `PATCH /api/memberships/${doubted.id}`, { status: "rejected" });

    const upgrade = (tier: string, daysAgo: number) => ({
      ...HILTON_WELCOME,
      daysAgo,
      body: `Honors number: 604 118 273\nTier: ${tier}`,
    });
    await importMail(user, [upgrade("Diamond", 20)]);
    await rescan();
    expect(await cardsOf(user)).toMatchObject([{ id: card.id, tier: "Diamond" }]);

    await json(user, `PATCH /api/memberships/${card.id}`, { tier: "Lifetime Diamond" });
    await importMail(user, [upgrade("Silver", 10)]);
    await rescan();
    expect(await cardsOf(user)).toMatchObject([{ tier: "Lifetime Diamond" }]);

    await json(user, `PATCH /api/memberships/${card.id}`, { membershipNumber: "604118279" });
    await rescan();
    expect(await cardsOf(user)).toMatchObject([{ membershipNumber: "604118279", sourceEmailId: null }]);
  });

  it("runs the user's own query first, and refuses one that it cannot parse", async () => {
    const user = await userWith([HILTON_WELCOME]);
    const { brandHistory } = await scan(user, { query: "hilton subject:welcome" });
    expect(Object.keys(brandHistory)).toEqual(["Hilton"]);
    expect(brandHistory.Hilton.attempts[0]).toMatchObject({
      query: "hilton subject:welcome",
      emailsRead: 1,
      membershipsFound: 1,
    });
    expect((await call(user, "POST /api/scans", { query: "before:someday" })).status).toBe(422);
  });

  it("learns the user's name from other mail, and so doubts a booking that greets someone else", async () => {
    const to = "nl1984@example.org";
    const booking = paragraphs("Dear Oskar Brandt,", "Check-in: 4 May", "Hilton Honors # 564738291");
    const user = await userWith([
      { ...HILTON_WELCOME, to, body: paragraphs("Hi Nora,") + HILTON_WELCOME.body },
      { from: SENDERS.Hilton, to, subject: "Your reservation", body: booking },
    ]);
    await scan(user, { brands: ["Hilton"] });
    const cards: Card[] = await cardsOf(user);
    expect(cards.map(({ membershipNumber, status }) => `${membershipNumber} ${status}`).sort()).toEqual([
      "564738291 review",
      "604118273 confirmed",
    ]);
  });

  it("says which mailbox it passed over for want of reconnecting", async () => {
    const user = await userWith([HILTON_WELCOME]);
    await db().mailbox.create({
      data: {
        userId: user.id,
        kind: "imap",
        address: "nora@post.example",
        credentials: "",
        needsReconnect: true,
      },
    });
    expect(await scan(user, { brands: ["Hilton"] })).toMatchObject({
      status: "done",
      error: "Reconnect nora@post.example in Settings → Mail, then scan again.",
    });
    expect(await cardsOf(user)).toMatchObject([{ membershipNumber: "604118273" }]);
  });

  it("is closed by the cron when its job is lost", async () => {
    const user = await createUser();
    const data = {
      userId: user.id,
      brands: ["Hilton"],
      brandHistory: {},
      engine: "built-in",
      deadlineSeconds: 300,
    };
    const { id } = await db().scan.create({ data: { ...data, deadlineAt: new Date(Date.now() + 60_000) } });
    expect(await closeOverdueScans()).toBe(0);
    expect(await json(user, "POST /api/scans", { brands: ["Hilton"] })).toEqual({ id });
    expect((await call(user, "POST /api/scans")).status).toBe(409);

    await db().scan.update({ where: { id }, data: { deadlineAt: new Date(0) } });
    await closeOverdueScans();
    expect(await json(user, `GET /api/scans/${id}`)).toMatchObject({ status: "timed_out" });
  });
});

describe("the cache", () => {
  it("keeps the last 200 mails, and is cleared with its history on disconnect", async () => {
    const user = await userWith([HILTON_WELCOME]);
    const blank = {
      userId: user.id,
      subject: "",
      fromName: "",
      fromAddress: "",
      to: [],
      sentAt: new Date(),
      text: "",
      failedDmarc: false,
    };
    const data = Array.from({ length: 200 }, (_, index) => ({
      ...blank,
      emailId: `old-${index}`,
      queuedAt: new Date(index),
    }));
    await db().cachedMail.createMany({ data });
    const found = await searchMailboxes({
      userId: user.id,
      query: "hilton",
      signal: new AbortController().signal,
    });
    await enqueue(db(), user.id, found);
    const { ids } = found;
    expect((await cachedPreviews(user.id, ["old-0", "old-1", ...ids])).map(({ id }) => id)).toEqual([
      "old-1",
      ...ids,
    ]);

    const { id } = await scan(user, { brands: ["Hilton"] });
    await sendEvent(mailboxDisconnected, { userId: user.id });
    await settle(user);
    expect(await db().cachedMail.count({ where: { userId: user.id } })).toBe(0);
    expect((await json(user, `GET /api/scans/${id}`)).calls).toEqual([]);
    expect(await cardsOf(user)).toHaveLength(1);
  });
});

describe("cards", () => {
  const add = (user, membershipNumber: string) =>
    json(user, "POST /api/memberships", { hotelBrand: "Hyatt", membershipNumber });

  it("are added by hand once, paged, and deleted", async () => {
    const user = await createUser();
    const [first, second] = [await add(user, "552 019 384 k"), await add(user, "610293847M")];
    expect(first).toMatchObject({ membershipNumber: "552019384K", status: "confirmed", confidence: 100 });
    expect(
      (await call(user, "POST /api/memberships", { hotelBrand: "Hyatt", membershipNumber: "552019384K" }))
        .status,
    ).toBe(409);
    expect(
      (await call(user, "POST /api/memberships", { hotelBrand: "Hyatt", membershipNumber: "<b>1</b>" }))
        .status,
    ).toBe(422);

    const page = await json(user, "GET /api/memberships?limit=1");
    expect(await json(user, `GET /api/memberships?limit=1&cursor=${page.next}`)).toEqual({
      items: [second],
      next: null,
    });
    await json(user, `DELETE /api/memberships/${first.id}`);
    expect(await cardsOf(user)).toEqual([second]);
    await add(user, "552019384K");
    expect(await cardsOf(user)).toHaveLength(2);
  });

  it("offer the primary one to the extension, on the brand's own site only", async () => {
    const user = await createUser();
    const extension = await withToken(user.id, "extension");
    for (const card of [await add(user, "552019384K"), await add(user, "610293847M")]) {
      await json(user, `PATCH /api/memberships/${card.id}`, { isPrimary: true });
    }
    expect(await json(extension, "GET /api/memberships/for-site?host=www.hyatt.com")).toEqual({
      card: {
        hotelBrand: "Hyatt",
        programName: "World of Hyatt",
        membershipNumber: "610293847M",
        tier: null,
      },
    });
    expect(await json(extension, "GET /api/memberships/for-site?host=hyatt.com.example.net")).toEqual({
      card: null,
    });
  });

  it("export a hostile subject as text, and show a stranger nothing", async () => {
    const user = await userWith([
      { from: SENDERS.Hilton, subject: "=1+1", body: paragraphs("Honors number: 604118273") },
    ]);
    const { id } = await scan(user, { brands: ["Hilton"] });
    const [card] = await cardsOf(user);
    expect(await (await call(user, "GET /api/memberships/export")).text()).toContain(
      "Hilton,Hilton Honors,604118273,,,,confirmed,'=1+1,2026-11-30",
    );

    const stranger = await createUser();
    for (const line of [
      `GET /api/scans/${id}`,
      `POST /api/scans/${id}/stop`,
      `PATCH /api/memberships/${card.id}`,
      `DELETE /api/memberships/${card.id}`,
    ]) {
      expect((await call(stranger, line)).status, line).toBe(404);
    }
    expect(await scan(stranger, { brands: ["Hilton"] })).toMatchObject({ status: "done" });
    expect(await cardsOf(stranger)).toEqual([]);
  });
});
