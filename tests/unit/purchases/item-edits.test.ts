import { expect, test } from "vitest";
import { plainItem } from "@/lib/catalog/item";
import {
  applyItemEdits,
  editItems,
  type ItemEdits,
  joinItemEdits,
} from "@/lib/features/purchases/orders/item-edits";

const shown = (read: string[], edits: ItemEdits, storedKeys: string[] = []) =>
  applyItemEdits(
    read.map((name) => plainItem(name)),
    edits,
    storedKeys,
  ).map((item) => ({ ...item, id: item.key }));
const names = (...args: Parameters<typeof shown>) => shown(...args).map(({ name }) => name);

test("an edit follows its item when a later reading words it differently", () => {
  const edits = { "1x USB-C Cable#1": { name: "Charger lead" }, "Gift wrap (red)#1": null };
  expect(names(["USB-C Cable", "Gift wrap", "Bulb"], edits)).toEqual(["Charger lead", "Bulb"]);
  expect(names(["Wool Rug"], edits)).toEqual(["Wool Rug"]);
});

test("an added item is not doubled when a later reading finds it, but a second one can be added", () => {
  const edits = { "+001": plainItem("Lamp") };
  expect(names(["Desk lamp", "Bulb"], edits, ["+001"])).toEqual(["Bulb", "Lamp"]);
  expect(names(["Lamp"], edits, ["Lamp#1"])).toEqual(["Lamp", "Lamp"]);
});

test("a list that was typed in 0.1.0 stands alone", () => {
  expect(names(["Junk line", "Shade"], { "*": null, "+001": plainItem("Lamp") })).toEqual(["Lamp"]);
});

test("two purchases that become one keep both their edits, and can be edited further", () => {
  const joined = joinItemEdits([
    { "+001": plainItem("Card"), "Lamp#1": { price: "9.00" } },
    { "+001": plainItem("Ribbon"), "Lamp#1": { name: "Study lamp" } },
  ]);
  const list = shown(["Lamp"], joined);
  expect(list).toMatchObject([{ name: "Study lamp", price: "9.00" }, { name: "Card" }, { name: "Ribbon" }]);
  const edited = editItems(joined, list, [list[0], list[1], { ...list[2], price: "1.00" }, plainItem("Box")]);
  expect(names(["Lamp"], edited)).toEqual(["Study lamp", "Card", "Ribbon", "Box"]);
});
