import { z } from "zod";
import { daySchema } from "@/lib/base/dates";
import { decimalSchema, formatMoney, moneyOf, toDecimal } from "@/lib/base/money";
import { plainItem } from "@/lib/catalog/item";
import { merchantFromName } from "@/lib/catalog/merchants";
import { narrate } from "./describe";
import { CASH, plainFacts, type Reading } from "./reading";

/** A purchase as the user typed it. */
const entrySchema = z.object({
  words: z.string(),
  amount: decimalSchema,
  currency: z.string(),
  date: daySchema,
  paidInCash: z.boolean(),
});
type Entry = z.infer<typeof entrySchema>;

const THING_AT_SHOP = /^(.+?) (?:at|from|@) (.+)$/i;

export const encodeEntry = (entry: Entry): Uint8Array =>
  Buffer.from(JSON.stringify(entrySchema.parse(entry)));

const decodeEntry = (raw: Uint8Array): Entry => entrySchema.parse(JSON.parse(Buffer.from(raw).toString()));

const capitalised = (text: string) => text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

export function entryText(raw: Uint8Array): string {
  const entry = decodeEntry(raw);
  return [entry.words, formatMoney(moneyOf(entry)), entry.date, entry.paidInCash ? CASH : "Card"].join("\n");
}

/** "Flowers at Fern & Co" names a thing and a shop. Other words may be either, and stand for both. */
export function readEntry(raw: Uint8Array): Reading {
  const { words, currency, date, paidInCash, amount } = decodeEntry(raw);
  const [, thing, shop = words] = THING_AT_SHOP.exec(words) ?? [];
  const { name, brand } = merchantFromName(shop);
  const total = toDecimal(moneyOf({ amount, currency }).minor, currency);
  const bought = thing ?? (brand ? null : words);
  const facts = {
    ...plainFacts("hand"),
    kind: "purchase" as const,
    merchant: capitalised(name),
    total,
    currency,
    date,
    items: bought ? [plainItem(capitalised(bought), 1, total)] : [],
    paidWith: paidInCash ? CASH : "Card",
    confidence: 1,
    doubt: null,
  };
  return { ...facts, description: capitalised(words), emailContext: narrate(facts, ["Added by hand"]) };
}
