// A better name and a likely category. Neither decides what is matched or counted, nor any stored key.
import { fold, squash } from "@/lib/base/text";
import { exactly, opening, wordSet } from "@/lib/base/word-list";
import type { Category } from "@/lib/catalog/categories";
import { hasTrait } from "@/lib/catalog/payment-services";
import { type Chain, type Clues, findChain } from "./chains";
import { titleCase } from "./clean-descriptor";
import type { Brand } from "./known";
import { splitProcessor, tradeOfPrefix, withoutGatewayCode } from "./processors";
import { tidyName, withoutAnyWording } from "./tidy-name";
import { placeAtEnd } from "./towns";
import { likelyTrade } from "./trade";
import { nameWords } from "./words";

interface Guess {
  name: string;
  category: Category | null;
}

const NO_CLUES: Clues = { countries: [], hasStoreNumber: false, isSmallShop: false };
const FOR_SMALL_SHOPS = wordSet("Square, Toast, SumUp, Zettle, Clover, Shopify, PayPal, Stripe");
const STORE_NUMBER = /^[^\d*]{2,30}?(?:#\s?\d|[\s_-]\d{2,6}(?:\s|$))/;
/** References, dates and card numbers, which some banks put after the place. */
const AFTER_THE_PLACE = /\d|^(?:card|value|date:?|on)$/i;

const WIRE_FIELDS = opening("wire type");
/** With no club's name before it, it is the card's own. */
const CARD_FEE = exactly("(annual|renewal) (card ?)?member(ship)? fee");

/** A supermarket's pumps, pharmacy and insurance are charged under its name. */
const SIDELINES: Category[] = ["transport", "health", "alcohol", "insurance", "loans"];
const WITH_SIDELINES: Category[] = ["groceries", "shopping", "travel"];

function categoryOfBrand(brand: Brand, name: string): Category {
  if (!WITH_SIDELINES.includes(brand.category) || !squash(name).startsWith(squash(brand.name)))
    return brand.category;
  const trade = likelyTrade(nameWords(name)[nameWords(brand.name).length] ?? "");
  return trade && !trade.isWeak && SIDELINES.includes(trade.category) ? trade.category : brand.category;
}

function cluesIn(text: string, processor: string | null): Clues {
  const tokens = text.split(/[\s/,]+/).filter(Boolean);
  const isLast = (token: string) => token === "ON" || !AFTER_THE_PLACE.test(token);
  const place = placeAtEnd(tokens.slice(0, tokens.findLastIndex(isLast) + 1));
  return {
    countries: place?.isSure ? place.countries : [],
    hasStoreNumber: STORE_NUMBER.test(text),
    isSmallShop: FOR_SMALL_SHOPS.has(processor ?? ""),
  };
}

/** Tidying takes the end off "Super 8" and "Honda Pmt", so the next word is tried too. */
function chainIn(text: string, tidy: string, clues: Clues): Chain | null {
  const [numbered] = /^\S+ \d{1,2}\b(?![/.-])/.exec(text) ?? [];
  const withNumber = numbered ? findChain(numbered, clues) : null;
  if (withNumber && /\d/.test(withNumber.name)) return withNumber;
  const [, next = ""] = text.startsWith(tidy)
    ? (/^ (?:& )?(\p{L}+)/u.exec(text.slice(tidy.length)) ?? [])
    : [];
  return findChain(tidy, clues) ?? (next ? findChain(`${tidy} ${next}`, clues) : null);
}

export function guessFromName(name: string, brand: Brand | null): Category | null {
  if (brand) return categoryOfBrand(brand, name);
  return findChain(name, NO_CLUES)?.category ?? likelyTrade(name)?.category ?? null;
}

/** A name's own trade word says more than the till does, unless it is a vague one. */
function tradeOf(name: string, text: string, prefixed: string): Category | null {
  const trade = likelyTrade(name);
  const ofPrefix = tradeOfPrefix(prefixed);
  if (trade && (!trade.isWeak || !ofPrefix || trade.category === "coffee")) return trade.category;
  // An unknown payment service has the shop's name after its own.
  const [, seller] = /^\w+ ?\*(.+)/.exec(text) ?? [];
  return ofPrefix ?? (seller ? (likelyTrade(tidyName(seller.trim(), 0))?.category ?? null) : null);
}

export function guessFromDescriptor(
  descriptor: string,
  { writtenName, brand }: { writtenName: string; brand: Brand | null },
): Guess {
  const prefixed = withoutAnyWording(descriptor);
  const { processor, rest } = splitProcessor(prefixed);
  const text = withoutGatewayCode(rest);
  if (brand) return { name: writtenName, category: categoryOfBrand(brand, text) };
  if (WIRE_FIELDS.test(fold(writtenName))) return { name: "Wire transfer", category: null };
  if (CARD_FEE.test(fold(writtenName))) return { name: writtenName, category: "fees" };
  // All that follows the service's name is "WEB ID: 3264681992".
  if (processor && writtenName === "Web") return { name: processor, category: null };
  if (hasTrait(processor, "personal"))
    return { name: writtenName, category: likelyTrade(writtenName)?.category ?? null };

  const tidy = tidyName(text, prefixed.length - text.length);
  const chain = chainIn(text, tidy, cluesIn(text, processor));
  // A name only ever loses words. One from elsewhere in the text would put several shops under one key.
  const isWithin = tidy !== "" && squash(writtenName).includes(squash(tidy));
  const isSame = squash(tidy) === squash(writtenName);
  const name = isWithin ? (chain?.name ?? (isSame ? writtenName : titleCase(tidy))) : writtenName;
  return { name, category: chain?.category ?? tradeOf(tidy, text, prefixed) };
}
