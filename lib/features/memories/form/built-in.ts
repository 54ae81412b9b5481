import { wordSet } from "@/lib/base/word-list";
import type { Category } from "@/lib/catalog/categories";
import type { PurchaseItem } from "@/lib/catalog/item";
import { categoryOfFileCategory, categoryOfLabel, type Merchant } from "@/lib/catalog/merchants";
import { nameWords } from "@/lib/catalog/merchants/words";
import { classifyProduct } from "@/lib/catalog/products/classify";
import { fullPayeeIn } from "@/lib/readers/descriptor/payee";
import type { PlannedMemory } from "../reconcile/types";
import { itemPhrase, splitWords } from "./item-phrase";

export const FEWEST_WORDS = 3;
export const MOST_WORDS = 8;
const MOST_MERCHANT_WORDS = 4;

export type Facts = Pick<PlannedMemory, "merchant" | "charge" | "receipt" | "minor"> & {
  basis?: PlannedMemory["basis"];
};

export interface Formed {
  description: string;
  category: Category;
  kinds: string[];
}

const LEADS: Partial<Record<Category, string>> = {
  groceries: "Groceries at",
  coffee: "Coffee at",
  dining: "Visit to",
  housing: "Payment to",
  bills: "Payment to",
  insurance: "Payment to",
  loans: "Payment to",
  taxes: "Payment to",
  childcare: "Payment to",
  subscriptions: "Payment to",
  education: "Payment to",
  health: "Payment to",
  transport: "Payment to",
  travel: "Payment to",
  gifts: "Payment to",
};

/** In a list that someone typed, these stand where a bank would name the merchant. */
const THINGS =
  wordSet(`coffee, lunch, dinner, breakfast, brunch, snacks, drinks, food, groceries, takeout, rent, mortgage, gas, fuel
  petrol, parking, insurance, electricity, utilities, internet, phone, water, books, clothes, shoes, haircut
  medicine, gift, gifts, tuition, daycare`);
const WAY_TO_PAY = /^(?:che(?:ck|que)|wire transfer)$/i;

function leadOf({ brand, likelyCategory: category, name, isCardStyle }: Merchant): string {
  if (brand) return brand.lead;
  if (!category) return isCardStyle ? "Purchase at" : "Payment to";
  const lead = LEADS[category] ?? "Purchase at";
  // Not "Coffee at Heron Coffee".
  const [noun = ""] = nameWords(lead);
  return nameWords(name).includes(noun) ? "Purchase at" : lead;
}

/** What a payment through a wallet was for, where its note is a few plain words. */
function noteOf({ charge, receipt, minor }: Facts): string | null {
  const note = charge?.wallet && !receipt && minor > 0 ? charge.note : null;
  return note && /^\p{L}[\p{L}'’ -]*$/u.test(note) && splitWords(note).length <= MOST_MERCHANT_WORDS
    ? note
    : null;
}

function describeMerchant(facts: Facts): string {
  const { merchant, minor, charge } = facts;
  const { seller, processor, isUnnamed } = merchant;
  const name = (charge && fullPayeeIn(charge.descriptor, merchant)) ?? merchant.name;
  if (facts.basis === "repayment") return `Paid back for ${name}`;
  if (charge?.role === "perk")
    return merchant.key === "statementcredit" ? "Credit on the statement" : `Statement credit for ${name}`;
  const note = noteOf(facts);
  if (note && !isUnnamed) return `${note}, paid to ${name}`;
  if (merchant.category === "fees" || (merchant.likelyCategory === "fees" && / fee$/i.test(name)))
    return minor < 0 ? "Refund of a fee" : `${name} on the account`;
  if (minor < 0) return isUnnamed && !processor ? "Refund to the account" : `Refund from ${name}`;
  if (isUnnamed || name === processor)
    return processor ? `Payment through ${name}` : "Payment to an unnamed payee";
  if (THINGS.has(merchant.key)) return `Payment for ${name.toLowerCase()}`;
  if (WAY_TO_PAY.test(name)) return `Payment by ${name.toLowerCase()}`;
  if (name !== merchant.name) return `Payment to ${name}`;
  if (seller) return `${splitWords(seller).slice(0, MOST_MERCHANT_WORDS).join(" ")} order through ${name}`;
  return `${leadOf(merchant)} ${name}`;
}

function prepositionFor({ category, brand }: Merchant): string {
  if (brand?.isPlatform) return "through";
  if (category === "dining" || category === "coffee") return "at";
  return brand?.lead.endsWith(" with") ? "with" : "from";
}

const costOf = ({ price, quantity }: PurchaseItem) => Number(price ?? 0) * quantity;

/** Dearest first. After the fare, a journey's lines are only its taxes and extras. */
function titlesOf(items: PurchaseItem[], { brand, category }: Merchant): string[] {
  const titles = items.toSorted((a, b) => costOf(b) - costOf(a)).map(({ name }) => name);
  const isJourney = brand?.lead.endsWith(" with") && (category === "transport" || category === "travel");
  return isJourney ? titles.slice(0, 1) : titles;
}

function describeItems({ merchant, minor }: Facts, items: PurchaseItem[]): string | null {
  const opening = minor < 0 ? ["Refund", "for"] : [];
  const closing = [prepositionFor(merchant), ...splitWords(merchant.name).slice(0, MOST_MERCHANT_WORDS)];
  const room = MOST_WORDS - opening.length - closing.length;
  const bought = itemPhrase(titlesOf(items, merchant), room, merchant);
  if (bought.length === 0) return null;
  const namesMerchant = nameWords(bought.join(" ")).join("").includes(merchant.key);
  if (!namesMerchant) return [...opening, ...bought, ...closing].join(" ");
  const words = [...opening, ...bought];
  return (words.length >= FEWEST_WORDS ? words : ["Payment", "for", ...words]).join(" ");
}

function asSentence(text: string): string {
  const sentence = splitWords(text).slice(0, MOST_WORDS).join(" ");
  // "iPhone" keeps its small letter.
  return sentence.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

function categoryOf(facts: Facts): Category {
  const { merchant, charge, receipt } = facts;
  const noted = classifyProduct(noteOf(facts) ?? "")?.category;
  // A receipt has its merchant's plain trade unless its items say more.
  const bought = receipt?.category === merchant.category ? null : receipt?.category;
  const guess = merchant.likelyCategory ?? charge?.merchant.likelyCategory;
  const isPlain = Boolean(merchant.category ?? charge?.merchant.category);
  const label = charge?.label ?? "";
  const filed = charge?.fileCategory ?? categoryOfFileCategory(label);
  // The file's own category beats a mere guess, unless it is the one that says least.
  const known = bought ?? (isPlain ? guess : null) ?? noted ?? (filed === "shopping" ? null : filed);
  return known ?? guess ?? filed ?? categoryOfLabel(label) ?? (receipt?.isShipped ? "shopping" : "other");
}

/** The wording that needs no model. It uses only words that the merchant's trade or the receipt supports. */
export function formBuiltIn(facts: Facts): Formed {
  const items = facts.receipt?.items ?? [];
  const description = asSentence(describeItems(facts, items) ?? describeMerchant(facts));
  const things = items.length > 0 ? items.map(({ name }) => name) : [description];
  const kinds = new Set(things.flatMap((thing) => classifyProduct(thing)?.kind ?? []));
  return { description, category: categoryOf(facts), kinds: [...kinds] };
}
