import { expect, expectFinished, visit } from "./support";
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
  await expect(page.getByText("That link is not this Keepsake's")).toBeVisible();
  await page.goto(app.link);
  await visit(page, "/settings");
  await expect(page.getByLabel("Currency")).toHaveValue("EUR");
});
