import { expect, test } from "vitest";
import { isSameThing } from "@/extension/passes/same-thing";

const HEADPHONES = "Aria QX-200M4 Wireless Noise Cancelling Headphones";
type Row = [passed: string, seen: string, price: number];

const isSame = ([passed, name, price]: Row) => isSameThing({ name: passed, price: 200 }, { name, price });

test.each<Row>([
  [HEADPHONES, "ARIA QX200M4 wireless noise-cancelling headphones", 150],
  [HEADPHONES, "Aria QX-200M4 Wireless Noise Canc…", 180],
  [HEADPHONES, "Aria QX-2...", 180],
  [HEADPHONES, "Aria QX-200M4 Wireless Noise Canc", 180],
  [HEADPHONES, "Aria QX-200M4", 100],
  [HEADPHONES, "Aria QX-200M4 Wireless", 180],
  [HEADPHONES, "QX-200M4 Headphones", 180],
  [HEADPHONES, "Aria Headphones - Black", 200],
  [HEADPHONES, `${HEADPHONES} (Silver)`, 180],
  ["Aria QX-200M4 Wirel…", HEADPHONES, 200],
  ["Trail shoe", "Trail shoe 42", 200],
  ["Parka", "Parka - Olive / M", 180],
  ["Aria wireless headphones, with case", "Aria wireless headphones - Black", 200],
  ["Crème brûlée torch", "Creme brulee torch", 200],
])("%s is %s at %d", (...row) => expect(isSame(row)).toBe(true));

test.each<Row>([
  [HEADPHONES, "Aria QX-200M5 Wireless Noise Cancelling Headphones", 200],
  [HEADPHONES, "Aria QX-200M5 Wirel…", 200],
  [HEADPHONES, "Belltone Wireless Noise Cancelling Headphones", 200],
  [HEADPHONES, "Wireless Headphones", 90],
  [HEADPHONES, "Headphones", 200],
  [HEADPHONES, `Case for ${HEADPHONES}`, 30],
  [HEADPHONES, `${HEADPHONES} - ear pads`, 30],
  ["Brown leather boots", "Brown leather jacket", 200],
  ["Leather boots - Black", "Leather jacket - Black", 200],
  ["Nimbus Phone 12 Pro", "Nimbus Phone 12", 170],
  ["Nimbus Phone 12", "Nimbus Phone 12 Mini", 170],
  ["Nimbus Phone 12 Pro", "Nimbus Phone 12 Plus", 200],
  ["Nimbus Tablet, 128 GB", "Nimbus Tablet, 256 GB", 200],
  ["Acme Home - Kettle", "Acme Home - Toaster", 200],
  ["Coat", "Coat rack", 200],
  ["Nimbus Phone 12", "Nimbus Phone 1", 200],
  ["Nimbus Tablet with Nimbus Pen", "Nimbus Pen", 40],
  ["Nimbus Console with Kart Racer 8", "Kart Racer 8", 50],
  ["Oak Bookcase", "Oak Book", 20],
])("%s is not %s at %d", (...row) => expect(isSame(row)).toBe(false));
