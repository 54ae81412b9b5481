import { describe, expect, it } from "vitest";
import { describeResult, problemsOf } from "@/lib/features/imports/contract";
import { db } from "@/lib/platform/db";
import { PROPERTY } from "@/lib/readers/document/outlook/properties";
import { MT940, pdfStatement, xls } from "@/tests/fixtures/mail/bank-files";
import { emlx, invoiceFile, tgz, zip } from "@/tests/fixtures/mail/containers";
import { deeplyNested, letter, mbox, receipt } from "@/tests/fixtures/mail/letters";
import { makeMsg, makeTnef } from "@/tests/fixtures/mail/outlook";
import { makeMail } from "@/tests/fixtures/purchases/mail";
import { makePdf } from "@/tests/fixtures/purchases/pdf";
import { call, createUser, json, settle, type TestUser, withModel } from "@/tests/support";
import { camt } from "@/tests/unit/bank/support";

const upload = (user: TestUser, name: string, body: unknown) =>
  json(user, `POST /api/import?name=${name}`, body);

async function spent(user: TestUser): Promise<string[]> {
  await settle(user);
  const { items } = await json(user, "GET /api/memories");
  return items.map(({ amount }: { amount: string }) => amount).sort();
}

describe("a bank file", () => {
  it.each([
    ["export.sta", MT940, ["12.40"]],
    ["export.xls", xls(), ["4.50"]],
    ["march.pdf", pdfStatement(), ["30.00", "8.25"]],
  ])("is imported as %s, and under no name", async (name, file, amounts) => {
    const user = await createUser();
    expect(await upload(user, name, file)).toMatchObject({ type: "statement", added: amounts.length });
    expect(await upload(user, "", file)).toMatchObject({ added: 0 });
    expect(await spent(user)).toEqual(amounts);
  });
});

describe("a zip of statements", () => {
  const day = (date: string, amount: string) =>
    camt(`<Amt Ccy="EUR">${amount}</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts>BOOK</Sts>
      <BookgDt><Dt>${date}</Dt></BookgDt><AddtlNtryInf>BAKKERIJ NOORD</AddtlNtryInf>`);

  it("makes one import of an account's days, and counts a repeated day once", async () => {
    const user = await createUser();
    const files = {
      "3.xml": day("2026-03-04", "7.00"),
      "1.xml": day("2026-03-02", "3.10"),
      "2.xml": day("2026-03-03", "3.10"),
    };
    expect(describeResult(await upload(user, "days.zip", zip(files)))).toBe(
      "3 bank files: 3 transactions added.",
    );
    expect((await json(user, "GET /api/bank/imports")).items).toHaveLength(1);
    const again = await upload(user, "again.zip", zip({ ...files, "copy.xml": files["1.xml"] }));
    expect(describeResult(again)).toBe("4 bank files: Nothing new, 4 already there.");
    expect(await spent(user)).toEqual(["3.10", "3.10", "7.00"]);
  });

  it("names the files that failed or were passed over, and takes the rest", async () => {
    const user = await createUser();
    const files = {
      "wrong.pdf": pdfStatement("400.00"),
      "terms.pdf": makePdf(["Our terms have changed."]),
      "empty.ofx": "",
      "export.sta": MT940,
      "logo.png": "x",
    };
    const result = await upload(user, "bank.zip", zip(files));
    expect(describeResult(result)).toBe(
      "1 bank file: 1 transaction added. 2 files could not be imported. 2 other files passed over.",
    );
    expect(problemsOf(result).sort()).toEqual([
      "empty.ofx: This file is empty.",
      "terms.pdf: Passed over. This PDF is neither a receipt nor a bank or card statement.",
      expect.stringMatching(/^wrong\.pdf: .*balance/),
    ]);
    expect(await spent(user)).toEqual(["12.40"]);
  });

  it("asks about one layout, and does not give the answer to another", async () => {
    const user = await createUser();
    const archive = zip({
      "a.csv": "Date,Description,Amount\n03/04/2026,CORNER CAFE,-4.50\n",
      "b.csv": "Posted Date,Payee,Amount\n05/06/2026,CITY PARKING,-9.00\n",
      "c.sta": MT940,
    });
    expect(await (await call(user, "POST /api/import?name=a.zip", archive)).json()).toMatchObject({
      code: "ambiguous",
      message: expect.stringContaining("The rest of the archive is imported"),
      question: { topic: "dateOrder", text: expect.stringMatching(/^a\.csv: /) },
    });
    const result = await upload(user, "a.zip&dateOrder=day-first", archive);
    expect(problemsOf(result)).toEqual([expect.stringMatching(/^b\.csv: .*import this file alone/)]);
    expect(await spent(user)).toEqual(["12.40", "4.50"]);
  });
});

describe("an archive of mail", () => {
  const takeout = (messages: string[]) => ({
    "Takeout/archive_browser.html": "<p>Your data</p>",
    "Takeout/Mail/All mail.mbox": mbox(messages),
    "Takeout/Mail/User Settings/Filters.json": "{}",
  });

  it("is the same mail as a zip and as a .tgz", async () => {
    const user = await createUser();
    const files = takeout([letter(), deeplyNested(), receipt(1001)]);
    const result = await upload(user, "takeout.zip", zip(files));
    expect(describeResult(result)).toBe(
      "3 messages: 1 kept, 1 left out, 1 unreadable. 2 other files passed over.",
    );
    expect(problemsOf(result)).toEqual([
      expect.stringMatching(/^Takeout\/Mail\/All mail\.mbox, message 2: .*nested/),
    ]);
    expect(await upload(user, "takeout.tgz", await tgz(files))).toMatchObject({
      mail: { kept: 0, duplicates: 1 },
    });
    expect(await spent(user)).toEqual(["12.50"]);
  });

  it("keeps what came before the place where it is cut short, and says so", async () => {
    const user = await createUser();
    const whole = await tgz(
      takeout([receipt(1001), ...Array.from({ length: 2000 }, () => letter()), receipt(1002)]),
    );
    const result = await upload(user, "takeout.tgz", whole.subarray(0, whole.length * 0.8));
    expect(result).toMatchObject({
      failed: 1,
      mail: { kept: 1 },
      problems: [{ message: expect.stringContaining("cut short") }],
    });
    expect(await upload(user, "takeout.tgz", whole)).toMatchObject({
      failed: 0,
      mail: { kept: 1, duplicates: 1 },
    });
    await settle(user);
  });

  it("counts a mail once in any program's form, and reads no spam", async () => {
    const [user, mail] = [await createUser(), receipt(1001)];
    const [headers = "", text = ""] = mail.split("\r\n\r\n");
    const files = {
      "a.msg": makeMsg({ values: { [PROPERTY.headers]: headers, [PROPERTY.text]: text } }),
      "a.emlx": emlx(mail),
      "a.eml": mail,
      "Junk/b.eml": receipt(1002),
      "order.html": "<p>Thanks for your order #1004</p><p>Tea $4.50</p><p>Total $4.50</p>",
    };
    expect(await upload(user, "mail.zip", zip(files))).toMatchObject({
      passedOver: 1,
      mail: { kept: 2, duplicates: 2 },
    });
    await settle(user);
    expect((await json(user, "GET /api/purchases")).items).toHaveLength(2);
  });

  it("waits for a yes before a paid model reads much of it", async () => {
    const user = await createUser();
    const model = await withModel(() => ({ status: 429, type: "insufficient_quota" }), "openai");
    const files = Object.fromEntries(
      Array.from({ length: 51 }, (_, at) => [`${at}.eml`, receipt(2000 + at)]),
    );
    expect(await upload(user, "mail.zip", zip(files))).toMatchObject({ mail: { held: 51 } });
    await settle(user);
    expect(model.requests).toEqual([]);
  });

  it.each([
    [zip({}), "holds no mail and no bank file"],
    [zip({ "a.jpg": "x", "b.json": "{}" }), "among 2 files"],
    [zip({ "a.eml": receipt(1) }).subarray(0, 100), "damaged or cut short"],
  ])("is refused when it gives nothing (%#)", async (archive, cause) => {
    const reply = await call(await createUser(), "POST /api/import?name=a.zip", archive);
    expect([reply.status, (await reply.json()).message]).toEqual([422, expect.stringContaining(cause)]);
  });
});

describe("invoices", () => {
  const [first, second] = [invoiceFile("FG-2041", "75.00"), invoiceFile("FG-2042", "20.50")];

  it("in one mail are a purchase each, once, even from inside a winmail.dat", async () => {
    const user = await createUser();
    const content = makeTnef({}, { [first.name]: first.content, [second.name]: second.content });
    const attachments = [{ name: "winmail.dat", type: "application/ms-tnef", content }];
    await upload(user, "a.mbox", mbox([makeMail({ text: "Your invoices.", attachments }).toString()]));
    expect(await spent(user)).toEqual(["20.50", "75.00"]);
    await upload(user, "b.eml", makeMail({ text: "Your invoice again.", attachments: [second] }));
    expect(await spent(user)).toEqual(["20.50", "75.00"]);
  });

  it("in one mail take that mail out of sight when one is deleted", async () => {
    const user = await createUser();
    const { id } = await upload(
      user,
      "a.eml",
      makeMail({ text: "Your invoices.", attachments: [first, second] }),
    );
    await settle(user);
    expect((await call(user, `GET /api/emails/${id}/raw`)).status).toBe(200);
    const { items } = await json(user, "GET /api/purchases");
    await json(user, `DELETE /api/purchases/${items[0].id}`);
    expect(await spent(user)).toHaveLength(1);
    expect((await call(user, `GET /api/emails/${id}/raw`)).status).toBe(404);
  });

  it("are found behind a large photo in a mailbox", async () => {
    const user = await createUser();
    const photo = { name: "site.jpg", type: "image/jpeg", content: Buffer.alloc(2_000_000) };
    const mail = makeMail({ subject: "Your invoice", text: "Attached.", attachments: [photo, first] });
    await upload(user, "a.mbox", mbox([mail.toString()]));
    expect(await spent(user)).toEqual(["75.00"]);
  });

  it("that Apple Mail left out are read once the whole mail comes", async () => {
    const user = await createUser();
    const mail = (file: typeof first) =>
      makeMail({
        text: "Attached.",
        headers: ["Message-ID: <7@fernhill.example>"],
        attachments: [file],
      }).toString();
    const partial = mail({ ...first, content: Buffer.alloc(0) }).replace(
      '.pdf"',
      '.pdf"\r\nX-Apple-Content-Length: 900',
    );
    await upload(user, "7.partial.emlx", emlx(partial));
    expect(await spent(user)).toEqual([]);
    await upload(user, "7.eml", mail(first));
    expect(await spent(user)).toEqual(["75.00"]);
  });

  it("that the user sent are no purchases, until the user says that one is", async () => {
    const user = await createUser();
    const own = receipt(7001, { from: "Robin <robin@gmail.example>" }).replace(
      "To: robin@gmail",
      "To: pay@client",
    );
    const file = mbox([own, receipt(1001)]);
    expect(describeResult(await upload(user, "all.mbox", file))).toBe("2 messages: 1 kept, 1 sent by you.");
    expect(await spent(user)).toEqual(["12.50"]);

    const { id, statusReason } = await db().document.findFirstOrThrow({
      where: { userId: user.id, status: "not_a_purchase" },
    });
    expect(statusReason).toContain("You sent this mail");
    await json(user, `POST /api/emails/${id}/read-again`);
    await upload(user, "more.mbox", file + mbox([letter()]));
    await settle(user);
    expect((await json(user, "GET /api/purchases")).items).toHaveLength(2);
  });

  it("from the address that the user signs in with are no purchases", async () => {
    const user = await createUser();
    await db().user.update({ where: { id: user.id }, data: { email: "orders@fern.example" } });
    await upload(user, "a.eml", receipt(7002));
    expect(await spent(user)).toEqual([]);
  });
});
