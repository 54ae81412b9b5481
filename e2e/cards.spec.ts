import { searchReadFinish } from "../tests/fixtures/cards/agent";
import { paragraphs, SENDERS, toEml, toMbox } from "../tests/fixtures/cards/mail";
import { startModel } from "../tests/stand-ins/model";
import { expect, expectFinished, sharedTest, visit } from "./support";
import { withGoogle } from "./support/google";

const WELCOME = {
  from: SENDERS.Hilton,
  subject: "Welcome",
  body: paragraphs("Honors number: 604 118 273", "Tier: Gold"),
};

/** The model makes its search and its read, then holds its last answer until `release` is called. */
async function startAgent() {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const turns: number[] = [];
  const model = await startModel(async (request) => {
    turns.push(request.toolResults.length);
    if (request.toolResults.length === 2) await released;
    return searchReadFinish(request);
  });
  return { model, turns, release };
}

const withServices = withGoogle.extend<{ agent: Awaited<ReturnType<typeof startAgent>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async agent({}, use) {
    const agent = await startAgent();
    await use(agent);
    await agent.model.stop();
  },
  settings: ({ gmail, agent }, use) =>
    use({
      ...gmail.env,
      ...agent.model.settingsFor(),
      KEEPSAKE_EMBEDDING_MODEL: "bundled",
      KEEPSAKE_ALLOWED_EMAILS: "robin@gmail.example",
    }),
});

withServices(
  "Google sign-in and Login and Run lead to a card, through a reload and a Gmail error",
  async ({ page, gmail, agent }) => {
    await gmail.add(toEml(WELCOME));
    await page.context().clearCookies();
    await page.goto("/signin");
    await page.getByRole("button", { name: "Sign in with Google" }).click();
    await page.waitForURL("**/memories");
    await visit(page, "/cards");
    await expect(page.getByRole("link", { name: "Login and Run" })).toBeVisible();
    await expectFinished(page);
    await page.getByRole("link", { name: "Login and Run" }).click();

    const card = page.getByRole("article", { name: "Hilton Honors card ending 8273" });
    await expect(card).toContainText("604118273");
    await visit(page, "/cards");
    await expect(page.getByText("Searching Hilton… (attempt 1/5)")).toBeVisible();
    await expect(page.getByText("Read “Welcome”")).toBeVisible();
    await expectFinished(page);
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByText("Scan stopped")).toBeVisible();
    await expect(card).toContainText("Gold");

    agent.release();
    gmail.failNext("policy", 100);
    await page.getByRole("button", { name: "Scan my mail" }).click();
    await expect(page.getByRole("alert").filter({ hasText: "could not finish" })).toContainText(
      "administrator",
    );
    gmail.failNext("policy", 0);
    const fetched = [...gmail.fetched];
    await page.getByRole("button", { name: "Retry" }).click();
    await expect(page.getByText("1 number found")).toBeVisible();
    expect(gmail.fetched).toEqual(fetched);
  },
);

withServices(
  "a scan killed midway resumes without paying for a finished turn again",
  async ({ app, agent }) => {
    await app.json("POST /api/import?name=mail.mbox", toMbox([WELCOME]));
    const { id } = await app.json("POST /api/scans");
    await expect.poll(() => agent.turns).toEqual([0, 1, 2]);
    await app.stop("SIGKILL");
    agent.release();
    await app.start();
    await app.settle();

    const scan = await app.json(`GET /api/scans/${id}`);
    expect(scan).toMatchObject({
      status: "done",
      brandHistory: { Hilton: { attempts: [{ emailsRead: 1 }, { emailsRead: 0 }] } },
    });
    // Only the turn that was never answered is asked again.
    expect(agent.turns).toEqual([0, 1, 2, 2]);
    expect((await app.json("GET /api/memberships")).items).toHaveLength(1);
  },
);

sharedTest("imported mail becomes cards to copy, review, edit and delete", async ({ page, app, context }) => {
  const otherGuest = {
    from: SENDERS.Hyatt,
    subject: "<b>Booked</b>",
    body: "Guest: Piet Vermeer\nMember number: 771029384C",
  };
  await app.json("POST /api/import?name=mail.mbox", toMbox([WELCOME, otherGuest]));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/cards");
  await page.getByRole("button", { name: "Scan my mail" }).click();
  await expect(page.getByText("1 number found")).toBeVisible();
  await page.getByRole("button", { name: "Copy Hilton Honors number" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("604118273");
  await expect(page.getByRole("figure")).toContainText("<b>Booked</b>");
  await expectFinished(page);
  await page.getByRole("button", { name: "Not mine" }).click();
  await expect(page.getByText("Are these yours?")).toBeHidden();

  await page.getByRole("button", { name: "Add card" }).click();
  await page.getByLabel("Program").selectOption("Hilton");
  await page.getByLabel("Membership number").fill("710 293 845");
  await page.getByRole("button", { name: "Save" }).click();
  const added = page.getByRole("article", { name: "ending 3845" });
  const choose = async (item: string) => {
    await added.getByRole("button", { name: "More" }).click();
    await page.getByRole("menuitem", { name: item }).click();
  };
  await choose("Make primary");
  await expect(added).toContainText("Primary");
  await choose("Edit");
  await page.getByLabel("Tier").fill("Diamond");
  await page.getByLabel("Balance").fill("12,500");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(added).toContainText("Diamond");
  await expect(added).toContainText("12,500 points");
  await choose("Delete");
  await expect(added).toBeHidden();
  await page
    .getByRole("listitem")
    .filter({ hasText: "card deleted" })
    .getByRole("button", { name: "Undo" })
    .click();
  await expect(added).toBeVisible();
});

sharedTest("the wallet groups cards by kind, and finds one", async ({ page, app }) => {
  for (const brand of ["Hilton", "Delta", "Hertz"])
    await app.json("POST /api/memberships", { brand, membershipNumber: "604118273" });
  await visit(page, "/cards");
  await page.getByRole("button", { name: "Add card" }).click();
  await page.getByLabel("Program").selectOption("Another program…");
  await page.getByLabel("Name", { exact: true }).fill("Rail Club");
  await page.getByLabel("Membership number").fill("7001 2345");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText([
    "Hotels",
    "Airlines",
    "Car hire",
    "Other",
    "No card yet",
  ]);
  await page.getByLabel("Find a card").fill("sky");
  await expect(page.getByRole("article")).toHaveText([/Delta SkyMiles/]);
});
