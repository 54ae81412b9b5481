import { expect, test } from "vitest";
import { plainItem } from "@/lib/catalog/item";
import { merchantFromName } from "@/lib/catalog/merchants";
import { itemPhrase } from "@/lib/features/memories/form/item-phrase";
import { describe } from "@/lib/readers/receipt/describe";

const HEADPHONES = "Sony - WH-1000XM5 Wireless Noise-Canceling Over-the-Ear Headphones - Black";

test.each([
  [[HEADPHONES], 3, "Noise-Canceling Over-the-Ear Headphones"],
  [["Apple - AirPods Pro 2 - White"], 5, "Apple AirPods Pro 2"],
  [["[2 Pack] Screen Protector for iPhone 15"], 5, "Screen Protector"],
  [["Anker USB C Charger, Compact", "Socks"], 5, "USB C Charger and socks"],
  [["Anker USB C Charger, Compact", "Socks"], 4, "Charger and socks"],
  [["Crème brûlée torch", "Socks"], 5, "Crème brûlée torch and socks"],
  [["Desk Lamp, with Charger"], 5, "desk lamp"],
])("%j in %d words keeps its noun", (titles, most, phrase) => {
  expect(itemPhrase(titles, most, merchantFromName("Fernhill")).join(" ").toLowerCase()).toBe(
    phrase.toLowerCase(),
  );
});

test("a purchase's description keeps the noun too", () => {
  expect(describe({ kind: "purchase", merchant: "Fernhill", items: [plainItem(HEADPHONES)] })).toBe(
    "Sony WH-1000XM5 Wireless Noise-Canceling… Headphones from Fernhill",
  );
});
