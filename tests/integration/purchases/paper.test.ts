import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { db } from "@/lib/platform/db";
import { parseMessage } from "@/lib/readers/document/parse-message";
import { zip } from "@/tests/fixtures/mail/containers";
import { LAMP_ANSWER, LAMP_ORDER } from "@/tests/fixtures/purchases/answer";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { hardwareReceipt, printReceipt, scannedPdf } from "@/tests/fixtures/purchases/paper";
import { makePdf } from "@/tests/fixtures/purchases/pdf";
import { call, createUser, json, settle, type TestUser, withModel } from "@/tests/support";

const PHOTO = await printReceipt(hardwareReceipt());
const READ = {
  merchant: "Corner Hardware",
  amount: "23.10",
  date: "2026-03-10",
  status: "active",
  origin: "paper",
};
const WITHDRAWAL =
  "Date,Description,Amount\n2026-03-08,ATM WITHDRAWAL 0042,-100.00\n2026-03-01,PAYROLL,900.00\n";

async function send(user: TestUser, name: string, content: Uint8Array | string) {
  const result = await json(user, `POST /api/import?name=${name}`, content);
  await settle(user);
  return result;
}

const purchases = async (user: TestUser) => (await json(user, "GET /api/purchases")).items;

async function amounts(user: TestUser) {
  await settle(user);
  return (await json(user, "GET /api/memories")).items.map(({ amount }: { amount: string }) => amount).sort();
}

test("a photo is kept without its place, and counts once with a second photo and its mail", async () => {
  const user = await createUser();
  const located = await sharp(PHOTO)
    .withExif({ IFD3: { GPSLatitude: "51/1 30/1 3230/100" } })
    .toBuffer();
  const { id } = await send(user, "IMG_1.jpg", located);
  expect(await purchases(user)).toMatchObject([READ]);
  const kept = await call(user, `GET /api/emails/${id}/raw`);
  expect(kept.headers.get("content-type")).toBe("image/jpeg");
  expect((await sharp(await kept.arrayBuffer()).metadata()).exif).toBeUndefined();
  expect(await (await call(user, `GET /api/emails/${id}/view`)).text()).toContain("data:image/jpeg");

  expect(await send(user, "again.jpg", located)).toMatchObject({ id, isNew: false });
  await send(user, "sideways.webp", await sharp(PHOTO).rotate(90).webp().toBuffer());
  expect(await purchases(user)).toMatchObject([READ]);
  await send(
    user,
    "a.eml",
    makeMail({ from: "Corner Hardware <till@corner.example>", rows: "Hammer | $23.10\nTotal | $23.10" }),
  );
  expect(await amounts(user)).toEqual(["23.10"]);
});

test("a HEIC is read", async () => {
  const user = await createUser();
  await send(user, "IMG_3.HEIC", readFileSync("tests/fixtures/purchases/hardware.heic"));
  expect(await purchases(user)).toMatchObject([{ amount: "23.10", date: "2026-03-10" }]);
});

test("a scan in a zip is read from its picture, and its cash comes off a withdrawal", async () => {
  const user = await createUser();
  const scan = await scannedPdf(
    await printReceipt(hardwareReceipt({ tender: "CASH | 30.00\nCHANGE | 6.90" })),
  );
  await send(user, "march.zip", zip({ "scan.pdf": scan, "bank.csv": WITHDRAWAL }));
  expect(await amounts(user)).toEqual(["23.10", "76.90"]);
  const [{ id }] = await purchases(user);
  await json(user, `PATCH /api/purchases/${id}`, { paidInCash: false });
  expect(await amounts(user)).toEqual(["100.00", "23.10"]);
});

test("a photo in a mail, kept without its place, and a PDF of text are receipts", async () => {
  const user = await createUser();
  const content = await sharp(PHOTO)
    .withExif({ IFD3: { GPSMapDatum: "Larkspur Lane" } })
    .toBuffer();
  expect(content.includes("Larkspur")).toBe(true);
  const attachments = [{ name: "IMG_2.jpg", type: "image/jpeg", content }];
  const { id } = await send(
    user,
    "a.eml",
    makeMail({ subject: "", text: "Sent from my phone", attachments }),
  );
  const stored = await parseMessage((await db().document.findUniqueOrThrow({ where: { id } })).raw);
  expect(Buffer.from(stored.attachments[0].content).includes("Larkspur")).toBe(false);
  const invoice = [
    "Fernhill Goods Ltd",
    "Invoice date: 2 March 2026",
    "Lamp | $48.00",
    "Tax | $4.00",
    "Total paid | $52.00",
  ];
  await send(user, "invoice.pdf", makePdf(invoice));
  expect(await purchases(user)).toMatchObject([
    READ,
    { merchant: "Fernhill Goods", amount: "52.00", date: "2026-03-02" },
  ]);
});

test("a short mail is read for its words when its picture is no receipt", async () => {
  const user = await createUser();
  await send(user, "a.eml", makeMail({ subject: "Order confirmation", rows: LAMP_ORDER }));
  const attachments = [{ name: "logo.png", type: "image/png", content: Buffer.alloc(20_000) }];
  await send(
    user,
    "b.eml",
    makeMail({
      subject: "Your order FG-2041 has been cancelled",
      text: "We have cancelled order FG-2041.",
      attachments,
    }),
  );
  expect(await purchases(user)).toMatchObject([{ status: "cancelled" }]);
});

test("what is no receipt, is damaged or is too large says so", async () => {
  const user = await createUser();
  const blank = (side: number) =>
    sharp({ create: { width: side, height: side, channels: 3, background: "skyblue" } }).png();
  await send(user, "sky.png", await blank(300).toBuffer());
  expect((await json(user, "GET /api/emails")).items).toMatchObject([
    { fate: "not_a_purchase", reason: expect.stringContaining("No text") },
  ]);
  for (const [content, status, cause] of [
    [PHOTO.subarray(0, PHOTO.length / 2), 422, "damaged or cut short"],
    [await blank(8100).toBuffer(), 413, "more than 64 megapixels"],
    [await scannedPdf(PHOTO, 6), 413, "more than 5 pages"],
    [makePdf(["Dear Robin, see you soon."]), 422, "neither a receipt nor"],
  ] as const) {
    const reply = await call(user, "POST /api/import?name=file", content);
    expect([reply.status, await reply.text()]).toEqual([status, expect.stringContaining(cause)]);
  }
});

test("a model is shown the picture, its total is checked, and one that takes none is given the text", async () => {
  let [total, takesPictures] = ["93.10", true];
  const hasPicture = (body: unknown) => JSON.stringify(body).includes("data:image/jpeg");
  const model = await withModel(({ body, fields }) =>
    !fields.includes("total") || (hasPicture(body) && !takesPictures)
      ? { status: 400 }
      : { json: { ...LAMP_ANSWER, merchant: "Corner Hardware", total, items: [] } },
  );
  const user = await createUser();
  const { id } = await send(user, "a.jpg", PHOTO);
  expect(hasPicture(model.requests[0]?.body)).toBe(true);
  expect(await purchases(user)).toMatchObject([
    { status: "review", doubt: expect.stringContaining("not in the receipt") },
  ]);
  [total, takesPictures] = ["23.10", false];
  await json(user, `POST /api/emails/${id}/read-again`);
  await settle(user);
  expect(await purchases(user)).toMatchObject([READ]);
});

test("by hand, cash draws down a withdrawal until it is deleted, and a card waits for its charge", async () => {
  const user = await createUser();
  await send(user, "bank.csv", WITHDRAWAL);
  const flowers = {
    amount: "12.5",
    words: "flowers at the market",
    date: "2026-03-09",
    paidInCash: true,
    key: "1",
  };
  const added = await json(user, "POST /api/purchases", flowers);
  expect(added).toMatchObject({
    merchant: "The market",
    amount: "12.50",
    origin: "hand",
    items: [{ name: "Flowers" }],
  });
  expect(await json(user, "POST /api/purchases", flowers)).toMatchObject({ id: added.id });
  expect(await amounts(user)).toEqual(["12.50", "87.50"]);
  await call(user, `DELETE /api/purchases/${added.id}`);
  expect(await amounts(user)).toEqual(["100.00"]);

  await json(user, "POST /api/purchases", { amount: "9", words: "Lunch at Fern Cafe", date: "2026-03-11" });
  await send(user, "bank.csv", `${WITHDRAWAL}2026-03-12,SQ *FERN CAFE,-9.00\n`);
  expect(await amounts(user)).toEqual(["100.00", "9.00"]);
  for (const wrong of [{ amount: "0" }, { amount: "-4" }, { words: " " }])
    expect((await call(user, "POST /api/purchases", { ...flowers, ...wrong })).status).toBe(422);
});
