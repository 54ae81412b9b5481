import type { Category } from "@/lib/catalog/categories";
import { endsWithPlace, nameIn, titleCase, withoutBankWording } from "./clean-descriptor";
import { guessFromDescriptor, guessFromName } from "./guess";
import { type Brand, brandNamed, findBrand, tradeOfName } from "./known";
import { MARKETPLACES, splitProcessor, withoutGatewayCode } from "./processors";
import { nameWords, significantWords } from "./words";

export interface Merchant {
  /** For people: "Blue Bottle". */
  name: string;
  /** Before it was tidied. Stored keys come from this, so that a better `name` loses nothing. */
  writtenName: string;
  /** The same however the name is spelt: "bluebottle". */
  key: string;
  /** The words that make up the key. */
  words: string[];
  /** What a well-known name or a plain trade word says. Matching and counting go by this alone. */
  category: Category | null;
  /** The best guess, to file a memory under. */
  likelyCategory: Category | null;
  brand: Brand | null;
  /** The payment service that the charge went through. */
  processor: string | null;
  /** Who sold through a platform: Thai Basil, through DoorDash. */
  seller: string | null;
  /** The app store that billed for it: Google, for "GOOGLE *Duolingo". */
  storefront: Brand | null;
  /** The text names nobody, or only the payment service. */
  isUnnamed: boolean;
  /** Written as a card terminal writes, with a store number, a place or a processor. */
  isCardStyle: boolean;
}

const LONGEST_TEXT = 200;
const LONGEST_NAME = 60;
const STORE_NUMBER = /(?<!\b(?:ref|conf|confirmation|check|acct|id)) #\s?\d|[a-z] ?\* ?[a-z\d]*[a-z]/i;
const SELLER_MARK = /\*|(?<=^etsy\S{0,4}) - /i;
const NOT_A_SELLER =
  /^(?:eats|order|pending|help|trip|com|subscription|cloud|services?|svcs|temporary|ads)\b/i;
/** These bill for other brands under their own name: "GOOGLE *Duolingo". */
const STOREFRONT = /^(google|apple|apl) ?\*/i;
/** Instacart puts the shop first, and its own name where it is cut off: "IC* COSTCO BY INSTACAR". */
const SHOP_BY_INSTACART = /^ic ?\* ?(.+?) (?:by|via) inst.*/i;

function merchantOf(name: string, brand: Brand | null): Merchant {
  const shown = brand?.name ?? name.slice(0, LONGEST_NAME).trim();
  const words = significantWords(shown);
  return {
    name: shown,
    writtenName: shown,
    key: words.join(""),
    words,
    category: brand?.category ?? tradeOfName(name),
    likelyCategory: null,
    brand,
    processor: null,
    seller: null,
    storefront: null,
    isUnnamed: false,
    isCardStyle: false,
  };
}

/** For a name as a receipt or a person writes it: "Amazon.com", "Porkbun, LLC". */
export function merchantFromName(written: string): Merchant {
  const name = written.slice(0, LONGEST_TEXT).trim();
  const merchant = merchantOf(name, brandNamed(name) ?? findBrand(name));
  return { ...merchant, likelyCategory: guessFromName(name, merchant.brand), isUnnamed: merchant.key === "" };
}

/** "DOORDASH*THAI BASIL", "Etsy.com - WillowCeramics". A booking site's tail is a booking code. */
function sellerAfter(brand: Brand, text: string): string | null {
  const namesSellers = (brand.isPlatform && brand.category !== "travel") || MARKETPLACES.has(brand.name);
  const mark = namesSellers ? SELLER_MARK.exec(text) : null;
  if (!mark) return null;
  const brandWords = nameWords(brand.name);
  const tokens = text
    .slice(mark.index + mark[0].length)
    .trim()
    .split(" ");
  const start = tokens.findIndex((token) => !nameWords(token).every((word) => brandWords.includes(word)));
  const seller = start >= 0 ? nameIn(tokens.slice(start).join(" ")) : "";
  return seller && !NOT_A_SELLER.test(seller) ? titleCase(seller) : null;
}

function storefrontIn(text: string): Brand | null {
  const [, store] = STOREFRONT.exec(text) ?? [];
  return store ? brandNamed(store.toLowerCase() === "apl" ? "Apple" : store) : null;
}

function brandIn(text: string, name: string): Brand | null {
  const sold = STOREFRONT.test(text) ? findBrand(text.replace(STOREFRONT, "")) : null;
  return sold ?? findBrand(text) ?? findBrand(withoutGatewayCode(text)) ?? brandNamed(name);
}

/** "SQ *BLUE BOTTLE 0231 OAKLAND CA" → Blue Bottle, through Square. */
export function merchantFromDescriptor(descriptor: string): Merchant {
  const whole = descriptor.slice(0, LONGEST_TEXT).trim();
  const { processor, rest } = splitProcessor(
    withoutBankWording(whole).replace(SHOP_BY_INSTACART, "Instacart*$1"),
  );
  const name = nameIn(withoutGatewayCode(rest));
  const brand = brandIn(rest, name);
  const isUnnamed = !brand && name === "";
  const fallback = processor ?? titleCase(nameIn(whole) || "Unnamed payee");
  const merchant = merchantOf(isUnnamed ? fallback : titleCase(name), brand);
  const guess = guessFromDescriptor(whole, merchant);
  return {
    ...merchant,
    name: isUnnamed ? merchant.name : guess.name.slice(0, LONGEST_NAME),
    likelyCategory: guess.category,
    category: merchant.category ?? (processor === "Toast" ? "dining" : null),
    processor,
    seller: brand && sellerAfter(brand, rest),
    storefront: storefrontIn(rest),
    isUnnamed,
    isCardStyle: !isUnnamed && (STORE_NUMBER.test(whole) || endsWithPlace(rest)),
  };
}
