import { randomBytes } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { MEGABYTE } from "@/lib/base/bytes";
import { AppError } from "@/lib/base/errors";
import { openFile } from "@/lib/readers/file/open-file";
import type { Scratch } from "@/lib/readers/file/spool";
import { isBadFile, unpack } from "@/lib/readers/file/unpack";
import { MT940, xls } from "@/tests/fixtures/mail/bank-files";
import { emlx, tgz, zip } from "@/tests/fixtures/mail/containers";
import { letter, mbox, receipt } from "@/tests/fixtures/mail/letters";

const folder = mkdtempSync(join(tmpdir(), "keepsake-unpack-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Where a zip's directory states these of its first entry. */
const FIELD = { flags: 8, checksum: 16, size: 24 };
const MAIL = receipt(1, { id: null, date: new Date(0) });

function* inChunks(bytes: Buffer) {
  for (let at = 0; at < bytes.length; at += 50_000) yield bytes.subarray(at, at + 50_000);
}

/** What each file is, or why it failed. */
async function list(bytes: Buffer, name = "files", scratch: Scratch = { folder }) {
  const file = await openFile(name, ReadableStream.from(inChunks(bytes)));
  if (file.kind !== "archive") throw new AppError("unreadable", "No archive");
  const found: Record<string, string> = {};
  for await (const entry of unpack(name, file, scratch)) {
    found[entry.path] = entry.kind === "failed" ? entry.error.message : entry.kind;
    if (entry.kind === "mbox") for await (const _ of entry.messages) found[entry.path] += "+";
  }
  return found;
}

function changed(archive: Buffer, field: number, value: number): Buffer {
  archive.writeUInt32LE(value, archive.indexOf("PK\x01\x02") + field);
  return archive;
}

describe.each([zip, tgz])("archive %#", (archiveOf) => {
  it("gives each file by its content, and passes over the rest", async () => {
    const files = {
      "März/order": MAIL,
      "Messages/12.emlx": emlx(MAIL),
      "Inbox.mbox/mbox": mbox([MAIL, letter()]),
      "bank/export.txt": MT940,
      "bank/old.xls": xls(),
      "inner.zip": zip({ "a.eml": MAIL }),
      "../../outside.eml": MAIL,
      "__MACOSX/._order.eml": "\0\x05\x16\x07",
      "photo.jpg": randomBytes(200_000),
      LICENSE: "Some words.",
      "empty.eml": "",
    };
    expect(await list(await archiveOf(files))).toEqual({
      "März/order": "mail",
      "Messages/12.emlx": "mail",
      "Inbox.mbox/mbox": "mbox++",
      "bank/export.txt": "statement",
      "bank/old.xls": "statement",
      "inner.zip/a.eml": "mail",
      "../../outside.eml": "mail",
      "__MACOSX/._order.eml": "other",
      "photo.jpg": "other",
      LICENSE: "other",
      "empty.eml": "This file is empty.",
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  it("gives only the mail of a Takeout", async () => {
    const files = {
      "Takeout/archive_browser.html": "<p>Your order: $4.50</p>",
      "Takeout/Google Pay/Money.csv": "Date,Description,Amount\n2026-03-01,CAFE,-4.50",
      [`Takeout/E-Mail/${"Alle E-Mails ".repeat(10)}.mbox`]: mbox([MAIL]),
    };
    expect(Object.values(await list(await archiveOf(files)))).toEqual(["other", "other", "mbox+"]);
  });

  it("is opened three deep, and no deeper", async () => {
    const third = zip({ "a.eml": MAIL, "4.zip": zip({ "b.eml": MAIL }) });
    expect(await list(await archiveOf({ "2.tgz": await tgz({ "3.zip": third }), "c.eml": MAIL }))).toEqual({
      "2.tgz/3.zip/a.eml": "mail",
      "2.tgz/3.zip/4.zip": expect.stringContaining("nested more than 3 deep"),
      "c.eml": "mail",
    });
  });

  it("says when it is cut short", async () => {
    const whole = await archiveOf({ "a.eml": MAIL, "b.jpg": randomBytes(300_000) });
    await expect(list(whole.subarray(0, 200_000))).rejects.toThrow("damaged or cut short");
  });

  it("gives its files or a reason, with any bytes changed", async () => {
    const sample = await archiveOf({ "a.eml": MAIL, "b.zip": zip({ "c.sta": MT940 }) });
    let refused = 0;
    const property = fc.asyncProperty(fc.noBias(fc.nat(sample.length - 1)), fc.nat(255), async (at, byte) => {
      await list(Buffer.from(sample).fill(byte, at, at + 1)).catch((error: unknown) => {
        if (!isBadFile(error)) throw error;
        refused += 1;
      });
    });
    await fc.assert(property, { seed: 15, numRuns: 200 });
    expect(refused).toBeGreaterThan(0);
  });
});

describe("a zip", () => {
  it.each([
    [FIELD.flags, 0x08_0001, "protected by a password"],
    [FIELD.flags, 0x0e_0000, "compressed in a way"],
    [FIELD.checksum, 1, "damaged"],
    [FIELD.size, 10, "damaged"],
    [FIELD.size, 300 * MEGABYTE, "unpacks to more than 256 MB plus 200 times its size"],
  ])("goes on past an entry with field %i set to %i", async (field, value, cause) => {
    expect(await list(changed(zip({ "a.eml": MAIL, "b.eml": MAIL }), field, value))).toEqual({
      "a.eml": expect.stringContaining(cause),
      "b.eml": "mail",
    });
  });

  it("lies on the disk when it is large, if there is room, and leaves nothing there", async () => {
    const large = zip({ "film.mp4": Buffer.alloc(9 * MEGABYTE), "a.eml": MAIL }, 0);
    expect(await list(large)).toEqual({ "film.mp4": "other", "a.eml": "mail" });
    const assertRoom = () => {
      throw new AppError("disk_full", "The disk is full.");
    };
    await expect(list(large, "a.zip", { folder, assertRoom })).rejects.toMatchObject({ code: "disk_full" });
    expect(readdirSync(folder)).toEqual([]);
  });

  it("is refused when it and those inside it have too many entries", async () => {
    const inner = zip({ "a.eml": MAIL });
    // The directory's last record states the count, which is checked before any entry is read.
    const claiming = Buffer.from(inner);
    claiming.writeUInt16LE(60_000, inner.length - 12);
    const found = await list(zip({ "1.zip": claiming, "2.zip": claiming }));
    expect(found["2.zip"]).toContain("more than 100,000 entries");
  });
});

describe("gzip", () => {
  it("gives the one file that was compressed", async () => {
    expect(await list(gzipSync(mbox([MAIL, letter()])), "Inbox.mbox.gz")).toEqual({ "Inbox.mbox": "mbox++" });
  });

  it("is stopped before it inflates to gigabytes", async () => {
    const zeros = gzipSync(Buffer.alloc(16 * MEGABYTE));
    const bomb = Buffer.concat([gzipSync(mbox([MAIL])), ...Array<Buffer>(1000).fill(zeros)]);
    expect((await list(bomb, "a.mbox.gz"))["a.mbox"]).toContain("unpacks to more than");
  });
});
