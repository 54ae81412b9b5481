import { join } from "node:path";
import { connectPglite } from "@/lib/platform/db/pglite";
import { expect, expectFinished, sharedTest, visit } from "./support";
import { withGoogle } from "./support/google";

const test = withGoogle.extend({
  settings: ({ google }, use) => use({ ...google.env, KEEPSAKE_ALLOWED_EMAILS: "guest@gmail.example" }),
});

test("the owner enters by link, attaches Google and keeps their data; others only if allowed", async ({
  page,
  app,
  google,
}) => {
  const signInWithGoogle = () => page.getByRole("button", { name: "Sign in with Google" }).click();
  async function signOut() {
    await page.getByRole("button", { name: /Robin Example|Guest/ }).click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.waitForURL("**/signin");
  }

  await visit(page, "/settings");
  await page.getByLabel("Currency").selectOption("EUR");
  await expect(page.getByText("Saved")).toBeVisible();

  await test.step("signing in where the owner is signed in attaches nothing", async () => {
    await page.goto("/signin");
    await signInWithGoogle();
    await expect(page.getByText("That Google account may not sign in here.")).toBeVisible();
  });

  await visit(page, "/settings");
  await page.getByRole("button", { name: "Attach Google" }).click();
  await expect(page.getByText("You can sign in as robin@gmail.example.")).toBeVisible();
  await expectFinished(page);

  await test.step("signing out ends the session, not only the cookie", async () => {
    const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
    const status = async () => (await fetch(`${app.url}/api/status`, { headers: { cookie } })).status;
    expect(await status()).toBe(200);
    await signOut();
    expect(await status()).toBe(401);
  });

  await signInWithGoogle();
  await page.waitForURL("**/memories");
  await visit(page, "/settings");
  await expect(page.getByLabel("Currency")).toHaveValue("EUR");
  await signOut();

  google.account = { sub: "2002", email: "stranger@gmail.example", name: "Stranger" };
  await signInWithGoogle();
  await expect(page.getByText("That Google account may not sign in here.")).toBeVisible();
  await expectFinished(page);

  google.account = { sub: "3003", email: "guest@gmail.example", name: "Guest" };
  await signInWithGoogle();
  await page.waitForURL("**/memories");
  await visit(page, "/settings");
  await expect(page.getByLabel("Currency")).toHaveValue("USD");
  await signOut();

  await page.goto("/enter?key=guessed");
  await expect(page.getByText(/That link has expired.+keepsake link/)).toBeVisible();
  await page.goto(app.link);
  await visit(page, "/settings");
  await expect(page.getByLabel("Currency")).toHaveValue("EUR");

  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Remove account" }).click();
  await expect(page.getByRole("button", { name: "Attach Google" })).toBeVisible();
});

test("the owner is asked about an account from before an upgrade, and answers by a link", async ({
  page,
  app,
  google,
}) => {
  await app.stop("SIGTERM");
  const database = await connectPglite(join(app.dataDir, "database"));
  await database.prisma.user.updateMany({
    data: { googleId: google.account.sub, email: google.account.email, isGoogleUnconfirmed: true },
  });
  await database.close();
  await app.start();
  await expect.poll(() => app.output).toContain("Open the link above to keep or remove it.");

  await page.goto("/signin");
  await page.getByRole("button", { name: "Sign in with Google" }).click();
  const question = page.getByText("Is robin@gmail.example your Google account?");
  await expect(question).toBeVisible();
  await expect(page.getByRole("button", { name: "Keep it" })).toBeHidden();
  await expectFinished(page);

  await visit(page, app.link);
  await page.getByRole("button", { name: "Keep it" }).click();
  await expect(question).toBeHidden();
});

sharedTest("a revoked token is no longer offered for copying", async ({ page }) => {
  await visit(page, "/settings/tokens");
  await page.getByLabel("Name").fill("Script");
  await page.getByRole("button", { name: "Create token" }).click();
  await expect(page.getByText("Copy it now.")).toBeVisible();
  await page.getByRole("button", { name: "Revoke Script" }).click();
  await page.getByRole("button", { name: "Revoke", exact: true }).click();
  await expect(page.getByText("Copy it now.")).toBeHidden();
});
