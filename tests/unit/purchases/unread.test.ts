import { expect, test } from "vitest";
import { readWithEngine } from "@/lib/features/purchases/read-with-engine";
import { parseSavedFile } from "@/lib/readers/document/parse-saved-file";
import { LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";
import { makePdf } from "@/tests/fixtures/purchases/pdf";

const OPTIONS = { userId: null, currency: "USD", timeZone: "UTC", withoutModel: true };
const read = async (parts: MailParts) =>
  (await readWithEngine(await parseSavedFile(makeMail(parts)), OPTIONS)).outcome;

const TOTAL = "Total: $12.00";

test.each<[string, MailParts]>([
  ["too many lines", { text: `${TOTAL}\n${"ok\n".repeat(3001)}` }],
  ["too much text", { text: `${TOTAL}${"\n".repeat(500_000)}The end` }],
  ["too much HTML", { html: `<p>${TOTAL}</p><!--${"x".repeat(2_000_000)}-->` }],
  ["too deep a nest", { html: `<p>${TOTAL}</p>${"<div>".repeat(1100)}` }],
])("a mail with %s goes to review, and says why", async (_, parts) => {
  expect(await read(parts)).toMatchObject({
    total: "12.00",
    confidence: 0.6,
    doubt: "This mail is too long to be read to its end.",
  });
});

test("a pasted picture does not count towards the limit", async () => {
  const html = `<img src="data:image/png;base64,${"A".repeat(2_100_000)}"><p>${TOTAL}</p>`;
  expect(await read({ html })).toMatchObject({ total: "12.00", doubt: null });
});

test("an attachment that won't open is named only when the body leaves a doubt", async () => {
  const content = makePdf(["Total"], { encrypted: true });
  const attachments = [{ name: "bill.pdf", type: "application/pdf", content }];
  expect(await read({ rows: LAMP_ORDER, attachments })).toMatchObject({ doubt: null });
  expect(await read({ rows: "Subtotal | $5.00", attachments })).toMatchObject({
    doubt: expect.stringContaining("“bill.pdf” is encrypted"),
  });
});
