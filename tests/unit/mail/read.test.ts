import { constants, deflateRawSync } from "node:zlib";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { inertPage } from "@/lib/readers/document/inert-html";
import { mayBeReceipt } from "@/lib/readers/document/may-be-receipt";
import { openDocument } from "@/lib/readers/document/open-document";
import { MAX_MESSAGE_BYTES, parseMessage } from "@/lib/readers/document/parse-message";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { readPdf } from "@/lib/readers/document/read-pdf";
import { visibleText } from "@/lib/readers/document/visible-text";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";
import { makePdf } from "@/tests/fixtures/purchases/pdf";

const open = async (parts: MailParts) => openDocument(await parseMessage(makeMail(parts)));
const seen = (html: string) => visibleText({ html, text: null });

describe("decoding", () => {
  const encoded = (charset: string, body: Buffer) =>
    Buffer.concat([
      Buffer.from(`Subject: Receipt\r\nContent-Type: text/plain; charset=${charset}\r\n\r\n`),
      body,
    ]);

  test.each([
    ["windows-1252", "windows-1252", "“Café” – 5 €"],
    ["iso-8859-1", "windows-1252", "“Café” – 5 €"],
    ["x-never-heard-of", "windows-1252", "“Café” – 5 €"],
    ["x-never-heard-of", "utf-8", "Razem 5 zł"],
    ["iso-8859-2", "iso-8859-2", "Razem 5 zł"],
    ["shift_jis", "shift_jis", "合計 500円"],
  ])("a body labelled %s and written in %s", async (label, actual, text) => {
    expect((await parseMessage(encoded(label, iconv.encode(text, actual)))).text?.trim()).toBe(text);
  });

  test("a windows-1252 subject keeps its euro sign, and loses NUL", async () => {
    expect((await parseMessage(makeMail({ subject: "=?windows-1252?Q?5_=80=00?=" }))).subject).toBe("5 €");
  });

  const plain = "From: a@shop.example\nSubject: Receipt\n\nTotal €5";
  test.each([
    ["a byte order mark", Buffer.from(`\ufeff${plain}`)],
    ["blank lines on top", Buffer.from(`\r\n\r\n${plain}`)],
    ["a From_ line", Buffer.from(`From a@shop.example Tue Mar 10 2026\n${plain}`)],
    ["UTF-16", iconv.encode(plain, "utf-16")],
    ["CR line ends", Buffer.from(plain.replaceAll("\n", "\r"))],
  ])("a message saved with %s", async (_, bytes) => {
    const { from, text } = await parseMessage(bytes);
    expect([from.address, text?.trim()]).toEqual(["a@shop.example", "Total €5"]);
  });

  test("a bare body that starts like a header is still a body", async () => {
    const { text } = await parseSavedFile(Buffer.from("Date: 10 March 2026\nTotal: $5.00\n"));
    expect(text).toContain("Total: $5.00");
  });

  test("only the receiving server's DMARC verdict counts", async () => {
    const failed = async (...verdicts: string[]) => {
      const headers = verdicts.map((verdict) => `Authentication-Results: mx.example; dmarc=${verdict}`);
      return (await parseMessage(makeMail({ headers }))).failedDmarc;
    };
    expect([await failed("fail", "pass"), await failed("pass", "fail"), await failed()]).toEqual([
      true,
      false,
      false,
    ]);
  });

  const nested = Array.from(
    { length: 200 },
    (_, n) => `Content-Type: multipart/mixed; boundary=b${n}x\n\n--b${n}x\n`,
  );
  test.each(
    [
      [Buffer.alloc(0), /empty/],
      [Buffer.from("just some words"), /no mail headers/],
      [Buffer.from(nested.join("")), /nested more than 30/],
      [Buffer.alloc(MAX_MESSAGE_BYTES + 1), /larger than 50 MB/],
    ].map(([bytes, reason]) => ({ bytes, reason })),
  )("bad input is refused: $reason", async ({ bytes, reason }) => {
    await expect(parseMessage(bytes as Buffer)).rejects.toThrow(reason as RegExp);
  });
});

describe("visible text", () => {
  test.each([
    '<div style="display:none">secret</div>',
    "<div hidden>secret</div>",
    '<style>.x{display:none}</style><div class="x">secret</div>',
    '<span style="font-size:0px">secret</span>',
    '<span style="color:#FFF">secret</span>',
    '<div style="max-height:0;overflow:hidden">secret</div>',
    '<div style="opacity:0">secret</div>',
    '<div style="position:absolute;left:-9999px">secret</div>',
    "<!-- secret --><script>secret</script>",
  ])("drops %s", (hidden) => {
    expect(seen(`${hidden}<p>shown</p>`)).toBe("shown");
  });

  test.each([
    '<div style="font-size:0"><p style="font-size:14px">shown</p></div>',
    '<table><tr><td bgcolor="#000"><p style="color:#fff">shown</p></td></tr></table>',
    '<style>.dark td{background:#000}</style><table class="dark"><tr><td style="color:#fff">shown</td></tr></table>',
    '<style>@media (max-width:600px){.x{display:none}}</style><p class="x">shown</p>',
    "<p>sh\u00adow\u200bn</p>",
  ])("keeps %s", (html) => {
    expect(seen(html)).toBe("shown");
  });

  test("keeps a price beside its label", () => {
    const rows =
      "<tr><td>Mug<br>Blue</td><td>$9<sup>50</sup></td></tr><tr><td>Tax<br>Total</td><td>$1.00<br>$10.50</td></tr>";
    expect(seen(`<table>${rows}</table>`)).toBe("Mug | $9.50\nBlue\nTax | $1.00\nTotal | $10.50");
  });

  test("reads what is above a bottomless nest", () => {
    expect(seen(`<p>Total $5</p>${"<div>".repeat(300_000)}`)).toBe("Total $5");
  });
});

describe("forwards", () => {
  const original = {
    from: { name: "Fernhill", address: "o@fernhill.example" },
    subject: "Your receipt",
    lines: ["Total $5.00"],
  };

  test.each([
    [
      "Gmail",
      "See below\n---------- Forwarded message ---------\nFrom: Fernhill <o@fernhill.example>\nDate: Mar 2, 2026\nSubject: Your\nreceipt\nTo: <me@example.com>\n\nTotal $5.00",
    ],
    [
      "Apple Mail",
      '> Begin forwarded message:\n>\n> From: "Fernhill" <o@fernhill.example>\n> Subject: Your receipt\n> Date: Mar 2, 2026\n>\n> Total $5.00',
    ],
    [
      "German Outlook",
      "Von: Fernhill [mailto:o@fernhill.example]\nGesendet: Mar 2, 2026\nAn: Robin\nBetreff: Your receipt\n\nTotal $5.00",
    ],
  ])("by %s give back the original", async (_, text) => {
    const mail = await open({ from: "me@example.com", subject: "Fwd: Your receipt", text });
    expect(mail).toMatchObject({ ...original, forwardedDate: "Mar 2, 2026", isForwarded: true });
  });

  test("as an attachment give back the original", async () => {
    const content = makeMail({ from: "Fernhill <o@fernhill.example>", text: "Total $5.00" });
    expect(
      await open({ text: "fyi", attachments: [{ name: "a.eml", type: "message/rfc822", content }] }),
    ).toMatchObject(original);
  });

  test("a ticket's From, To and Date are no forward", async () => {
    expect((await open({ text: "From: Leeds\nTo: York\nDate: 2 March 2026\nTotal £5.00" })).isForwarded).toBe(
      false,
    );
  });
});

describe("PDFs", () => {
  test("are laid out in reading order, a row a line", async () => {
    const rows = ["Invoice 881", "Mug | 2 | $18.00", "Total | $18.00"];
    expect(await readPdf(makePdf(rows))).toEqual({ lines: rows, isCut: false });
  });

  test("say why they cannot be read", async () => {
    await expect(readPdf(makePdf(["Total"], { encrypted: true }))).rejects.toThrow("encrypted");
    await expect(readPdf(Buffer.from("%PDF-1.4 and no more"))).rejects.toThrow("damaged");
    await expect(readPdf(makePdf([]))).rejects.toThrow("no text");
  });

  test("are stopped before they inflate to gigabytes", async () => {
    const megabyte = deflateRawSync(Buffer.alloc(1 << 20, " "), { finishFlush: constants.Z_FULL_FLUSH });
    const stream = Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(4000).fill(megabyte)]);
    await expect(readPdf(makePdf([], { stream }))).rejects.toThrow(/expands|seconds/);
  });
});

test("the recogniser needs both a receipt's words and a figure", async () => {
  const passes = async (subject: string, text: string) =>
    mayBeReceipt(await parseMessage(makeMail({ subject, text })));
  expect(await passes("Danke", "Gesamtrechnungsbetrag 5,00 €")).toBe(true);
  expect(await passes("Lunch?", "It is about $12 there.")).toBe(false);
  expect(await passes("Hello", "I put the books in order.")).toBe(false);
});

test("the inert copy of a mail keeps its layout and nothing that runs or fetches", () => {
  const page =
    inertPage(`<head><meta http-equiv="refresh" content="0;url=//far.example"><link rel="preconnect" href="//far.example">
    <style>@import "//far.example/a.css"; td{color:red;background:u\\rl(//far.example/b)}</style></head>
    <body onload="run()"><script>run()</script><svg><script>run()</script></svg><iframe src="//far.example"></iframe>
    <table background="//far.example"><tr><td style="background:url('//far.example')">Total &lt;5&gt;</td></tr></table>
    <img src="//far.example" srcset="//far.example 2x" onerror="run()"><a href="javascript:run()">Help</a><form action="//far.example">`);
  expect(page).not.toMatch(/far\.example|run\(\)/);
  expect(page).toContain("Total &lt;5&gt;</td>");
  expect(page).toContain("color:red");
});
