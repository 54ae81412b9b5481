import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isAppError } from "@/lib/base/errors";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import { reasonToKeep } from "@/lib/readers/document/mailbox-filter";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { splitMbox } from "@/lib/readers/document/split-mbox";
import { kindOfFile } from "@/lib/readers/file/kind";
import { readForwardingRequest } from "@/lib/readers/webhook/forwarding";
import { readPostmark } from "@/lib/readers/webhook/postmark";
import { readSendgrid } from "@/lib/readers/webhook/sendgrid";
import { hotelLetter, letter, mbox, receipt } from "@/tests/fixtures/mail/letters";
import {
  FORM_TYPE,
  formBody,
  ORDER,
  orderMessage,
  postmarkPayload,
  sendgridFields,
} from "@/tests/fixtures/mail/webhooks";
import { damaged } from "@/tests/support/damage";
import { xlsx } from "@/tests/unit/bank/support";

const parse = (raw: string) => parseMessage(Buffer.from(raw));
const json = (value: unknown) => Buffer.from(JSON.stringify(value));
const TO = "receipts+abc@in.example";

describe("webhook payloads", () => {
  it.each(["<5120@salz.example>", null])("give one and the same message, with id %s", async (id) => {
    const deliveries = [
      await readPostmark(json(postmarkPayload(TO, id))),
      await readSendgrid(formBody(sendgridFields(TO, id, "default")), FORM_TYPE),
      await readSendgrid(formBody(sendgridFields(TO, id, "raw")), FORM_TYPE),
    ];
    const original = await parseMessage(orderMessage(id));
    for (const { recipients, raw } of deliveries) {
      const message = await parseMessage(raw);
      expect(recipients).toEqual([TO]);
      expect(message).toMatchObject({ subject: ORDER.subject, from: original.from, sent: original.sent });
      expect(message.text).toContain("Olivenöl „Kreta“ 18,90 €");
      expect(message.attachments).toEqual([
        { name: "logo.png", mimeType: "image/png", content: new Uint8Array(ORDER.attachment) },
      ]);
      expect(fingerprintOf(message)).toBe(fingerprintOf(original));
    }
  });

  it.each([
    ["iso-2022-jp", Buffer.from("\x1b$BCmJ8\x1b(B", "latin1"), "注文"],
    ["shift_jis", Buffer.from([0x92, 0x8d, 0x95, 0xb6]), "注文"],
    ["no-such-charset", Buffer.from([0x63, 0x61, 0x66, 0xe9]), "café"],
    ["iso-8859-1", Buffer.from("café"), "café"],
  ])("decode SendGrid text labelled %s", async (charset, text, expected) => {
    const fields = {
      ...sendgridFields(TO, null, "default"),
      text,
      charsets: JSON.stringify({ text: charset }),
    };
    const { raw } = await readSendgrid(formBody(fields), FORM_TYPE);
    expect((await parseMessage(raw)).text?.trim()).toBe(expected);
  });

  it("may hold SendGrid's short boundary, and a quote in a file's name", async () => {
    const email = letter({ body: "QUJDxYzZYREVG and --xYzZY within a line" });
    const inRawMode = await readSendgrid(formBody({ ...sendgridFields(TO, null, "raw"), email }), FORM_TYPE);
    expect(Buffer.from(inRawMode.raw).toString()).toBe(email);

    const body = formBody({ ...sendgridFields(TO, null, "default"), "attachment-info": "{}" })
      .toString("latin1")
      .replace('filename="file"', 'filename="27\\" screen.pdf"');
    const { raw } = await readSendgrid(Buffer.from(body, "latin1"), FORM_TYPE);
    expect((await parseMessage(raw)).attachments).toMatchObject([{ name: '27" screen.pdf' }]);
  });

  it("are refused when SendGrid's post is cut off, wherever that is", async () => {
    const body = formBody(sendgridFields(TO, null, "raw"));
    for (let length = 0; length < body.length - "--\r\n".length; length += 7) {
      await expect(readSendgrid(body.subarray(0, length), FORM_TYPE)).rejects.toThrow(/SendGrid/);
    }
  });

  it("keep a line break in a field from becoming a header", async () => {
    const { raw } = await readPostmark(
      json({ ...postmarkPayload(TO, null), Subject: "Hi\r\nMessage-ID: <x@y>" }),
    );
    expect(await parseMessage(raw)).toMatchObject({ messageId: null, subject: "Hi Message-ID: <x@y>" });
  });

  it("are read or refused with a reason, however they are damaged", async () => {
    const bodyOf = (whole: Buffer) =>
      damaged([whole.toString("latin1")], ["--xYzZY"]).map((text) => Buffer.from(text, "latin1"));
    const bodies = [json(postmarkPayload(TO, null)), formBody(sendgridFields(TO, null, "default"))].map(
      bodyOf,
    );
    const isHandled = async (postmark: Buffer, sendgrid: Buffer) => {
      const outcomes = await Promise.allSettled([
        Promise.resolve(postmark).then(readPostmark),
        readSendgrid(sendgrid, FORM_TYPE),
      ]);
      return outcomes.every((outcome) => outcome.status === "fulfilled" || isAppError(outcome.reason));
    };
    await fc.assert(fc.asyncProperty(...bodies, isHandled), { seed: 1, numRuns: 200 });
  });
});

describe("fingerprintOf", () => {
  const date = new Date("2026-03-01T10:00:00Z");
  const same = async (a: string, b: string) =>
    fingerprintOf(await parse(a)) === fingerprintOf(await parse(b));

  it("tells apart mails that share an id, or have none", async () => {
    expect(await same(receipt(1, { id: "<same@x>" }), receipt(2, { id: "<same@x>" }))).toBe(false);
    expect(await same(letter({ id: null, date, body: "$1" }), letter({ id: null, date, body: "$2" }))).toBe(
      false,
    );
    expect(await same(letter({ id: null, date }), letter({ id: null }))).toBe(false);
  });

  it("sees past an id that Gmail made up", async () => {
    const id = "<1.SMTPIN_ADDED_MISSING@mx.google.com>";
    expect(await same(letter({ id, date }), letter({ id: null, date }))).toBe(true);
  });
});

describe("readForwardingRequest", () => {
  const from = "forwarding-noreply@google.com";
  const link = "https://mail-settings.google.com/mail/vf-%5Babc_1%5D-xyz";

  it("finds the link, the code and the account", async () => {
    const mail = letter({ from, subject: "(#123456789) Weiterleitung von robin@gmail.example", body: link });
    expect(readForwardingRequest(await parse(mail))).toEqual({
      link,
      code: "123456789",
      account: "robin@gmail.example",
    });
  });

  it.each([
    { from, body: "https://mail-settings.google.com.evil.example/mail/vf-1" },
    { from: "someone@else.example", body: link },
  ])("offers nothing from %o", async (mail) => {
    expect(readForwardingRequest(await parse(letter(mail)))).toBeNull();
  });
});

describe("reasonToKeep", () => {
  const labelled = (labels: string) => receipt(1001, { headers: [`X-Gmail-Labels: ${labels}`] });
  it.each([
    [labelled("Archived,Category Purchases"), "receipt"],
    [labelled("Inbox,Sent"), "receipt"],
    [labelled("Sent"), null],
    [labelled("Spam,Unread"), null],
    [labelled("=?UTF-8?Q?Ge=C3=B6ffnet,Entw=C3=BCrfe?="), null],
    [labelled("Trash,Opened"), "receipt"],
    [labelled("Papierkorb"), "receipt"],
    [labelled("Trash,Spam"), null],
    [hotelLetter(), "loyalty"],
    [hotelLetter({ from: "news@hilton.com.evil.example" }), null],
    [letter(), null],
  ])("judges mail %#", async (raw, reason) => expect(reasonToKeep(await parse(raw))).toBe(reason));
});

describe("splitMbox", () => {
  async function split(text: string, chunkSize = 1_000, maxBytes = 100_000): Promise<string[]> {
    const bytes = Buffer.from(text);
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
    }
    const messages = [];
    for await (const message of splitMbox(chunks(), maxBytes)) messages.push(message.toString().trimEnd());
    return messages;
  }

  it("splits a damaged file the same way wherever the chunks end, and keeps its last message", async () => {
    const start = mbox([receipt(1), letter({ body: "From me" }), hotelLetter()]);
    const last = receipt(2);
    const texts = damaged([start], ["\nFrom ", mbox(["A: b"])]);
    const holds = async (text: string, chunkSize: number) => {
      const file = `${text}\r\n${mbox([last])}`;
      const messages = await split(file, chunkSize);
      expect(messages).toEqual(await split(file, 100_000));
      expect(messages.at(-1)).toBe(last.trimEnd());
    };
    await fc.assert(fc.asyncProperty(texts, fc.integer({ min: 1, max: 700 }), holds), {
      seed: 1,
      numRuns: 300,
    });
  });

  it("gives back every message, wherever the chunks end and whatever the bodies hold", async () => {
    const line = fc.oneof(
      fc.constantFrom("From me", ">From you", "", "é".repeat(300), mbox(["A: b"])),
      fc.string(),
    );
    const bodies = fc.array(
      fc.array(line).map((lines) => lines.join("\n")),
      { minLength: 1, maxLength: 5 },
    );
    const roundTrips = async (list: string[], chunkSize: number) => {
      const messages = list.map((body) => letter({ body }));
      expect(await split(mbox(messages), chunkSize)).toEqual(messages.map((message) => message.trimEnd()));
    };
    await fc.assert(fc.asyncProperty(bodies, fc.integer({ min: 1, max: 2_000 }), roundTrips), { seed: 1 });
  });

  it.each([
    "From - Tue Dec 15 08:14:09 2026",
    "From MAILER-DAEMON Tue Dec  1 08:14 2026",
    "From a@b.example",
    "From ",
  ])("splits on %j, but not on an unescaped sentence", async (separator) => {
    const message = "Subject: Hours\n\nFrom 9:00 we are open.\nCome by.";
    expect(await split(`${separator}\n${message}\n\n`.repeat(2))).toEqual([message, message]);
  });

  it("cuts off an oversized message and goes on", async () => {
    const [large, small] = await split(
      mbox([letter({ body: "x".repeat(9_000) }), "Subject: Next\r\n"]),
      700,
      2_000,
    );
    expect([large?.length, small]).toEqual([2_001, "Subject: Next"]);
  });
});

describe("kindOfFile", () => {
  const csv = "Date,Description,Amount\n2026-03-01,CORNER CAFE,-4.50\n";
  it.each([
    [mbox([letter()]), "Inbox", "mbox"],
    [`\ufeff${mbox([letter()])}`, "a.txt", "mbox"],
    [receipt(1), "statement.csv", "mail"],
    [csv, "mail.eml", "statement"],
    [csv, "export.txt", "statement"],
    [`From: 01/03/2026\nTo: 31/03/2026\n\n${csv}`, "download", "statement"],
    ["<p>Your order: $4.50</p>", "order.html", "page"],
    [xlsx("<row/>"), "export.csv", "workbook"],
    [`PK\x03\x04${"\0".repeat(26)}Takeout/Mail/All.mbox`, "download", "zip"],
    ["\r\n%PDF-1.7", "statement.csv", "pdf"],
    [Buffer.from("d0cf11e0a1b11ae100", "hex"), "order.eml", "office"],
  ])("tells file %# by its content", async (content, name, kind) => {
    expect(await kindOfFile(Buffer.from(content), name)).toBe(kind);
  });

  it.each([
    ["", "a.eml", /empty/],
    [Buffer.from("377abcaf271c0004", "hex"), "mail.7z", /Unpack it/],
    ["\0\0\0\x18ftypqt  ", "receipt.mov", /a picture or a video/],
    ["GIF89a\x01\0", "receipt.csv", /a picture or a video/],
    ["hello", "a.mbox", /not an mbox/],
  ])("refuses file %# with the cause", async (content, name, cause) => {
    await expect(kindOfFile(Buffer.from(content), name)).rejects.toThrow(cause);
  });
});
