import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY_MS } from "@/lib/base/dates";
import type { Backup } from "@/lib/features/account/backups/contract";
import { backupsIn, folderOf, nameOf } from "@/lib/features/account/backups/files";
import { makeDailyBackups, startBackups } from "@/lib/features/account/backups/schedule";
import { config } from "@/lib/platform/config";
import { newestBackup } from "@/lib/platform/data-folder/backups";
import * as room from "@/lib/platform/data-folder/free-space";
import { db, transaction } from "@/lib/platform/db";
import { OWNER_ID } from "@/lib/platform/users";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { importRows, memoriesOf } from "@/tests/integration/memories/support";
import { call, createUser, json, owner, settle, type TestUser } from "@/tests/support";
import { linesOf } from "./bad-archives";

const DELETION = { confirm: "delete everything" };
const isServer = Boolean(process.env.TEST_DATABASE_URL);
let user: TestUser;
let cards = 0;

const backupsOf = async (who = user): Promise<Backup[]> => (await json(who, "GET /api/backups")).items;
const marksOf = async () =>
  (await backupsOf()).map(({ isIncomplete }) => (isIncomplete ? "!" : "+")).join("");
const needsYou = async () => (await json(user, "GET /api/status")).needsYou;
const download = async (name = "") =>
  Buffer.from(await (await call(user, `GET /api/backups/${name}`)).arrayBuffer());
const addCard = (to = user) =>
  json(to, "POST /api/memberships", { hotelBrand: "Hyatt", membershipNumber: `55102${1000 + cards++}` });

/** Ages the files. A clock that was put forward would spoil the order of ids for later tests. */
async function nextDay(): Promise<void> {
  const folder = await folderOf(OWNER_ID);
  for (const backup of backupsIn(folder).reverse()) {
    const madeAt = new Date(Date.parse(backup.madeAt) - DAY_MS).toISOString();
    renameSync(join(folder, backup.name), join(folder, nameOf({ ...backup, madeAt })));
  }
  await makeDailyBackups();
}

async function changeForDays(days: number): Promise<void> {
  for (let day = 0; day < days; day++) {
    await addCard();
    await nextDay();
  }
}

/** As damage does it: no trigger sees the rows go. */
const loseCards = () => db().$executeRaw`TRUNCATE "Membership"`;

it.runIf(isServer)("makes no backups of a PostgreSQL server", async () => {
  const timers = vi.spyOn(globalThis, "setInterval");
  await startBackups();
  expect(timers).not.toHaveBeenCalled();
});

describe.runIf(!isServer)("backups of the embedded database", () => {
  beforeEach(async () => {
    await transaction(OWNER_ID, async (tx) => {
      await tx.user.deleteMany({ where: { isOwner: false } });
      await tx.membership.deleteMany();
      await tx.bankAccount.deleteMany();
    });
    rmSync(join(config().dataDir, "backups"), { recursive: true, force: true });
    user = await owner();
  });
  afterEach(() => void vi.useRealTimers());

  it("makes one on each day with a change, and keeps five", async () => {
    await nextDay();
    expect(await marksOf()).toBe("");
    await addCard();
    await makeDailyBackups();
    await addCard();
    await makeDailyBackups();
    expect(await marksOf()).toBe("+");
    await nextDay();
    await nextDay();
    expect(await marksOf()).toBe("++");

    await changeForDays(4);
    const backups = await backupsOf();
    expect(backups).toHaveLength(5);
    expect(basename(newestBackup(config().dataDir) ?? "")).toBe(backups[0]?.name);
    const { restored } = await json(
      await createUser(),
      "POST /api/archive",
      await download(backups[0]?.name),
    );
    expect(restored.Membership).toBe(6);
  });

  it("makes the first a minute after the start, and the next a minute after a night's sleep", async () => {
    vi.useFakeTimers({ now: Date.now() - 2 * DAY_MS, toFake: ["Date", "setInterval", "clearInterval"] });
    const stop = await startBackups();
    onTestFinished(stop);
    for (const expected of ["+", "++"]) {
      await addCard();
      await vi.waitFor(async () => {
        vi.advanceTimersByTime(60_000);
        expect(await marksOf()).toBe(expected);
      }, 30_000);
      vi.setSystemTime(Date.now() + DAY_MS);
    }
  });

  it("keeps each user's apart and private, and erases only those of a deleted account", async () => {
    const [other, third] = [await createUser(), await createUser()];
    for (const who of [user, other, third]) await addCard(who);
    const umask = process.umask(0);
    await nextDay().finally(() => process.umask(umask));
    const folder = await folderOf(other.id);
    const path = join(folder, (await backupsOf(other))[0]?.name ?? "");
    expect([dirname(folder), folder, path].map((entry) => statSync(entry).mode & 0o777)).toEqual([
      0o700, 0o700, 0o600,
    ]);
    const sideways = encodeURIComponent(join(basename(folder), basename(path)));
    expect((await call(user, `GET /api/backups/${sideways}`)).status).toBe(404);

    await json(user, "DELETE /api/account", DELETION);
    expect(newestBackup(config().dataDir)).toBeNull();
    await json(other, "DELETE /api/account", DELETION);
    expect(existsSync(folder)).toBe(false);
    expect(await backupsOf(third)).toHaveLength(1);
  });

  it("erases one that is being written", async () => {
    const other = await createUser();
    await addCard(other);
    const folder = await folderOf(other.id);
    let deletion: Promise<unknown> | undefined;
    vi.spyOn(room, "hasRoomFor").mockImplementation(() => {
      deletion ??= json(other, "DELETE /api/account", DELETION);
      return true;
    });
    await nextDay();
    expect(await deletion).toEqual({ notRevoked: [] });
    await nextDay();
    expect(existsSync(folder)).toBe(false);
  });

  it("never lets backups that lack rows push out the good ones, however many rows are added", async () => {
    await changeForDays(2);
    const newestGood = () => readFileSync(newestBackup(config().dataDir) ?? "");
    const good = newestGood();
    await loseCards();
    await changeForDays(7);
    expect(await marksOf()).toBe("!!++");
    expect(newestGood()).toEqual(good);
    expect(await needsYou()).toBe(1);

    await json(user, `POST /api/backups/${(await backupsOf())[0]?.name}/accept`);
    expect(await needsYou()).toBe(0);
    await changeForDays(1);
    expect(await marksOf()).toBe("++!++");
  });

  it("takes an empty database for incomplete, and one that was restored for good", async () => {
    await changeForDays(2);
    await loseCards();
    await nextDay();
    expect(await marksOf()).toBe("!++");
    await json(user, "POST /api/archive", readFileSync(newestBackup(config().dataDir) ?? ""));
    await settle(user);
    await nextDay();
    expect(await marksOf()).toBe("+!++");
    expect(await needsYou()).toBe(0);
  });

  it("takes what the user deleted for no loss, and a loss beside it for one", async () => {
    const statement = "Date,Description,Amount\n2026-03-14,SHOP,-1.00\n2026-03-15,CAFE,-2.00";
    await json(user, "POST /api/import?name=a.csv&spending=negative", statement);
    await settle(user);
    await changeForDays(1);
    await json(user, `DELETE /api/bank/imports/${(await json(user, "GET /api/bank/imports")).items[0].id}`);
    await settle(user);
    await nextDay();
    expect(await marksOf()).toBe("++");

    await db().membership.delete({ where: { id: (await addCard()).id } });
    await loseCards();
    await nextDay();
    expect(await marksOf()).toBe("!++");
  });

  it.each(["Transaction", "MemoryEdit"])(
    "notices lost %s rows, though more have come since",
    async (table) => {
      const importAndSort = async (month: string, count: number) => {
        const rows = Array.from(
          { length: count },
          (_, day) => `2026-${month}-${10 + day},${table} SHOP,-1.00`,
        );
        await importRows(user, rows);
        for (const { id } of await memoriesOf(user, `from=2026-${month}-01&to=2026-${month}-28`))
          await json(user, `PATCH /api/memories/${id}`, { pile: "want" });
      };
      await importAndSort("05", 3);
      await changeForDays(1);
      await db().$executeRawUnsafe(`TRUNCATE "${table}" CASCADE`);
      await importAndSort("06", 12);
      await nextDay();
      expect(await marksOf()).toBe("!+");
    },
  );

  it("marks a backup that can no longer be read, and makes another", async () => {
    await changeForDays(1);
    truncateSync(newestBackup(config().dataDir) ?? "", 300);
    await nextDay();
    expect(await marksOf()).toBe("+!");
  });

  it("shows a failure, leaves no draft, and goes on when there is room", async () => {
    await changeForDays(1);
    const folder = await folderOf(OWNER_ID);
    writeFileSync(join(folder, "draft.partial"), "Left by a kill");
    const full = vi.spyOn(room, "hasRoomFor").mockReturnValue(false);
    await changeForDays(1);
    expect((await json(user, "GET /api/backups")).failure).toBe("The disk is too full.");
    expect(await needsYou()).toBe(1);
    expect(readdirSync(folder)).toHaveLength(1);

    full.mockRestore();
    await makeDailyBackups();
    expect(await json(user, "GET /api/backups")).toMatchObject({ failure: null, items: [{}, {}] });
  });

  it("drops the backup from before an upgrade after a month, once there is a newer one", async () => {
    const folder = await folderOf(OWNER_ID);
    await addCard();
    const archive = Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer());
    mkdirSync(folder);
    writeFileSync(join(folder, "2020-01-01T09-00-00Z-before-upgrade.jsonl.gz"), archive);
    await nextDay();
    expect(await backupsOf()).toMatchObject([{ kind: "before-upgrade" }]);
    await changeForDays(1);
    expect(await backupsOf()).toMatchObject([{ kind: "daily" }]);
  });

  it("goes on without memories whose file is lost, since a restore forms them anew", async () => {
    await json(
      user,
      "POST /api/import?name=a.eml",
      makeMail({ rows: "Lamp | Qty 1 | $5.00\nTotal | $5.00" }),
    );
    await settle(user);
    await nextDay();
    const moveFile = (by: number) => db().$executeRaw`
      UPDATE pg_class SET relfilenode = relfilenode::int + ${by}::int WHERE relname = 'Memory'`;
    await moveFile(1_000_000);
    await nextDay().finally(() => moveFile(-1_000_000));

    expect(await marksOf()).toBe("++");
    const backup = await download((await backupsOf())[0]?.name);
    expect(linesOf(backup).join()).not.toContain('"table":"Memory"');
    const copy = await createUser();
    await json(copy, "POST /api/archive", backup);
    await settle(copy);
    expect((await json(copy, "GET /api/memories")).items).toMatchObject([{ amount: "5.00" }]);
  });
});
