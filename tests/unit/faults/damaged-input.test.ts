import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { fromPairingCode, toPairingCode } from "@/extension/pairing-code";
import { findAmounts } from "@/lib/base/amounts";
import { daySchema } from "@/lib/base/dates";
import { isAppError } from "@/lib/base/errors";
import { findDates } from "@/lib/base/written-dates";
import { mergeEdits } from "@/lib/features/notes/merge";
import { editsSchema } from "@/lib/features/purchases/contract";
import { chunksOf, collectBytes } from "@/lib/platform/http/body";
import { decodeCursor } from "@/lib/platform/http/pages";
import { inertPage } from "@/lib/readers/document/inert-html";
import { openDocument } from "@/lib/readers/document/open-document";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { readPdf } from "@/lib/readers/document/read-pdf";
import { kindOfFile } from "@/lib/readers/file/kind";
import { minorOf, parseAmount } from "@/lib/readers/statement/amounts";
import { parseDateCell } from "@/lib/readers/statement/dates";
import { readForwardingRequest } from "@/lib/readers/webhook/forwarding";
import { letter, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { makePdf } from "@/tests/fixtures/purchases/pdf";
import { damaged } from "@/tests/support/damage";

// Bank files, MIME, receipts, mbox, webhooks, queries, notes and shop pages have such tests beside their others.

const UNSTORABLE = /[\0\p{Cs}]/u;
const date = new Date("2026-03-14T12:00:00Z");

/** `check` may end in a refusal that is written for the user, but only for some of the texts. */
async function holdsFor(texts: fc.Arbitrary<string>, check: (text: string) => unknown, numRuns = 500) {
  let refused = 0;
  const property = fc.asyncProperty(texts, async (text) => {
    try {
      await check(text);
    } catch (error) {
      if (!isAppError(error) || !["unreadable", "invalid", "bad_request", "too_large"].includes(error.code))
        throw error;
      refused += 1;
    }
  });
  await fc.assert(property, { seed: 9, numRuns });
  expect(refused).toBeLessThan(numRuns * 0.9);
}

test("an amount is a whole number of units, or none", () =>
  holdsFor(damaged(["-1,234.56", "(12,00 €)", "Total USD 9.95", "1 234,50 kr CR", "¥1,200"]), (text) => {
    const cell = parseAmount(text);
    const figures = [(cell && minorOf(cell, "KWD")) ?? 0, ...findAmounts(text).map(({ mills }) => mills)];
    expect(figures.filter((figure) => !Number.isSafeInteger(figure))).toEqual([]);
  }));

test("a date is a day of the calendar, or none", () =>
  holdsFor(
    damaged(["2024-02-29", "31/01/2026 13:05", "mar 3rd, 2026", "3 mars 26", "20260314"], ["0", "3"]),
    (text) => {
      const days = [
        ...Object.values(parseDateCell(text) ?? {}),
        ...findDates(text).flatMap(({ days }) => days),
      ];
      z.array(daySchema.nullable()).parse(days);
    },
  ));

const PAGE = `<style>.a{color:#fff;background:url(https://x.example/a)}@media (max-width:1px){p{display:none}}</style>
<p class="a" style="font-size:0" onclick="go()">Hi &amp; bye</p><script>go()</script><a href="https://x.example">Pay</a>
<table><tr><td colspan="2">Lamp</td><td>$40.00</td></tr></table><img src="https://x.example/a.png" onerror="go()">`;
const MARKUP = [
  "<script>",
  "</style>",
  "<svg>",
  "<!--",
  "<![CDATA[",
  "&#0;",
  "&#xD800;",
  "<table>",
  "{",
  "}",
];

test("a mail's page shows nothing that runs or loads", () =>
  holdsFor(damaged([PAGE], MARKUP), (html) => {
    const names: string[] = [];
    const parser = new Parser({
      onopentag: (tag, attributes) => names.push(tag, ...Object.keys(attributes)),
    });
    parser.end(inertPage(html));
    expect(names.filter((name) => /^(?:on.+|script|svg|href|src)$/.test(name))).toEqual([]);
  }));

test("a saved or forwarded mail opens to text that can be stored", () => {
  const body =
    "Look!\n---------- Forwarded message ---------\nFrom: Fern <a@fern.example>\nDate: Sat, Mar 14, 2026 at 9:00 AM\nSubject: Receipt\n\n> Total $4.50";
  return holdsFor(
    damaged([PAGE, letter({ subject: "Fwd: Receipt", body, date, id: null })], MARKUP),
    async (text) => {
      const { lines, subject, from } = await openDocument(await parseSavedFile(Buffer.from(text)));
      expect([subject, from.name, from.address, ...lines].join()).not.toMatch(UNSTORABLE);
    },
  );
});

// Each run starts a thread, so there are few.
test("a PDF gives lines that can be stored, or a reason", () => {
  const drawing = "BT /F1 10 Tf 50 750 Td (Lamp) Tj 170 0 Td ($40.00) Tj 0 -16 Td (Total \\000) Tj ET";
  const pages = damaged([drawing], ["0 0 0 0 0 0 Tm", "(", ")"]).map((text) =>
    makePdf([], { stream: deflateSync(text) }).toString("latin1"),
  );
  return holdsFor(
    fc.oneof(pages, damaged([makePdf(["Total | $40.00"]).toString("latin1")])),
    async (file) => expect((await readPdf(Buffer.from(file, "latin1"))).lines.join()).not.toMatch(UNSTORABLE),
    6,
  );
});

test("a damaged bank file is never taken for a mailbox, nor a mailbox for a workbook", async () => {
  const isNot = (kind: string) => async (text: string) =>
    expect(await kindOfFile(Buffer.from(text), "a.txt")).not.toBe(kind);
  await holdsFor(damaged(["Date,Amount\n2026-03-01,-4.50", "PK\x03\x04"]), isNot("mbox"));
  await holdsFor(damaged([mbox([receipt(1, { date, id: null })])]), isNot("workbook"));
});

test("a request to forward offers a link of Google's, or none", async () => {
  const message = await parseSavedFile(Buffer.from(letter({ from: "forwarding-noreply@google.com" })));
  await holdsFor(
    damaged(["https://mail-settings.google.com/mail/vf-%5Babc%5D-xyz"], ["@", ".example"]),
    (text) => {
      const link = readForwardingRequest({ ...message, text })?.link ?? "https://mail.google.com";
      expect(new URL(link).hostname).toMatch(/^mail(?:-settings)?\.google\.com$/);
    },
  );
});

test("a cursor holds only what the database can compare", () =>
  holdsFor(
    damaged(['["2026-03-14","0198c0de-7a11-7000-8000-00000000a11d"]'], ["\\u0000", "\\ud800"]),
    (text) => {
      const cursor = decodeCursor(Buffer.from(text).toString("base64url"), z.tuple([daySchema, z.string()]));
      expect(cursor?.join() ?? "").not.toMatch(UNSTORABLE);
    },
  ));

test("a day or an amount that could be stored but not read back is refused", () => {
  for (const day of ["0000-01-01", "9999-12-31"]) expect(daySchema.safeParse(day).success).toBe(false);
  expect(editsSchema.safeParse({ amount: "999999999999.999" }).success).toBe(false);
});

test("a pairing code names a web address and a token, or nothing", () =>
  holdsFor(
    damaged([toPairingCode({ url: "http://localhost:3000", token: "ks_abc-123" })], ["A", "z"]),
    (code) => {
      const connection = fromPairingCode(code);
      if (connection) expect(`${connection.url} ${connection.token}`).toMatch(/^https?:\/\/\S+ [\w-]+$/);
    },
  ));

test("a merged note keeps every line that the user typed", () => {
  const base = "# Budget\n\n- Books: $40\n- Games: $20\n\nNo more shoes\n";
  const edits = damaged([base], ["\n- Tea: $5\n"]);
  const linesOf = (text: string) => text.split(/\r?\n/);
  const keepsTyped = (stored: string, incoming: string) => {
    const typed = linesOf(incoming).filter((line) => !linesOf(base).includes(line));
    const merged = mergeEdits({ base, stored, incoming }).content;
    expect(typed.filter((line) => !merged.includes(line.trim()))).toEqual([]);
  };
  fc.assert(fc.property(edits, edits, keepsTyped), { seed: 9, numRuns: 500 });
});

test("an upload may be slow, but not silent", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const upload = (silences: number[]) => {
    const body = new ReadableStream({
      async pull(stream) {
        const seconds = silences.shift();
        if (!seconds) return stream.close();
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
        stream.enqueue(Buffer.from("a"));
      },
    });
    return collectBytes(chunksOf(new Response(body)), 10).then(String, String);
  };
  const outcomes = Promise.all([upload([100, 100, 100]), upload([1, 130])]);
  await vi.advanceTimersByTimeAsync(400_000);
  expect(await outcomes).toEqual(["aaa", expect.stringContaining("stalled")]);
});
