import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { MT940, pdfStatement, xls } from "@/tests/fixtures/mail/bank-files";
import { invoiceFile, zip } from "@/tests/fixtures/mail/containers";
import { LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { makePdf } from "@/tests/fixtures/purchases/pdf";

const invoice = { name: "invoice.pdf", type: "application/pdf", content: makePdf(["Total | $140.00"]) };

const FILES = {
  "order.eml": makeMail({ rows: LAMP_ORDER }),
  "broken.eml": "Subject: Receipt\nContent-Type: multipart/mixed; boundary=lost\n\nTotal $5.00",
  "invoice.eml": makeMail({ text: "Attached.", attachments: [invoice] }),
  "note.txt": "See you at noon.",
  "bank.csv": "Date,Description,Amount\n2026-03-11,FERNHILL GOODS,-60.48\n",
  "bank.sta": MT940,
  "bank.xls": xls(),
  "bank.pdf": pdfStatement(),
  "two.eml": makeMail({
    text: "Attached.",
    attachments: [invoiceFile("FG-2041", "75.00"), invoiceFile("FG-2042", "20.50")],
  }),
  "sent.eml": makeMail({ rows: LAMP_ORDER, headers: ["X-Gmail-Labels: Sent"] }),
  "all.zip": zip({ "a.sta": MT940, "b.eml": "", "c.png": "x" }),
};

test("keepsake parse prints a line a file, goes on past bad ones, and stores nothing", () => {
  const folder = mkdtempSync(join(tmpdir(), "keepsake-parse-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);

  const names = Object.keys(FILES);
  const { stdout, status } = spawnSync(
    process.execPath,
    [resolve("bin/keepsake.mjs"), "parse", ...names, "gone.eml"],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, KEEPSAKE_DATA_DIR: join(folder, "data") },
      encoding: "utf8",
    },
  );

  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      file: "order.eml",
      type: "email",
      kind: "purchase",
      total: "60.48",
      engine: "built-in",
      memberships: [],
    },
    { file: "broken.eml", type: "error", code: "unreadable", message: expect.stringContaining("MIME") },
    { file: "invoice.eml", total: "140.00" },
    { file: "note.txt", kind: "none", total: null, items: [] },
    { file: "bank.csv", type: "statement", transactions: [{ amount: "-60.48" }] },
    { file: "bank.sta", transactions: [{ amount: "-12.40" }] },
    { file: "bank.xls", transactions: [{ amount: "-4.50" }] },
    { file: "bank.pdf", transactions: [{ amount: "-30.00" }, { amount: "-8.25" }] },
    { file: "two.eml", invoices: [{ total: "75.00" }, { total: "20.50" }] },
    { file: "sent.eml", kind: "none", reason: expect.stringContaining("You sent") },
    {
      file: "all.zip",
      type: "archive",
      files: [{ file: "a.sta", type: "statement" }, { type: "error" }, { type: "other" }],
    },
    { file: "gone.eml", type: "error", message: "There is no such file." },
  ]);
  expect(status).toBe(1);
  expect(readdirSync(folder).sort()).toEqual(names.toSorted());
});
