import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { connectPglite } from "@/lib/platform/db/pglite";
import { OWNER_ID } from "@/lib/platform/users";
import { LAMP_ANSWER, LAMP_ORDER } from "../tests/fixtures/purchases/answer";
import { makeMail } from "../tests/fixtures/purchases/mail";
import { type ModelAnswerer, startModel } from "../tests/stand-ins/model";
import { AppProcess } from "../tests/support/app-process";
import { test as base, expect, expectFinished, visit } from "./support";

const DEADLINE_SECONDS = 1;

/** Only a paid model makes mail wait for a yes, and one on this machine is never paid. */
async function holdMail({ dataDir }: AppProcess): Promise<void> {
  const database = await connectPglite(join(dataDir, "database"));
  await database.prisma.user.create({ data: { id: OWNER_ID, isOwner: true } });
  await database.prisma.document.create({
    data: {
      userId: OWNER_ID,
      status: "held",
      source: "mbox",
      fingerprint: "held",
      raw: new Uint8Array(makeMail({ subject: "Order confirmation", rows: LAMP_ORDER })),
      subject: "Order confirmation",
      fromName: "Fernhill Goods",
      fromAddress: "orders@fernhill.example",
      sentAt: new Date(),
    },
  });
  await database.close();
}

const test = base.extend<{ model: { answer: ModelAnswerer } }>({
  model: { answer: () => ({ status: 401 }) },

  async app({ model }, use) {
    const server = await startModel((request) => model.answer(request));
    const app = new AppProcess({
      ...server.settingsFor(),
      KEEPSAKE_ANALYSIS_DEADLINE_SECONDS: String(DEADLINE_SECONDS),
    });
    await holdMail(app);
    await use(await app.start());
    await Promise.all([app.dispose(), server.stop()]);
  },
});

test("held mail and failed work are settled in Needs you, and Settings tests and meters the model", async ({
  page,
  app,
  model,
}) => {
  await visit(page, "/needs-you");
  await expect(page.getByText("Read this mail with your model?")).toBeVisible();
  await expectFinished(page);
  await page.getByRole("button", { name: "Yes, read it" }).click();
  await expect(page.getByText("refused the key")).toBeVisible();
  await expect(page.getByRole("link", { name: "See which" })).toHaveAttribute("href", "/purchases?view=mail");
  await expectFinished(page);

  model.answer = () => ({ json: LAMP_ANSWER });
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Nothing needs you")).toBeVisible();
  await app.settle();
  expect((await app.json("GET /api/purchases")).items).toMatchObject([{ amount: "60.48" }]);

  model.answer = () => setTimeout(2000 * DEADLINE_SECONDS, { status: 500 });
  await app.json("POST /api/analyze", {
    product: "Drone",
    cost: 900,
    website: "shop.example",
    p_impulse_fast: 0.5,
    fallback: "built-in",
  });
  model.answer = () => ({ json: { total: "5.75" } });
  await visit(page, "/settings/model");
  await expect(page.getByText("1 of 1 missed the deadline")).toBeVisible();
  await page.getByRole("button", { name: "Test" }).click();
  await expect(page.getByText("It read a test receipt correctly")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: /^test/ })).toContainText("120");
  await expectFinished(page);
});
