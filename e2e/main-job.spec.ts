import { mainJob } from "../tests/support/main-job";
import { expect, file, test, visit } from "./support";

test("a receipt and its charge become one memory, which checkout recalls, before and after a kill", async ({
  page,
  app,
}) => {
  const { receipt, statement, budget, question } = mainJob();
  await visit(page, app.link);
  await page
    .locator("input[type=file]")
    .setInputFiles([file("receipt.eml", receipt), file("card.csv", statement)]);
  await expect
    .poll(async () => (await app.json("GET /api/memories")).items)
    .toMatchObject([{ amount: "231.11", purchaseId: expect.any(String), transactionId: expect.any(String) }]);
  await app.call("PUT /api/notes/Budget.md", budget, { "content-type": "text/markdown" });
  expect(await app.settle()).toMatchObject({ failed: 0, paused: 0 });

  async function expectRemembered() {
    await page.goto("/purchases");
    await expect(page.getByText(/Aria wireless headphones/i).first()).toBeVisible();
    await page.goto("/memories");
    await expect(page.getByText(/headphones.* from Harbor Audio/i)).toHaveCount(1);

    const verdict = await app.json("POST /analyze", question);
    expect(verdict.intervention_action).not.toBe("NONE");
    expect(verdict.reasoning).toMatch(/Aria wireless headphones/i);
    expect(verdict.reasoning).toMatch(/\$68\.89.*Budget\.md|Budget\.md.*\$68\.89/);
    await page.goto("about:blank");
  }

  await expectRemembered();
  await app.stop("SIGKILL");
  await app.start();
  await expectRemembered();
});
