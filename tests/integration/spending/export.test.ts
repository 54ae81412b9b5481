import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { importRows, memoriesOf } from "@/tests/integration/memories/support";
import { call, createUser, json } from "@/tests/support";
import { addOrder, MIXED } from "./support";

const rowsIn = (text) => parse(text, { columns: true, bom: true });

test("the CSV follows the filters, by memory or by item", async () => {
  const user = await createUser();
  await addOrder(user, ["2026-03-02", "Amazon", 12_000], MIXED);
  await importRows(user, ["2026-01-03,SAFEWAY #12,-9.00"]);
  await memoriesOf(user);
  const exported = async (query) =>
    rowsIn(await (await call(user, `GET /api/memories/export?${query}`)).text());
  expect(await exported("")).toMatchObject([{ Amount: "120.00" }, { Amount: "9.00", Account: "Card" }]);
  expect(await exported("category=books")).toMatchObject([{ Amount: "18.00", Category: "Books" }]);
  expect(await exported("rows=items&from=2026-03-01")).toMatchObject([
    { Item: "Dry dog food", Amount: "60.00", Category: "Pets" },
    { Item: "Anker power bank", Amount: "42.00" },
    { Item: "Paperback novel", Amount: "18.00" },
  ]);
});

test("a tag's zip has its rows and their receipts, headed by sender and date", async () => {
  const user = await createUser();
  const mail = makeMail({ rows: "Copper kettle | Qty 1 | $106.92\nTotal | $106.92" });
  await json(user, "POST /api/import?name=a.eml", mail);
  await importRows(user, ["2026-01-03,SAFEWAY #12,-9.00", "2026-01-02,QUILLON,-7.00"]);
  const ids = (await memoriesOf(user)).slice(0, 2).map(({ id }) => id);
  await json(user, "PATCH /api/memories", {
    edits: [{ ids, changes: { tags: [{ name: "tax", isOn: true }], note: "=1+1" } }],
  });

  const reply = await call(user, "GET /api/memories/export?tag=tax&format=zip");
  const files = unzipSync(new Uint8Array(await reply.arrayBuffer()));
  const rows = rowsIn(strFromU8(files["memories.csv"]));
  expect(rows).toMatchObject([
    { Amount: "106.92", Note: "'=1+1" },
    { Amount: "9.00", Receipt: "" },
  ]);
  expect(strFromU8(files[rows[0].Receipt])).toMatch(
    /From: Fernhill Goods.*Date: March \d+, 2026.*Copper kettle/s,
  );
  expect(Buffer.from(files[rows[0].Receipt.replace(".html", ".eml")])).toEqual(Buffer.from(mail));
  expect(Object.keys(files)).toHaveLength(3);
});
