// What Gmail's and Yahoo's IMAP servers do on a bad day. tests/imap has the good days, on Dovecot.
import fc from "fast-check";
import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import type { MailboxStatus } from "@/lib/features/mail/contract";
import { recordImapServers } from "@/lib/features/mail/imap/saved-servers";
import { describeUnsearchedMail } from "@/lib/features/mail/mailboxes/unsearched";
import { openMailboxes } from "@/lib/features/mail/search/open-mailboxes";
import { db } from "@/lib/platform/db";
import { Prisma } from "@/lib/platform/db/generated/client";
import { daysAgo, hotelLetter, letter, receipt } from "@/tests/fixtures/mail/letters";
import { IMAP_PASSWORD, type ImapStandIn, startImap } from "@/tests/stand-ins/imap";
import { call, createUser, json, settle, type TestUser } from "@/tests/support";
import { hurryRetries } from "@/tests/support/hurry";
import { mailboxOf, minutesUntil, ordersOf, syncByHand, syncBySchedule } from "./helpers";

const ALL_MAIL = "[Gmail]/All Mail";
const YAHOO_REFUSAL = "NO [UNAVAILABLE] UID FETCH Server error while fetching messages";
const OVER_QUOTA = "Account exceeded command or bandwidth limits. (Failure)";

let user: TestUser;
beforeAll(hurryRetries);
beforeEach(async () => {
  user = await createUser();
});

async function start(provider: "gmail" | "yahoo") {
  const server = await startImap(provider);
  onTestFinished(() => server.stop());
  return server;
}

async function connect(server: ImapStandIn, months = 3) {
  await json(user, "POST /api/mailboxes/imap", { ...server.account, months });
  return settle(user);
}

const old = (order: number, age = 20) => receipt(order, { date: daysAgo(age) });
const isDownloadOf = (command: string, uids: number[]) =>
  command.includes("BODY") && uids.includes(Number(command.split(" ")[2]));
const daysCovered = ({ coveredFrom }: MailboxStatus) => Math.round(-minutesUntil(coveredFrom) / 1_440);
const find = async (query: string) =>
  (await (await openMailboxes(user.id))?.search(query, { limit: 20 }))?.map(({ subject }) => subject);

describe("Gmail over IMAP", () => {
  it("is searched for accented words, in its trash too, and never in spam", async () => {
    const gmail = await start("gmail");
    await gmail.add(ALL_MAIL, old(1001));
    await gmail.add(
      ALL_MAIL,
      letter({ subject: "Zamówienie 1002", body: "Razem 12,50 zł", date: daysAgo(9) }),
    );
    await gmail.add(ALL_MAIL, letter({ date: daysAgo(9) }));
    await gmail.add("[Gmail]/Bin", old(1003));
    await gmail.add("[Gmail]/Spam", old(1004));
    await gmail.add("[Gmail]/Bin", hotelLetter({ subject: "Deleted", date: daysAgo(400) }));
    await gmail.add("[Gmail]/Spam", hotelLetter({ subject: "Forged", date: daysAgo(400) }));
    await connect(gmail);

    expect(await ordersOf(user)).toEqual([1001, 1002, 1003]);
    expect(await mailboxOf(user)).toMatchObject({ health: "ok", folderProblems: [], backfill: { total: 3 } });
    expect(await find('"numéro de membre"')).toEqual(["Deleted"]);
  });

  it("names a folder that is hidden from IMAP, and catches up once it is shown", async () => {
    const gmail = await start("gmail");
    await gmail.add("[Gmail]/Bin", old(1001));
    gmail.hiddenFolders.add("[Gmail]/Bin");
    await connect(gmail);
    expect((await mailboxOf(user)).folderProblems).toMatchObject([
      { folder: "Trash", reason: expect.stringContaining("Show in IMAP") },
    ]);
    gmail.hiddenFolders.clear();
    await syncBySchedule(user);
    expect([await ordersOf(user), (await mailboxOf(user)).folderProblems]).toEqual([[1001], []]);
  });

  it.each([
    ["LOGIN", "NO [ALERT] Too many simultaneous connections. (Failure)", 5],
    ["LOGIN", `NO [ALERT] ${OVER_QUOTA}`, 60],
    ["LOGIN", "NO [SERVERBUG] Internal failure", 5],
    ["LOGIN", "BYE Too many connections", 5],
    ["EXAMINE", "NO [THROTTLED] Slow down", 5],
    ["UID SEARCH", `NO [OVERQUOTA] ${OVER_QUOTA}`, 60],
    ["UID SEARCH", "BAD Could not parse command", 5],
    ["UID FETCH", `BYE [OVERQUOTA] ${OVER_QUOTA}`, 60],
  ])("pauses when %s gets %s, and then goes on", async (verb, answer, minutes) => {
    const gmail = await start("gmail");
    await connect(gmail);
    await gmail.add(ALL_MAIL, receipt(1001));
    gmail.refuse = (command) => command.startsWith(verb) && answer;
    expect(await syncByHand(user)).toMatchObject({ paused: 1, failed: 0 });
    const mailbox = await mailboxOf(user);
    expect(mailbox).toMatchObject({ health: "failing", refused: { count: 0 } });
    expect(mailbox.problem).not.toMatch(/password/);
    expect(minutesUntil(mailbox.pausedUntil)).toBe(minutes);

    gmail.refuse = () => false;
    expect(await syncByHand(user)).toMatchObject({ paused: 0, failed: 0 });
    expect(await mailboxOf(user)).toMatchObject({ health: "ok", pausedUntil: null });
    expect(await ordersOf(user)).toEqual([1001]);
  });

  it("leaves the server alone for as long as it asks", async () => {
    const gmail = await start("gmail");
    await connect(gmail);
    gmail.refuse = (command) => command.startsWith("LOGIN") && "NO [LIMIT] Try again in 45 minutes";
    await syncByHand(user);
    expect(minutesUntil((await mailboxOf(user)).pausedUntil)).toBe(45);
    gmail.commands.length = 0;
    await syncByHand(user);
    expect(gmail.commands).toEqual([]);
  });

  it.each([
    "NO [AUTHENTICATIONFAILED] Invalid credentials. Try again later.",
    "NO [ALERT] Application-specific password required (Failure)",
  ])("still asks for a new password after %s", async (answer) => {
    const gmail = await start("gmail");
    await connect(gmail);
    gmail.refuse = (command) => command.startsWith("LOGIN") && answer;
    await syncByHand(user);
    expect(await mailboxOf(user)).toMatchObject({ health: "reconnect" });
  });

  it("does not blame the password of a new account when the server is busy", async () => {
    const gmail = await start("gmail");
    gmail.refuse = (command) =>
      command.startsWith("LOGIN") && "NO [ALERT] Too many simultaneous connections.";
    const reply = await call(user, "POST /api/mailboxes/imap", gmail.account);
    expect((await reply.json()).message).toMatch(/too busy/);
  });
});

describe("a message that the server refuses", () => {
  it.each([YAHOO_REFUSAL, "BYE FETCH failed"])("(%s) is listed, and comes once it can", async (answer) => {
    const yahoo = await start("yahoo");
    for (const order of [1001, 1002, 1003]) await yahoo.add("INBOX", old(order));
    const uid = await yahoo.add("INBOX", old(1004));
    yahoo.refuse = (command) => isDownloadOf(command, [uid]) && answer;
    expect(await connect(yahoo)).toEqual({ pending: 0, failed: 0, paused: 0 });
    expect(await ordersOf(user)).toEqual([1001, 1002, 1003]);
    const listed = { label: "“Receipt for order #1004” in INBOX", reason: expect.stringContaining("FETCH") };
    expect(await mailboxOf(user)).toMatchObject({
      health: "ok",
      backfill: { isRunning: false },
      refused: { count: 1, messages: [listed] },
    });

    await syncBySchedule(user);
    expect(yahoo.commands.filter((command) => isDownloadOf(command, [uid]))).toHaveLength(3);
    yahoo.refuse = () => false;
    await syncByHand(user);
    expect(await ordersOf(user)).toEqual([1001, 1002, 1003, 1004]);
    expect((await mailboxOf(user)).refused).toEqual({ count: 0, messages: [] });
  });

  it("never keeps another from arriving, whichever are refused", async () => {
    const holds = async (areRefused: boolean[]) => {
      user = await createUser();
      const yahoo = await start("yahoo");
      const uids: number[] = [];
      for (const index of areRefused.keys()) uids.push(await yahoo.add("INBOX", old(1000 + index)));
      const refused = uids.filter((_, index) => areRefused[index]);
      yahoo.refuse = (command) => isDownloadOf(command, refused) && YAHOO_REFUSAL;
      let status = await connect(yahoo);
      for (let pauses = 0; status.paused > 0 && pauses < uids.length; pauses++)
        status = await syncByHand(user);
      expect(await ordersOf(user)).toEqual(
        areRefused.flatMap((isRefused, index) => (isRefused ? [] : 1000 + index)),
      );
      expect(await mailboxOf(user)).toMatchObject({ health: "ok", refused: { count: refused.length } });
    };
    const runs = [false, ...Array(7).fill(true)];
    await fc.assert(fc.asyncProperty(fc.array(fc.boolean(), { minLength: 5, maxLength: 9 }), holds), {
      seed: 1,
      numRuns: 6,
      examples: [[runs], [runs.toReversed()], [Array(5).fill(true)]],
    });
  });

  it("is an outage when all are, and none is passed over", async () => {
    const yahoo = await start("yahoo");
    for (let order = 1001; order <= 1008; order++) await yahoo.add("INBOX", old(order));
    yahoo.refuse = (command) => command.includes("BODY") && YAHOO_REFUSAL;
    expect(await connect(yahoo)).toMatchObject({ paused: 1 });
    expect(await mailboxOf(user)).toMatchObject({ health: "failing", refused: { count: 0 } });
    expect(daysCovered(await mailboxOf(user))).toBe(0);
    yahoo.refuse = () => false;
    await syncByHand(user);
    expect(await ordersOf(user)).toHaveLength(8);
  });

  it("is passed over by a search too, which owns up to it", async () => {
    const yahoo = await start("yahoo");
    await yahoo.add("INBOX", hotelLetter({ subject: "Fine", date: daysAgo(400) }));
    const uid = await yahoo.add("INBOX", hotelLetter({ subject: "Broken", date: daysAgo(300) }));
    yahoo.refuse = (command) => isDownloadOf(command, [uid]) && "BYE FETCH failed";
    await connect(yahoo);
    expect(await find("hilton")).toEqual(["Fine"]);
    expect((await mailboxOf(user)).refused.messages).toMatchObject([{ label: "“Broken” in INBOX" }]);
    expect(await describeUnsearchedMail(db(), user.id)).toBe("robin@yahoo.example held back 1 message.");
  });
});

describe("a folder", () => {
  it.each([
    ["opened", (command: string) => /^EXAMINE "?Notes/.test(command) && "NO [NONEXISTENT] No such mailbox"],
    [
      "searched",
      (command: string, folder?: string) => folder === "Notes" && /SEARCH/.test(command) && "NO Failed",
    ],
    ["opened without a hang-up", (command: string) => /^EXAMINE "?Notes/.test(command) && "BYE Corrupt"],
  ])("that cannot be %s is listed, and its whole period is read once it can", async (_, refuse) => {
    const yahoo = await start("yahoo");
    await yahoo.add("Notes", old(1001));
    await yahoo.add("INBOX", old(1002));
    await yahoo.add("Notes", old(1003, 200));
    yahoo.refuse = refuse;
    expect(await connect(yahoo)).toEqual({ pending: 0, failed: 0, paused: 0 });
    await syncBySchedule(user);
    expect(await ordersOf(user)).toEqual([1002]);
    expect(await mailboxOf(user)).toMatchObject({ health: "ok", folderProblems: [{ folder: "Notes" }] });
    expect(await find("order")).toEqual(["Receipt for order #1002"]);

    yahoo.refuse = () => false;
    await syncBySchedule(user);
    expect([await ordersOf(user), (await mailboxOf(user)).folderProblems]).toEqual([[1001, 1002], []]);
  });

  it("that is shown in part is reported, and its period is not claimed", async () => {
    const yahoo = await start("yahoo");
    for (const age of [80, 60, 40, 20]) await yahoo.add("INBOX", old(1000 + age, age));
    yahoo.messageLimit = yahoo.shown = 2;
    await connect(yahoo);
    const mailbox = await mailboxOf(user);
    expect(mailbox.folderProblems).toEqual([
      {
        folder: "INBOX",
        reason: expect.stringMatching(/newest 2 messages\. For the rest, /),
        shownFrom: mailbox.coveredFrom,
      },
    ]);
    expect(daysCovered(mailbox)).toBe(40);

    // All of it is shown now, but a search still stops at the limit.
    yahoo.shown = Number.POSITIVE_INFINITY;
    await connect(yahoo, 12);
    expect(await ordersOf(user)).toEqual([1020, 1040, 1060, 1080]);
    expect([daysCovered(await mailboxOf(user)), (await mailboxOf(user)).folderProblems]).toEqual([366, []]);
  });
});

describe("the trash", () => {
  it("does not double a mail that is in a folder too", async () => {
    const yahoo = await start("yahoo");
    const [copied, hotel] = [old(1001), hotelLetter({ date: daysAgo(400) })];
    for (const folder of ["INBOX", "Trash"]) for (const raw of [hotel, copied]) await yahoo.add(folder, raw);
    await connect(yahoo);
    expect((await json(user, "GET /api/purchases")).items).toHaveLength(1);
    expect((await mailboxOf(user)).backfill).toMatchObject({ checked: 2, kept: 1 });
    expect((await find("anything"))?.sort()).toEqual(["Receipt for order #1001", "Welcome aboard"]);
  });

  it("of an older mailbox is read for the covered period, once, and nothing else is fetched again", async () => {
    const yahoo = await start("yahoo");
    await connect(yahoo);
    await db().mailbox.updateMany({ where: { userId: user.id }, data: { isTrashRead: false } });
    await yahoo.add("Trash", old(1001, 200));
    await yahoo.add("Trash", old(1002));
    await yahoo.add("INBOX", old(1003));
    await syncBySchedule(user);
    await yahoo.add("Trash", old(1004));
    await syncBySchedule(user);
    expect(await ordersOf(user)).toEqual([1002]);
  });
});

it("an archive carries the server and login, also of an older mailbox, and no password", async () => {
  const yahoo = await start("yahoo");
  await connect(yahoo);
  await db().mailbox.updateMany({ where: { userId: user.id }, data: { server: Prisma.DbNull } });
  await recordImapServers();
  const archive = Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer());

  const heir = await createUser();
  await json(heir, "POST /api/archive", archive);
  const { password: _, ...server } = yahoo.account;
  expect(await mailboxOf(heir)).toMatchObject({ health: "reconnect", server });
  expect(JSON.stringify(await db().mailbox.findMany())).not.toContain(IMAP_PASSWORD);
});
