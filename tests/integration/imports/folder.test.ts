import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { lookIntoFolder, stopLooking } from "@/lib/features/imports/folder/watch";
import { countNeeds, listNeeds } from "@/lib/features/overview";
import { config } from "@/lib/platform/config";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { call, createUser, json, owner, settle, type TestUser } from "@/tests/support";
import { emptyFolder } from "@/tests/support/template";
import { amounts, undo } from "../bank/support";

const CSV = "Date,Description,Amount\n2026-03-14,STARBUCKS,-4.50\n2026-03-15,SAFEWAY,-12";

let user: TestUser;
let folder: string;
const save = (name: string, content: string | Uint8Array) => writeFileSync(join(folder, name), content);
const entries = async (query = "") => (await json(user, `GET /api/imports${query}`)).items;

async function look(times = 2): Promise<void> {
  for (let count = 0; count < times; count++) await lookIntoFolder();
  expect(await settle(user)).toMatchObject({ failed: 0 });
}

async function watch(): Promise<void> {
  await json(user, "PUT /api/import/folder", { path: `"${folder}"` });
  // The tests take each look themselves.
  await stopLooking();
}

beforeEach(async () => {
  [user, folder] = [await owner(), emptyFolder()];
  await watch();
});

afterEach(async () => {
  await json(user, "DELETE /api/account", { confirm: "delete everything" });
  rmSync(folder, { recursive: true, force: true });
});

it("imports each finished file once, lists all with their fate, and leaves them as they are", async () => {
  save("a.csv", CSV);
  save("b.eml", makeMail({ rows: "Copper kettle | Qty 1 | $64.00\nTotal | $64.00" }));
  save("c.txt", "Remember the milk");
  for (const name of [".hidden", "~$lock.xlsx", "d.csv", "d.csv.part", "e.crdownload"])
    save(name, "unfinished");
  save("empty.csv", "");
  mkdirSync(join(folder, "sub"));
  symlinkSync(join(folder, "a.csv"), join(folder, "link.csv"));
  const names = readdirSync(folder);
  await look(4);

  const all = await entries();
  expect(all).toMatchObject([
    { type: "document", watchedFile: "b.eml", fate: "read" },
    { type: "bank", watchedFile: "a.csv", added: 2 },
    { type: "file", name: "c.txt", status: "failed", message: expect.stringMatching(/\w+ \w+/) },
  ]);
  const first = await json(user, "GET /api/imports?limit=1");
  expect([...first.items, ...(await entries(`?cursor=${first.next}`))]).toEqual(all);
  expect(readdirSync(folder)).toEqual(names);

  const heir = await createUser();
  await json(
    heir,
    "POST /api/archive",
    Buffer.from(await (await call(user, "GET /api/archive")).arrayBuffer()),
  );
  expect((await json(heir, "GET /api/imports")).items).toMatchObject([
    { watchedFile: "b.eml" },
    { watchedFile: "a.csv" },
    {},
  ]);
});

it("waits while a file grows, and takes back what it read of one that only stalled", async () => {
  save("a.csv", CSV.slice(0, -1));
  await look(1);
  appendFileSync(join(folder, "a.csv"), "2");
  await look(1);
  expect(await amounts(user)).toEqual([]);
  await look(1);
  expect(await amounts(user)).toEqual([-450, -1200]);
  appendFileSync(join(folder, "a.csv"), "0.75\n");
  await look();
  expect(await amounts(user)).toEqual([-450, -12075]);

  save("a.csv", "Date,Description,Amount\n2026-04-14,STARBUCKS,-5.50\n2026-04-15,SAFEWAY,-20.00");
  await look();
  expect(await amounts(user)).toEqual([-450, -12075, -550, -2000]);
});

it("does not bring back an import that was undone, when the file is touched or the folder chosen again", async () => {
  save("a.csv", CSV);
  await look();
  await undo(user, (await entries())[0]);
  utimesSync(join(folder, "a.csv"), 1_000, 1_000);
  await look();
  await json(user, "DELETE /api/import/folder");
  expect(await lookIntoFolder()).toBe(false);
  await watch();
  await look();
  expect([await amounts(user), await entries()]).toEqual([[], []]);
});

it("asks a doubtful file's question in Needs you, and says when the folder has gone", async () => {
  save("a.csv", "Date,Description,Amount\n02/03/2026,STARBUCKS,-4.50\n05/03/2026,SAFEWAY,-12.00");
  await look();
  const [{ id, question }] = (await listNeeds(user.id)).fileQuestions;
  expect([question?.topic, await countNeeds(user.id)]).toEqual(["dateOrder", 1]);
  await json(user, `POST /api/import/folder/files/${id}`, { answers: { dateOrder: "day-first" } });
  await settle(user);
  expect(await entries()).toMatchObject([{ type: "bank", firstDay: "2026-03-02" }]);

  renameSync(folder, `${folder}-away`);
  await look(1);
  expect([(await listNeeds(user.id)).folder.problem, await countNeeds(user.id)]).toEqual([
    expect.stringMatching(/does not exist/),
    1,
  ]);
  renameSync(`${folder}-away`, folder);
  await look();
  expect([await countNeeds(user.id), await entries()]).toMatchObject([0, [{ added: 2 }]]);
});

it("says why a path cannot be watched", async () => {
  save("a.csv", CSV);
  const refusal = async (path: string) =>
    (await (await call(user, "PUT /api/import/folder", { path })).json()).message;
  expect(await refusal("Receipts")).toMatch(/full path/);
  expect(await refusal(join(folder, "nothing"))).toMatch(/does not exist/);
  expect(await refusal(join(folder, "a.csv"))).toMatch(/not a folder/);
  expect(await refusal(config().dataDir)).toMatch(/its own data/);
});
