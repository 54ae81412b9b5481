import { expect } from "@playwright/test";
import { test } from "./extension/fixtures";
import { AIRLINE_PAGE, HOTEL_PAGE, serveSite } from "./extension/shop";

test("a hotel's site gets the number only on a click", async ({ shopper, world: { app, browser, wire } }) => {
  const { page } = shopper;
  const number = "518273649";
  await app.json("POST /api/memberships", { hotelBrand: "Hilton", membershipNumber: number, tier: "Gold" });
  await browser.allow("https://*.hilton.com/*");
  await serveSite(page, "https://www.hilton.com", HOTEL_PAGE);
  wire.sent.length = 0;
  await page.goto("https://www.hilton.com/book?guest=someone");

  await shopper.hears("Gold · ending in 3649");
  expect(await page.evaluate("find('3649')")).toBe(false);
  expect(`${await shopper.heard()}${await page.content()}`).not.toContain(number);
  expect(wire.sent).toEqual([{ path: "/api/memberships/for-site?host=www.hilton.com", body: "" }]);

  await page.getByLabel("Honors number").fill("12");
  await shopper.press("Fill in");
  await shopper.hears("That field has something in it.");
  await expect(page.getByLabel("Honors number")).toHaveValue("12");
  await page.getByLabel("Honors number").clear();
  await shopper.press("Fill in");
  await expect(page.getByLabel("Honors number")).toHaveValue(number);
  await expect(page.getByLabel("Honors password")).toBeEmpty();
  await expect(page.getByLabel("AAA member number")).toBeEmpty();

  await shopper.press("Copy number");
  await shopper.hears("Copied.");
  await page.getByLabel("Honors password").press("ControlOrMeta+V");
  await expect(page.getByLabel("Honors password")).toHaveValue(number);
});

test("an airline's number goes in its frequent flyer field, unless that is set to a partner", async ({
  shopper,
  world: { app, browser },
}) => {
  const { page } = shopper;
  const number = "9051827364";
  const values = () =>
    page.locator("form input").evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
  await app.json("POST /api/memberships", { brand: "Delta", membershipNumber: number });
  await browser.allow("https://*.delta.com/*");
  await serveSite(page, "https://www.delta.com", AIRLINE_PAGE);
  await page.goto("https://www.delta.com/passengers");

  await page.getByLabel("Program").selectOption("Air France Flying Blue");
  await shopper.press("Fill in");
  await shopper.hears("No field here is clearly for this number.");
  await page.getByLabel("Program").selectOption("Delta SkyMiles");
  await page.getByLabel("Promo or rewards code").focus();
  await shopper.press("Fill in");
  await shopper.hears("Filled in.");
  expect(await values()).toEqual(["", "", "", number]);
});
