import { expect, test } from "vitest";
import { MOST_BYTES_READ_AT_ONCE, readBankFile } from "@/lib/readers/file/bank-file";
import { readStatement } from "@/lib/readers/statement/read-statement";
import { csv, refusal } from "./support";

function largeFile(rowOf, ...others) {
  const rows = Array.from({ length: 8000 }, (_, at) => rowOf(`CORNER SHOP ${at}`, at));
  const bytes = Buffer.from(csv(...rows, ...others));
  expect(bytes.length).toBeGreaterThan(MOST_BYTES_READ_AT_ONCE);
  return bytes;
}

const undecided = () => largeFile((shop, at) => `0${(at % 3) + 1}/0${(at % 2) + 4}/2026,${shop},-4.50`);

test("a large file gives the same statement in its worker, and this thread runs meanwhile", async () => {
  const bytes = largeFile((shop) => `2026-03-20,${shop},-4.50`, "2026-03-21,KIOSK,lots");
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  const statement = await readBankFile({ bytes }, { currency: "CAD" });
  expect(hasRun).toBe(true);
  expect(statement).toEqual(readStatement(bytes, { currency: "CAD" }));
  expect([statement.rows.length, statement.skipped.length]).toEqual([8000, 1]);
});

test("its question comes back whole", async () => {
  const bytes = undecided();
  const { message, details } = refusal(bytes);
  await expect(readBankFile({ bytes }, {})).rejects.toMatchObject({ code: "ambiguous", message, details });
});

test("it is given an earlier answer", async () => {
  const sources = [];
  const recall = (source) => {
    sources.push(source);
    return { dateOrder: "day-first" };
  };
  const { rows, recalled } = await readBankFile({ bytes: undecided() }, { recall });
  expect(sources).toEqual([{ layout: "amount,date,description", account: null }]);
  expect(rows[0].date).toBe("2026-04-01");
  expect(recalled).toEqual({ dateOrder: "day-first" });
});

test("a failure to recall that answer ends the reading", async () => {
  const recall = () => {
    throw new Error("No such account");
  };
  await expect(readBankFile({ bytes: undecided() }, { recall })).rejects.toThrow("No such account");
});
