import { createECDH, randomBytes } from "node:crypto";
import { addDays, addMonths, dayIn } from "../lib/base/dates";
import { startReceiver, startSmtp } from "../tests/stand-ins/notifications";
import { expect, expectFinished, sharedTest, visit } from "./support";

sharedTest.use({ permissions: ["notifications"] });

sharedTest("answer an alert, and cancel a subscription", async ({ page, app }) => {
  const day = addDays(dayIn("UTC"), -5);
  const rows = [
    ...[-2, -1, 0].map((months) => `${addMonths(day, months)},NETFLIX.COM,15.49,`),
    ...Array(2).fill(`${day},NORTHGATE DENTAL,210.40,`),
  ];
  await app.json("POST /api/import?name=card.csv", `Date,Description,Debit,Credit\n${rows.join("\n")}\n`);
  await app.settle();

  await visit(page, "/spending/money-back");
  await page.getByRole("link", { name: "Answer in Needs you" }).click();
  await page.getByRole("button", { name: "Write to the shop" }).click();
  await expect(page.getByRole("link", { name: "Open in mail" })).toHaveAttribute(
    "href",
    /refund%20%24210.40/,
  );
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /More for: Northgate/ }).click();
  await page.getByRole("menuitem", { name: "Remind me later" }).click();
  await expect(page.getByText("Put off for now")).toBeVisible();
  await visit(page, "/spending/money-back");
  await page.getByRole("button", { name: "Reopen" }).click();
  await page.getByRole("link", { name: "Answer in Needs you" }).click();
  await page.getByRole("button", { name: "Settled" }).click();
  await expect(page.getByText("Nothing needs you")).toBeVisible();
  await visit(page, "/spending/money-back");
  await expect(page.getByText(/Settled · raised on/)).toBeVisible();

  await visit(page, "/spending/subscriptions");
  await expect(page.getByText("$15.49 a month, $185.88 a year.")).toBeVisible();
  await page.getByRole("button", { name: "More for Netflix" }).click();
  await page.getByRole("menuitem", { name: "I cancelled it" }).click();
  await page.getByLabel("Cancelled on").fill(addDays(day, -3));
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Cancelled, or not recurring")).toBeVisible();
  await visit(page, "/needs-you");
  await expect(page.getByText("Netflix charged $15.49 after you cancelled.")).toBeVisible();
  await expectFinished(page);
});

sharedTest("turn on each way of being reached, and test it", async ({ page, app, context }) => {
  const [receiver, smtp] = [await startReceiver(), await startSmtp("secret")];
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  // So that the browser never asks a real push service.
  await page.addInitScript(
    (subscription) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as PushSubscription;
    },
    { endpoint: `${receiver.url}/device`, keys },
  );
  await visit(page, "/settings/notifications");

  await page.getByRole("button", { name: "Use ntfy" }).click();
  await page.getByLabel("The topic's address").fill(`${receiver.url}/my-topic`);
  await page.getByRole("button", { name: "Turn on" }).click();
  await page.getByRole("button", { name: "Send a test" }).click();
  await expect.poll(() => String(receiver.requests[0]?.body)).toContain('"topic":"my-topic"');

  await page.getByRole("button", { name: "Set up the digest" }).click();
  await page.getByLabel("Send it to").fill("me@example.com");
  await page.getByLabel("SMTP server").fill("127.0.0.1");
  await page.getByLabel("Security").selectOption("starttls");
  await page.getByLabel("Port").fill(String(smtp.port));
  await page.getByLabel("App password").fill("secret");
  await page.getByRole("button", { name: "Turn on" }).click();
  await page.getByRole("button", { name: "Send a test" }).nth(1).click();
  await expect.poll(() => smtp.mails).toHaveLength(1);

  await page.getByRole("button", { name: "Create a feed" }).click();
  const feed = await page.getByRole("link", { name: "Try it" }).getAttribute("href");
  expect(await (await fetch(feed ?? "")).text()).toContain("BEGIN:VCALENDAR");

  const devTools = await context.newCDPSession(page);
  const registrationId = new Promise<string>((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    }),
  );
  await devTools.send("ServiceWorker.enable");
  await page.getByRole("button", { name: "Notify this device" }).click();
  await expect(page.getByRole("button", { name: "Send a test" })).toHaveCount(3);
  await expectFinished(page);
  await devTools.send("ServiceWorker.deliverPushMessage", {
    origin: app.url,
    registrationId: await registrationId,
    data: JSON.stringify({ id: "1", title: "1 thing needs you", text: "An alert", path: "/needs-you" }),
  });
  const shown = async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title);
  await expect.poll(() => page.evaluate(shown)).toEqual(["1 thing needs you"]);
  receiver.close();
  await smtp.close();
});
