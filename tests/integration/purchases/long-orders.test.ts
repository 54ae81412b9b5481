import { expect, test } from "vitest";
import { LAMP_ANSWER } from "@/tests/fixtures/purchases/answer";
import { type MailParts, makeMail } from "@/tests/fixtures/purchases/mail";
import { createUser, json, settle, withModel } from "@/tests/support";

const NAMES = Array.from({ length: 205 }, (_, at) => `Hinge No${at}a`);
const SUMMARY = "Order number | FG-2041\nTotal | $205.00";
const LIST = `${NAMES.map((name) => `${name} | $1.00`).join("\n")}\n${SUMMARY}`;

async function expectToldOf(...mails: MailParts[]): Promise<void> {
  const user = await createUser();
  for (const mail of mails) await json(user, "POST /api/import?name=mail.eml", makeMail(mail));
  await settle(user);
  expect((await json(user, "GET /api/purchases")).items).toMatchObject([
    { items: { length: 200 }, emailContext: expect.stringContaining("Only the first 200 items are listed.") },
  ]);
}

test("a purchase says that items are left out when a later mail lists them", () =>
  expectToldOf({ rows: SUMMARY }, { rows: LIST, date: "Wed, 11 Mar 2026 09:00:00 -0500" }));

test("a purchase says that items are left out when a model reads them", async () => {
  const items = NAMES.map((name) => ({ ...LAMP_ANSWER.items[1], name }));
  await withModel(
    ({ fields }) =>
      fields.includes("emailContext")
        ? { json: { ...LAMP_ANSWER, total: "205.00", items } }
        : { status: 400 },
    "openai",
  );
  await expectToldOf({ rows: LIST });
});
