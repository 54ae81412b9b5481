import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { startModel } from "../tests/stand-ins/model";
import { expect, expectFinished, sharedTest, test, visit } from "./support";

const CARD = `Date,Description,Amount
2025-03-16,AMZN Mktp US*TW7KN5RV3,-129.00
2025-03-15,AMZN Mktp US*R84LQ2ZD0,-4.50
2026-03-14,CHEWY.COM,-38.48`;

sharedTest(
  "with no model, words become filters, and an assistant connects over stdio",
  async ({ page, app }) => {
    await app.json("POST /api/import?name=card.csv&spending=negative", CARD);
    await app.settle();
    await visit(page, "/memories");
    await page.getByRole("searchbox").fill("amazon over 100 in 2025");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("search")).toContainText("1 memory$129.00");
    await page.getByRole("button", { name: "Stop filtering by From 100" }).click();
    await expect(page.getByRole("search")).toContainText("2 memories$133.50");
    await page.getByRole("searchbox").fill("under 50");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("search")).toContainText("1 memory$4.50");

    await visit(page, "/settings/tokens");
    await page.getByRole("radio", { name: "Claude Desktop" }).click();
    await page.getByRole("button", { name: "Connect" }).click();
    const { command, args, env } = JSON.parse(await page.getByText(/"mcpServers"/).innerText()).mcpServers
      .keepsake;
    await expectFinished(page);
    for (const settings of [env, { KEEPSAKE_DATA_DIR: app.dataDir }]) {
      const client = new Client({ name: "test", version: "1" });
      await client.connect(
        new StdioClientTransport({ command, args, env: { KEEPSAKE_DATA_DIR: app.dataDir, ...settings } }),
      );
      expect((await client.listTools()).tools).toHaveLength(9);
      expect(
        JSON.stringify(await client.callTool({ name: "sum_spending", arguments: { by: "merchant" } })),
      ).toContain("171.98");
      await client.close();
    }
    await page.reload();
    await expect(page.getByRole("listitem").filter({ hasText: "Claude Desktop" })).not.toContainText(
      "never used",
    );
  },
);

test.describe("with a model", () => {
  let isSlow = false;
  const withModel = test.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async settings({}, use) {
      const model = await startModel(({ tools, toolResults }) => {
        if (tools.length === 0) return { json: { memories: [] } };
        if (isSlow) return new Promise(() => {});
        return toolResults.length === 0
          ? { toolCalls: [{ name: "sum_spending", input: { category: "pets" } }] }
          : { text: "The dog cost $38.48." };
      });
      await use({ ...model.settingsFor(), KEEPSAKE_EMBEDDING_MODEL: "bundled" });
      await model.stop();
    },
  });

  withModel("a question is answered, stopped, and followed to its memories", async ({ page, app }) => {
    await app.json("POST /api/import?name=card.csv&spending=negative", CARD);
    await expect.poll(async () => (await app.json("GET /api/memories")).items).toHaveLength(3);
    await visit(page, "/memories");
    await page.getByRole("searchbox").fill("What did the dog cost?");
    await page.getByRole("link", { name: "Ask" }).click();
    await expect(page.getByRole("log")).toContainText("The dog cost $38.48.");
    await expectFinished(page);
    isSlow = true;
    await page.getByLabel("Question").fill("And the cat?");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByRole("log")).toContainText("Stopped.");
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
    await page.getByRole("link", { name: "$38.48" }).click();
    await expect(page.getByRole("search")).toContainText("1 memory");
    await page.goBack();
    await expect(page.getByRole("log")).toContainText("The dog cost $38.48.");
    await expect(page.getByRole("log").getByRole("heading")).toHaveCount(2);

    isSlow = false;
    await visit(page, "/ask");
    await expectFinished(page);
    await page.getByRole("group", { name: "Examples" }).getByRole("button").first().click();
    await expect(page.getByRole("log")).toContainText("The dog cost $38.48.");
  });
});
