import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  categoryOfLabel,
  compareMerchants,
  merchantFromDescriptor,
  merchantFromName,
  sameMerchant,
} from "@/lib/catalog/merchants";

describe("merchantFromDescriptor", () => {
  test.each([
    ["AMZN Mktp US*2K81Z0QX4", "Amazon", "shopping"],
    ["AMAZON MKTPLACE PMTS AMZN.COM/BILL WA", "Amazon", "shopping"],
    ["Audible*9Z12C3DE4 Amzn.com/bill NJ", "Audible", "subscriptions"],
    ["WHOLEFDS MKT 10233 AUSTIN TX", "Whole Foods", "groceries"],
    ["SQ *BLUE BOTTLE", "Blue Bottle", "coffee"],
    ["TST* JOES PIZZA - BROOKLYN NY", "Joe's Pizza", "dining"],
    ["TST* MARLOWE", "Marlowe", "dining"],
    ["PAYPAL *SPOTIFYAB 35314369", "Spotify", "subscriptions"],
    ["PAYPAL INST XFER FERNWOOD WEB ID: PAYPALSI77", "Fernwood", null],
    ["PAYPAL *TOYBOX", "Toybox", null],
    ["PP.1234.PP . STEAM GAMES", "Steam", "entertainment"],
    [
      "PayPal (Europe) S.a.r.l. et Cie., S.C.A. PP.7710.PP . Lindenhof, Ihr Einkauf bei Lindenhof",
      "Lindenhof",
      null,
    ],
    ["DD *DOORDASH DASHPASS", "DashPass", "subscriptions"],
    ["UBER *TRIP HELP.UBER.COM", "Uber", "transport"],
    ["UBER *EATS HELP.UBER.COM", "Uber Eats", "dining"],
    ["APL*ITUNES.COM/BILL", "Apple", "subscriptions"],
    ["APPLE.COM/BILL 866-712-7753 CA", "Apple", "subscriptions"],
    ["AplPay STARBUCKS    800-782-7282        WA", "Starbucks", "coffee"],
    ["GOOGLE *YOUTUBE", "YouTube", "subscriptions"],
    ["SP COUNTER CULTURE COUNTERCULTURNC", "Counter Culture", "coffee"],
    ["IC* INSTACART 888-246-7822 CA", "Instacart", "groceries"],
    ["WM SUPERCENTER #1234", "Walmart", "shopping"],
    ["TARGET 00012345 DAYTON OH", "Target", "shopping"],
    ["TARGET DAYTON OH", "Target", "shopping"],
    ["DELTA DENTAL OF OHIO", "Delta Dental of Ohio", "health"],
    ["APPLE VALLEY DINER", "Apple Valley Diner", "dining"],
    ["7-ELEVEN 38112", "7-Eleven", "groceries"],
    [
      "PURCHASE AUTHORIZED ON 08/30 HERON APPS SAN JOSE CA S000000000000001 CARD 4444",
      "Heron Apps",
      "subscriptions",
    ],
    ["CHECKCARD 0312 MAPLE HARDWARE DENVER CO", "Maple Hardware", "home"],
    ["CARD PAYMENT TO TESCO STORES 2231 ON 03-02-2026", "Tesco", "groceries"],
    ["Kortköp 260114 Bageri Solros", "Bageri Solros", "dining"],
    ["CB BOULANGERIE MARTIN 12/03", "Boulangerie Martin", "dining"],
    ["WWW.FERNWOOD.COM 0800123456", "Fernwood", null],
    ["REFUND: FERNWOOD LTD", "Fernwood", null],
  ])("%s is %s", (descriptor, name, category) => {
    expect(merchantFromDescriptor(descriptor)).toMatchObject({ name, category, isUnnamed: false });
  });

  test("keeps the restaurant behind a delivery platform", () => {
    expect(merchantFromDescriptor("DD *DOORDASH THAI BASIL")).toMatchObject({
      name: "DoorDash",
      seller: "Thai Basil",
    });
    expect(merchantFromDescriptor("UBER *EATS HELP.UBER.COM").seller).toBeNull();
  });

  test.each(["PAYPAL INST XFER", "PAYPAL *", "POS PURCHASE 448812", "VENMO PAYMENT 1029384756", ""])(
    "%j names nobody",
    (descriptor) => expect(merchantFromDescriptor(descriptor).isUnnamed).toBe(true),
  );

  test("gives any text a short name", () => {
    const piece = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("PAYPAL ", "POS ", "*", " CA", "0000", "  "),
    );
    const text = fc.array(piece, { maxLength: 60 }).map((pieces) => pieces.join(""));
    const hasShortName = (descriptor: string) => {
      const { length } = merchantFromDescriptor(descriptor).name;
      return length > 0 && length <= 60;
    };
    fc.assert(fc.property(text, hasShortName), { seed: 4, numRuns: 2000 });
  });
});

test.each([
  ["Amazon.co.uk", "AMZN Mktp UK*AB12", "same"],
  ["Joe's Pizza", "TST* JOES PIZZA - BROOKLYN NY", "same"],
  ["Greenleaf Market", "GRNLF MKT 0042", "same"],
  ["Harbor Light Outfitters", "SP HARBORLIGHTOUTF", "same"],
  ["Black & Brew Southside", "TST* BLACK AND BREW LAKE", "same"],
  ["Crown Fried Chicken", "DOORDASH*CROWN FRIEDSAN FRANCIS", "same"],
  ["Fernwood, LLC", "FERNWOOD.COM", "same"],
  ["Uber", "UBER *EATS", "related"],
  ["Google Play", "GOOGLE *YOUTUBE", "related"],
  ["Marlowe Studio", "MARLOWE HOLDINGS", "similar"],
  ["Amazon", "Audible*AB12C3DE4 Amzn.com/bill NJ", "different"],
  ["Blue Door Bakery", "BLUE HERON BAKERY", "different"],
  ["Joe's Pizza", "JOES HARDWARE", "different"],
  ["Delta", "DELTA DENTAL", "different"],
  ["Apple", "AplPay STARBUCKS", "different"],
])("%s and %s are %s", (name, descriptor, likeness) => {
  expect(compareMerchants(merchantFromName(name), merchantFromDescriptor(descriptor))).toBe(likeness);
});

test("sameMerchant sees through legal forms and web addresses", () => {
  expect(sameMerchant("The Home Depot", "homedepot.com")).toBe(true);
  expect(sameMerchant("Home Depot", "Office Depot")).toBe(false);
});

test("a bank's own category maps to ours", () => {
  expect(["Food & Drink", "Bills & Utilities", "Sale"].map(categoryOfLabel)).toEqual([
    "dining",
    "bills",
    null,
  ]);
});
