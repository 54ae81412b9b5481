import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { isAppError } from "@/lib/base/errors";
import { fingerprintOf } from "@/lib/readers/document/fingerprint";
import { openDocument } from "@/lib/readers/document/open-document";
import { PROPERTY } from "@/lib/readers/document/outlook/properties";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { openFile } from "@/lib/readers/file/open-file";
import { emlx, invoiceFile, p7m } from "@/tests/fixtures/mail/containers";
import { letter, receipt } from "@/tests/fixtures/mail/letters";
import { compressedRtf, makeMsg, makeTnef, type Values } from "@/tests/fixtures/mail/outlook";
import { makeMail } from "@/tests/fixtures/purchases/mail";

async function open(name: string, content: string | Uint8Array) {
  const file = await openFile(name, ReadableStream.from([Buffer.from(content)]));
  if (file.kind !== "mail") throw new Error(`It was taken for a ${file.kind}`);
  return parseMessage(file.raw);
}

const attaching = (name: string, type: string, content: Uint8Array, text = "") =>
  parseMessage(makeMail({ text, attachments: [{ name, type, content }] }));

const INVOICE = invoiceFile("FG-2041", "75.00");
const ORDER: Values = {
  [PROPERTY.subject]: "Bestellung für Zoë",
  [PROPERTY.senderName]: "Fern, Supply",
  [PROPERTY.senderAddress]: "/O=FERN/CN=ORDERS",
  [PROPERTY.senderSmtpAddress]: "orders@fern.example",
  [PROPERTY.submitTime]: new Date("2026-03-10T09:30:00Z"),
  [PROPERTY.text]: "Summe 12,50 €",
};

describe("an .emlx", () => {
  const mail = receipt(1001, { id: null, body: "Café crème\nTotal $12.50" });

  it.each([
    ["as Mail writes it", emlx(mail)],
    ["with other line endings", emlx(mail).replaceAll("\r\n", "\n")],
    ["with a byte order mark", `\ufeff${emlx(mail)}`],
  ])("is the same mail as its .eml, %s", async (_, file) => {
    const message = await open("48", file);
    expect(message.text?.trim()).toBe("Café crème\nTotal $12.50");
    expect(fingerprintOf(message)).toBe(fingerprintOf(await open("a.eml", mail)));
  });

  it("says when Mail has left its PDF out", async () => {
    const partial = makeMail({ text: "Attached.", attachments: [{ ...INVOICE, content: Buffer.alloc(0) }] });
    const { problems } = await openDocument(await open("7.partial.emlx", emlx(partial.toString())));
    expect(problems).toEqual([expect.stringContaining("drag the mail out of Mail")]);
  });
});

describe("a .msg", () => {
  it("gives its sender, recipients, date, body and files", async () => {
    const large = Buffer.alloc(70_000, "large");
    const file = makeMsg({
      values: ORDER,
      recipients: [
        { [PROPERTY.recipientType]: 1, [PROPERTY.smtpAddress]: "robin@example.com" },
        { [PROPERTY.recipientType]: 2, [PROPERTY.smtpAddress]: "copy@example.com" },
      ],
      attachments: [
        { values: { [PROPERTY.fileName]: "Rechnung März.pdf", [PROPERTY.content]: INVOICE.content } },
        { values: { [PROPERTY.fileName]: "large.bin", [PROPERTY.content]: large } },
      ],
    });
    const message = await open("download", file);
    expect(message).toMatchObject({
      from: { name: "Fern, Supply", address: "orders@fern.example" },
      to: [{ address: "robin@example.com" }],
      subject: "Bestellung für Zoë",
      sent: { at: new Date("2026-03-10T09:30:00Z") },
      text: expect.stringContaining("Summe 12,50 €"),
      attachments: [{ name: "Rechnung März.pdf" }, { name: "large.bin" }],
    });
    expect(
      Buffer.concat(message.attachments.map(({ content }) => content)).equals(
        Buffer.concat([INVOICE.content, large]),
      ),
    ).toBe(true);
  });

  it("is the same mail as its .eml", async () => {
    const mail = receipt(1002);
    const [headers = "", text = ""] = mail.split("\r\n\r\n");
    const file = makeMsg({ values: { [PROPERTY.headers]: headers, [PROPERTY.text]: text } });
    expect(fingerprintOf(await open("a.msg", file))).toBe(fingerprintOf(await open("a.eml", mail)));
  });

  it.each<[string, Values, string[]]>([
    [
      "8-bit text",
      { [PROPERTY.codePage]: 1251, [PROPERTY.text]: { ansi: iconv.encode("Итого 450", "cp1251") } },
      ["Итого 450"],
    ],
    [
      "HTML",
      { [PROPERTY.internetCodePage]: 932, [PROPERTY.html]: iconv.encode("<p>合計 450円</p>", "cp932") },
      ["合計 450円"],
    ],
    [
      "HTML inside RTF",
      {
        [PROPERTY.rtf]: compressedRtf(
          String.raw`{\rtf1\ansi\ansicpg1252\fromhtml1 {\*\htmltag64 <p>}Total \'80 9.00{\*\htmltag72 </p>}}`,
        ),
      },
      ["Total € 9.00"],
    ],
    [
      "a table in RTF",
      {
        [PROPERTY.rtf]: compressedRtf(
          String.raw`{\rtf1\ansi Lamp\cell $9.00\cell\row Total\cell $9.00\cell\row}`,
        ),
      },
      [expect.stringMatching(/^Lamp\W+\$9\.00/), expect.stringMatching(/^Total\W+\$9\.00/)],
    ],
  ])("reads a body that is only %s", async (_, body, lines) => {
    const file = makeMsg({ values: { [PROPERTY.subject]: "Receipt", ...body } });
    expect((await openDocument(await open("a.msg", file))).lines).toEqual(lines);
  });

  it("is found inside another, and attached to an .eml", async () => {
    const forward = { [PROPERTY.subject]: "Look", [PROPERTY.text]: "See this." };
    const wrappers = [
      await open(
        "a.msg",
        makeMsg({ values: forward, attachments: [{ values: {}, message: { values: ORDER } }] }),
      ),
      await attaching("order.msg", "application/octet-stream", makeMsg({ values: ORDER }), "See this."),
    ];
    for (const wrapper of wrappers)
      expect(await openDocument(wrapper)).toMatchObject({
        subject: "Bestellung für Zoë",
        lines: ["Summe 12,50 €"],
      });
  });

  it("is refused when it is cut short, or its sectors lead in a circle", async () => {
    const file = makeMsg({ values: ORDER });
    const looping = Buffer.from(file);
    const [table, directory] = [file.readInt32LE(76), file.readInt32LE(48)];
    looping.writeInt32LE(directory, (table + 1) * 512 + directory * 4);
    for (const broken of [file.subarray(0, 1200), looping])
      await expect(open("a.msg", broken)).rejects.toThrow("damaged or cut short");
  });
});

describe("a winmail.dat", () => {
  const tnef = makeTnef(
    { [PROPERTY.text]: "Your invoice is attached." },
    { "Invoice 2041.pdf": INVOICE.content },
  );

  it.each([
    ["winmail.dat", "application/ms-tnef"],
    ["ATT0001.dat", "application/octet-stream"],
  ])("gives its body and files, as %s", async (name, type) => {
    expect(await openDocument(await attaching(name, type, tnef, "Your invoice is attached."))).toMatchObject({
      lines: ["Your invoice is attached."],
      pdfs: [{ name: "Invoice 2041.pdf", lines: expect.arrayContaining(["Invoice number: FG-2041"]) }],
      problems: [],
    });
  });

  it("is named when it is damaged, and the rest of the mail is read", async () => {
    const message = await attaching(
      "winmail.dat",
      "application/ms-tnef",
      tnef.subarray(0, 300),
      "Total $5.00",
    );
    expect(await openDocument(message)).toMatchObject({
      lines: ["Total $5.00"],
      problems: ["The attachment “winmail.dat” is damaged or cut short."],
    });
  });
});

describe("S/MIME", () => {
  const inner = makeMail({ text: "Danke schön.", attachments: [INVOICE] });
  const entity = inner.subarray(inner.indexOf("Content-Type"));
  const whole = (content: Buffer) =>
    letter({ body: content.toString("base64") }).replace(
      "text/plain; charset=utf-8",
      "application/pkcs7-mime; name=smime.p7m\r\nContent-Transfer-Encoding: base64",
    );

  it.each([false, true])("gives the body and files that were signed (in pieces: %s)", async (inPieces) => {
    expect(await openDocument(await open("a.eml", whole(p7m(entity, { inPieces }))))).toMatchObject({
      lines: ["Danke schön."],
      pdfs: [{ name: "FG-2041.pdf" }],
    });
  });

  it("gives a file that was signed alone", async () => {
    const message = await attaching("fattura.pdf.p7m", "application/octet-stream", p7m(INVOICE.content));
    expect((await openDocument(message)).pdfs).toMatchObject([{ name: "fattura.pdf" }]);
  });

  it.each([
    [p7m(entity, { type: 3 }), "is encrypted"],
    [p7m(entity).subarray(0, 200), "damaged or cut short"],
  ])("says why mail %# cannot be read", async (content, cause) => {
    await expect(open("a.eml", whole(content))).rejects.toThrow(cause);
  });
});

describe("text that names no charset", () => {
  const unnamed = (body: Buffer, type = "text/plain") =>
    open("a.eml", Buffer.concat([Buffer.from(`From: a@shop.example\nContent-Type: ${type}\n\n`), body]));

  it.each([
    ["utf-8", "Café 注文 €5"],
    ["windows-1252", "Crème brûlée, 5 €"],
    ["shift_jis", "ご注文ありがとうございます。お支払い 500円"],
    ["euc-jp", "ご注文ありがとうございます。お支払い 500円"],
    ["gb18030", "您的订单已付款"],
    ["euc-kr", "주문 결제 완료"],
    ["windows-1251", "Ваш заказ. Итого 500"],
  ])("is read as %s", async (charset, text) => {
    expect((await unnamed(iconv.encode(text, charset))).text?.trim()).toBe(text);
  });

  it("is read as ISO-2022-JP, or as its own markup says", async () => {
    expect((await unnamed(Buffer.from("\x1b$BCmJ8\x1b(B 500"))).text?.trim()).toBe("注文 500");
    const page = iconv.encode("<meta charset=shift_jis><p>ご注文</p>", "shift_jis");
    expect((await unnamed(page, "text/html")).html).toContain("ご注文");
  });
});

it("a container with any bytes changed gives a mail or a reason", async () => {
  const rtf = { [PROPERTY.rtf]: compressedRtf(String.raw`{\rtf1\ansi Total $9.00}`) };
  const samples: [string, Buffer][] = [
    ["a.msg", makeMsg({ values: { ...ORDER, ...rtf } })],
    ["winmail.dat", makeTnef({ ...ORDER, ...rtf }, { "a.txt": Buffer.from("note") })],
    ["smime.p7m", p7m(Buffer.from(receipt(1, { id: null, date: new Date(0) })), { inPieces: true })],
  ];
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 2, 0x7f, 0x80, 0xff)), {
    minLength: 1,
  });
  const outcomes = new Set<string>();
  const property = fc.asyncProperty(fc.constantFrom(...samples), edits, async ([name, sample], changes) => {
    const file = Buffer.from(sample);
    for (const [at, byte] of changes) file[at % file.length] = byte;
    const outcome = await attaching(name, "application/octet-stream", file).then(
      () => "read",
      (error: unknown) => (isAppError(error) ? error.code : Promise.reject(error)),
    );
    outcomes.add(outcome);
  });
  await fc.assert(property, { seed: 15, numRuns: 600 });
  expect([...outcomes].sort()).toEqual(["read", "unreadable"]);
});
