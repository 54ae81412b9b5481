import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { sumOf } from "@/lib/base/collections";
import { addDays, dayIn } from "@/lib/base/dates";
import { listCoverage, requestDueBankSyncs } from "@/lib/features/bank";
import { countNeeds, listNeeds } from "@/lib/features/overview";
import { db } from "@/lib/platform/db";
import {
  type BridgeAccount,
  type BridgeRow,
  charge,
  daysAgo,
  hold,
  startSimpleFin,
} from "@/tests/stand-ins/simplefin";
import { call, createUser, json, settle, type TestUser, withSettings } from "@/tests/support";
import { amounts, counts, merge, storedRows, undo, upload } from "./support";

const day = (ago: number) => addDays(dayIn("UTC"), -ago);
const visa = (rows: BridgeRow[], more?: Partial<BridgeAccount>) => ({
  id: "visa",
  name: "Visa",
  rows,
  ...more,
});
const SHOPS = ["QUILLON BOOKS", "TARNWICK GARAGE", "FERNHILL GOODS"];
const chargesOn = (...days: number[]) =>
  days.map((ago) => charge(`t${ago}`, ago, `-${ago + 1}.25`, SHOPS[ago % 3]));
const csvOf = (rows: BridgeRow[]) =>
  [
    "Date,Description,Type,Amount",
    ...rows.map(
      (row) => `${dayIn("UTC", new Date(row.posted * 1000))},${row.description} #12,Sale,${row.amount}`,
    ),
  ].join("\n");
const memoriesOf = async (user: TestUser) => (await json(user, "GET /api/memories")).items;
const connect = (user: TestUser, token: string) =>
  call(user, "POST /api/bank/connections", { provider: "simplefin", token });

async function connected(accounts: BridgeAccount[], given?: TestUser) {
  const [user, bridge] = [given ?? (await createUser()), await startSimpleFin(accounts)];
  onTestFinished(async () => {
    await bridge.stop();
    expect(bridge.breaches).toEqual([]);
  });
  const { id } = await (await connect(user, bridge.newToken())).json();
  const path = `/api/bank/connections/${id}`;
  const status = async () => {
    expect(await settle(user)).toMatchObject({ failed: 0 });
    return (await json(user, "GET /api/bank/connections")).items.find(
      (each: { id: string }) => each.id === id,
    );
  };
  await status();
  const sync = () => json(user, `POST ${path}/sync`).then(status);
  const nextDay = async () => {
    bridge.nextDay();
    await db().bankConnection.update({ where: { id }, data: { requestedAt: [], nextSyncAt: new Date(0) } });
    await requestDueBankSyncs();
    return status();
  };
  return { user, bridge, id, path, status, sync, nextDay };
}

describe("connecting", () => {
  it("brings each account apart with its whole history, covers its days, and adds nothing twice", async () => {
    const rows = chargesOn(3, 43, 42, 44, 100, 170);
    const { user, sync } = await connected([
      visa(rows),
      visa(rows, { id: "twin" }),
      visa(rows, { id: "miles", name: "Miles", currency: "https://air.example/miles" }),
    ]);
    const connection = await sync();
    expect(await counts(user)).toEqual({ "Maple Bank Visa": 6, "Maple Bank Visa 2": 6 });
    expect(connection).toMatchObject({
      health: "ok",
      accounts: [{ status: "not_money" }, { status: "synced", isBackfilling: false }, { status: "synced" }],
    });
    const covered = { from: day(170), until: day(0) };
    expect(await listCoverage(user.id)).toMatchObject([covered, covered]);
    const entry = { type: "bank", isSynced: true, added: 6, alreadyThere: 0 };
    expect((await json(user, "GET /api/imports")).items).toMatchObject([entry, entry]);
    expect(await countNeeds(user.id)).toBe((await listNeeds(user.id)).isOtherLarge ? 1 : 0);
  });

  it("says why a token is of no use, and reaches no private address from a shared server", async () => {
    const { user, bridge } = await connected([]);
    const refusal = async (token: string) => {
      const reply = await connect(user, token);
      return `${reply.status} ${(await reply.json()).message}`;
    };
    const [spent, unspent] = [bridge.newToken(), bridge.newToken()];
    await connect(user, spent);
    expect(await refusal(spent)).toMatch(/^422 .*someone else may have/);
    expect(await refusal("not a token")).toMatch(/^422 .*not a SimpleFIN setup token/);
    await settle(user);
    withSettings({
      KEEPSAKE_ALLOWED_EMAILS: "a@post.example",
      AUTH_GOOGLE_ID: "id",
      AUTH_GOOGLE_SECRET: "secret",
    });
    expect(await refusal(unspent)).toMatch(/^422 .*private address/);
  });

  it("keeps the credentials out of replies, rows and archives, and goes on after a restore", async () => {
    const { user, bridge, sync } = await connected([visa(chargesOn(2, 9))]);
    const [password] = bridge.passwords();
    bridge.errors = [`Refused ${password}`];
    const shown = JSON.stringify([await sync(), await db().bankConnection.findMany()]);
    const archive = Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer());
    const { credentials } = await db().bankConnection.findFirstOrThrow({ where: { userId: user.id } });
    expect(shown).not.toContain(password);
    expect(`${gunzipSync(archive)}`).not.toContain(credentials);

    const heir = await createUser();
    expect((await json(heir, "POST /api/archive", archive)).reconnect).toContainEqual(
      expect.objectContaining({ path: "/settings/bank" }),
    );
    const [{ id, health }] = (await listNeeds(heir.id)).bankConnections;
    expect(health).toBe("reconnect");
    bridge.accounts[0].rows.push(...chargesOn(1));
    await json(heir, `PATCH /api/bank/connections/${id}`, { token: bridge.newToken() });
    await settle(heir);
    expect(await counts(heir)).toEqual({ "Maple Bank Visa": 3 });
    expect((await json(heir, "GET /api/bank/imports")).items).toHaveLength(1);
  });
});

describe("the quota", () => {
  it("spreads a long history over days, and refuses Sync now once it is used up", async () => {
    const history = chargesOn(...Array.from({ length: 30 }, (_, month) => 30 * month + 1));
    const { user, bridge, path, status, sync, nextDay } = await connected([visa(history)]);
    expect((await status()).accounts).toMatchObject([{ isBackfilling: true }]);
    while (bridge.requests < 24) await sync();
    const refused = await call(user, `POST ${path}/sync`);
    expect([refused.status, Number(refused.headers.get("retry-after")) > 80_000]).toEqual([429, true]);

    expect((await nextDay()).accounts).toMatchObject([{ isBackfilling: false }]);
    expect(await counts(user)).toEqual({ "Maple Bank Visa": 30 });
    expect(await listCoverage(user.id)).toMatchObject([{ from: day(871), until: day(0) }]);
  });

  it("catches up after a long absence, and covers no day after the bank was last heard from", async () => {
    const { user, bridge, sync } = await connected([visa(chargesOn(75), { balanceDate: daysAgo(70) })]);
    expect(await listCoverage(user.id)).toMatchObject([{ until: day(70) }]);
    bridge.accounts = [visa(chargesOn(75, 60, 4))];
    await sync();
    expect(await counts(user)).toEqual({ "Maple Bank Visa": 3 });
    expect(await listCoverage(user.id)).toMatchObject([{ from: day(75), until: day(0) }]);
  });
});

describe("an account that files have fed", () => {
  it("is recognised by its old rows, keeps what the files said, and takes later files too", async () => {
    const user = await createUser();
    await upload(user, csvOf(chargesOn(70, 66, 61, 58)), { account: "Household card" });
    const { sync } = await connected([visa(chargesOn(70, 66, 61, 58, 20, 12, 5))], user);
    await sync();
    expect((await storedRows(user))[0]).toMatchObject({
      bankLabel: "Sale",
      description: "TARNWICK GARAGE #12",
    });
    await upload(user, csvOf(chargesOn(20, 12, 5)));
    await sync();
    expect(await counts(user)).toEqual({ "Household card": 7 });
  });

  it("is asked about when one row agrees, and syncs follow the merge", async () => {
    const user = await createUser();
    await upload(user, csvOf([...chargesOn(30), charge("x", 25, "-7.00", "KIOSK")]), { account: "Card" });
    const { bridge, sync } = await connected([visa(chargesOn(33, 30, 4))], user);
    expect((await listNeeds(user.id)).bank.accounts).toMatchObject([{ mayBe: [{ name: "Card" }] }]);
    await merge(user, "Maple Bank Visa", "Card");
    bridge.accounts[0].rows.push(...chargesOn(1));
    await sync();
    expect(await counts(user)).toEqual({ Card: 5 });
  });

  it("is asked about when its files end before the bank's history, unless number or rows rule it out", async () => {
    const user = await createUser();
    await upload(user, csvOf(chargesOn(140, 130)), { account: "Old card" });
    await upload(user, csvOf(chargesOn(141, 131)), { name: "card9981.csv" });
    await upload(user, csvOf(chargesOn(35, 28, 21, 14)), { account: "Checking" });
    await connected([visa(chargesOn(40, 30, 20, 2), { name: "Visa (4417)" })], user);
    expect((await listNeeds(user.id)).bank.accounts).toMatchObject([{ mayBe: [{ name: "Old card" }] }]);
  });

  it("adds nothing to a budgeting app's history, split charges included", async () => {
    const user = await createUser();
    const line = (ago: number, shop: string, amount: string, category = "Shopping") =>
      `${day(ago)},${shop},${category},Visa,${shop},,${amount},`;
    const lines = [line(30, SHOPS[0], "-31.25"), line(25, SHOPS[1], "-26.25"), line(20, SHOPS[2], "-21.25")];
    const header = "Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags";
    await upload(
      user,
      [header, ...lines, line(22, "TARGET", "-10.00"), line(22, "TARGET", "-5.00", "Pets")].join("\n"),
    );
    const { sync } = await connected(
      [visa([...chargesOn(30, 25, 20), charge("s", 22, "-15.00", "TARGET")])],
      user,
    );
    await sync();
    expect(sumOf(await amounts(user))).toBe(-9375);
  });

  it("counts once when it held two cards, or when the bank gives everything new ids", async () => {
    const user = await createUser();
    const [first, second] = [chargesOn(30, 24, 18, 12), chargesOn(29, 23, 17, 11)];
    await upload(user, csvOf([...first, ...second]));
    const { bridge, sync } = await connected([visa(first), visa(second, { id: "amex", name: "Amex" })], user);
    await sync();
    bridge.accounts = [
      visa(
        first.map((row) => ({ ...row, id: `new-${row.id}` })),
        { id: "relinked" },
      ),
    ];
    await sync();
    await sync();
    expect(await amounts(user)).toHaveLength(8);
  });
});

describe("a hold", () => {
  const [old] = chargesOn(20);
  const held = hold("h", 3, "-40.00", "TST* OLIVE BISTRO");
  const posted = { ...charge("p", 1, "-48.00", "TST* OLIVE BISTRO"), transacted_at: daysAgo(3) };

  it.each<[string, BridgeRow[][]]>([
    ["under a new id", [[posted]]],
    ["under its own id", [[{ ...posted, id: "h" }]]],
    ["after a day's absence", [[], [posted]]],
    ["after vanishing and returning", [[], [held], [posted]]],
    ["while it is still listed", [[held, posted], [posted]]],
  ])("that posts %s, with a tip, is one memory and keeps its edits", async (_, steps) => {
    const { user, bridge, sync } = await connected([visa([old, held])]);
    const [memory] = await memoriesOf(user);
    await json(user, `PATCH /api/memories/${memory.id}`, { description: "Dinner with Ash" });
    for (const rows of [...steps, ...steps.slice(-1)]) {
      bridge.accounts = [visa([old, ...rows])];
      await sync();
    }
    expect(await memoriesOf(user)).toMatchObject([
      { amount: "48.00", description: "Dinner with Ash" },
      { amount: "21.25" },
    ]);
    expect(await amounts(user)).toHaveLength(2);
  });

  it("that vanishes is released, unless its account failed", async () => {
    const harbor = { id: "cu", bank: "Harbor Credit Union" };
    const { user, bridge, sync } = await connected([
      visa([held]),
      visa([hold("h", 12, "-9.00", "KIOSK")], harbor),
    ]);
    bridge.accounts = [visa([]), visa([], harbor)];
    bridge.errors = ["Something went wrong."];
    await sync();
    expect(await amounts(user)).toEqual([-900, -4000]);
    bridge.errors = ["Harbor Credit Union needs a new sign-in."];
    expect((await sync()).accounts).toMatchObject([{ status: "failed" }, { status: "synced" }]);
    expect(await amounts(user)).toEqual([-900]);
    expect((await listNeeds(user.id)).bankConnections).toMatchObject([{ problems: bridge.errors }]);
    bridge.errors = [];
    await sync();
    expect([await amounts(user), (await listNeeds(user.id)).bankConnections]).toEqual([[], []]);
  });
});

it("tells of an unpaid or revoked token, waits out an outage, and reconnects", async () => {
  const { user, bridge, path, sync, status, nextDay } = await connected([
    visa([charge("a", 2, "-4.50", "STARBUCKS")]),
  ]);
  bridge.status = 503;
  expect(await sync()).toMatchObject({ health: "failing", problems: [expect.stringContaining("503")] });
  expect(await countNeeds(user.id)).toBe(0);
  bridge.status = 402;
  expect((await sync()).problems).toEqual([expect.stringContaining("payment")]);
  expect(await countNeeds(user.id)).toBe(1);
  bridge.status = 200;
  bridge.revoke();
  expect(await sync()).toMatchObject({ health: "reconnect" });
  const { requests } = bridge;
  await nextDay();
  expect(bridge.requests).toBe(requests);

  await json(user, `PATCH ${path}`, { token: bridge.newToken() });
  expect(await status()).toMatchObject({ health: "ok", problems: [] });
  await json(user, `DELETE ${path}`);
  expect([await amounts(user), await countNeeds(user.id)]).toEqual([[-450], 0]);
});

it("asks once about a row that it cannot read", async () => {
  const { user, sync } = await connected([visa([...chargesOn(20), charge("bad", 3, "n/a", "KIOSK")])]);
  await sync();
  expect((await listNeeds(user.id)).bank.unreadRows).toMatchObject([
    { text: expect.stringContaining("KIOSK") },
  ]);
});

it("brings nothing back that was left out, undone or deleted, until the user asks", async () => {
  const { user, bridge, sync, status } = await connected([visa(chargesOn(60, 9))]);
  const [{ id, importId }] = (await status()).accounts;
  const leaveOut = (isLeftOut: boolean) =>
    json(user, `PATCH /api/bank/synced-accounts/${id}`, { isLeftOut }).then(status);
  await json(user, `DELETE /api/memories/${(await memoriesOf(user))[0].id}`);
  await leaveOut(true);
  bridge.accounts[0].rows.push(...chargesOn(2));
  await sync();
  expect(await amounts(user)).toHaveLength(2);

  await undo(user, { id: importId });
  expect((await sync()).accounts).toMatchObject([{ status: "left_out", importId: null }]);
  expect(await amounts(user)).toEqual([]);
  await leaveOut(false);
  expect(await counts(user)).toEqual({ "Maple Bank Visa": 3 });
  expect(await memoriesOf(user)).toMatchObject([{ amount: "3.25" }, { amount: "61.25" }]);
});

it("holds just what the bank lists, through any course of holds and charges", async () => {
  const fate = fc.record({
    shop: fc.constantFrom(...SHOPS.slice(0, 2)),
    ago: fc.integer({ min: 2, max: 4 }),
    stages: fc.array(fc.constantFrom("unseen", "held"), { minLength: 1, maxLength: 3 }),
    end: fc.constantFrom("dropped", "posted", "tipped", "renamed"),
  });
  const property = fc.asyncProperty(fc.array(fate, { minLength: 3, maxLength: 6 }), async (fates) => {
    const listedAt = (step: number) =>
      fates.flatMap(({ shop, ago, stages, end }, index) => {
        if (step < stages.length)
          return stages[step] === "held" ? hold(`h${index}`, ago, "-10.00", shop) : [];
        const id = end === "renamed" ? `p${index}` : `h${index}`;
        return end === "dropped" ? [] : charge(id, ago - 1, end === "tipped" ? "-12.00" : "-10.00", shop);
      });
    const { user, bridge, sync } = await connected([visa(listedAt(0))]);
    for (const step of [1, 2, 3]) {
      bridge.accounts = [visa(listedAt(step))];
      await sync();
      const stored = (await storedRows(user)).map((row) => `${row.amountMinor} ${row.isPending}`);
      expect(stored.sort()).toEqual(
        listedAt(step)
          .map((row) => `${Number(row.amount) * 100} ${!!row.pending}`)
          .sort(),
      );
    }
  });
  await fc.assert(property, { seed: 20260412, numRuns: 5, endOnFailure: true });
});

it.each(["before", "after"])("counts once a budgeting app's export that comes %s the sync", async (when) => {
  const rows = chargesOn(12, 10, 8, 6, 4);
  const monarch = [
    "Date,Merchant,Category,Account,Original Statement,Notes,Amount,Tags",
    ...rows.flatMap(({ posted, description, amount }, at) =>
      (at === 0 ? ["-3.25", "-10.00"] : [amount]).map(
        (part, nth) =>
          `${dayIn("UTC", new Date(posted * 1000))},Shop ${at},${nth ? "Pets" : "Books"},My card,${description},Mine,${part},`,
      ),
    ),
  ].join("\n");
  const user = await createUser();
  if (when === "before") await upload(user, monarch);
  await (await connected([visa(rows)], user)).status();
  if (when === "after") await upload(user, monarch);
  await settle(user);
  expect(await memoriesOf(user)).toMatchObject(rows.map(() => ({ note: "Mine" })));
});
