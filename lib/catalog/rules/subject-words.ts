import type { Category } from "@/lib/catalog/categories";
import type { Cue } from "./types";

interface OtherName {
  names: string;
  categories?: Category[];
  products?: string;
  words?: string;
  shops?: string;
}

export const TAKEOUT =
  "takeout, take out, takeaway, take away, delivery, food delivery, ordering in, order in, ordering food, order food, delivery apps";
export const TAKEOUT_SHOPS =
  "doordash, uber eats, ubereats, grubhub, seamless, postmates, deliveroo, just eat, wolt, lieferando, foodpanda, swiggy, zomato, menulog, skipthedishes, glovo, dominos, domino's, pizza hut, papa john's";

/** Names that span categories, or that a bank charge can match only by its shop. */
export const OTHER_NAMES: OtherName[] = [
  { names: TAKEOUT, categories: ["dining"] },
  { names: "food, meals, eating", categories: ["groceries", "dining"] },
  { names: "bills", categories: ["bills", "insurance", "loans", "taxes"] },
  { names: "housekeeping", categories: ["groceries", "household"] },
  { names: "food and drink", categories: ["groceries", "dining", "coffee", "alcohol"] },
  {
    names: "going out, nights out, nightlife, social, social life, socializing, socialising",
    categories: ["dining", "alcohol", "entertainment"],
  },
  { names: "date nights, dates", categories: ["dining", "entertainment"] },
  {
    names: "shopping, online shopping, online orders, retail",
    categories: ["shopping", "clothing", "electronics", "home", "beauty", "books", "hobbies"],
  },
  {
    names: "gas, fuel, petrol, gasoline, diesel",
    shops:
      "shell, chevron, exxon, exxonmobil, mobil, bp, esso, texaco, sunoco, arco, valero, citgo, speedway, aral, fuel, petrol, gas station",
  },
  {
    names: "ubers, rideshare, ride share, rides, taxis, cabs",
    shops: "uber, lyft, bolt, taxi, cab, free now, waymo",
  },
  {
    names: "gaming, games, video games",
    shops: "steam, steampowered, steamgames, playstation, xbox, nintendo, epic games, gog, gamestop",
  },
  { names: "movies, cinema", shops: "amc, regal, cinemark, odeon, cineworld, vue, cinema, fandango" },
  {
    names: "concerts, gigs, live music, shows",
    shops: "ticketmaster, stubhub, seatgeek, axs, live nation, eventbrite",
  },
  { names: "hair, haircuts, nails", shops: "salon, barber, barbershop, hair, nails" },
  { names: "knitting, crochet, sewing, crafts, crafting, painting", products: "craft supplies, yarn" },
  { names: "photography", products: "camera gear" },
  { names: "fishing, angling", products: "fishing tackle" },
  { names: "biking, bikes", products: "cycling gear" },
  { names: "woodworking", products: "tools, lumber" },
  { names: "knives", products: "kitchen knife, pocket knife" },
  { names: "running", products: "running shoes" },
  { names: "music", products: "musical instruments, vinyl record" },
  { names: "baking, cooking, kitchen", products: "cookware, kitchen gadgets" },
  { names: "camping, hiking, climbing, outdoors", products: "outdoor gear" },
  { names: "plants", products: "plant, garden" },
  { names: "allotment, veg patch", products: "garden" },
  { names: "cat, kitten, kitty, dog, puppy, pup, doggo", categories: ["pets"] },
  {
    names: "second-hand, secondhand, pre-owned, preloved, thrifted, refurbished",
    words:
      "second hand, used, pre owned, preloved, pre loved, thrifted, refurbished, renewed, good condition",
    shops:
      "vinted, depop, thredup, poshmark, mercari, vestiaire collective, the realreal, back market, oxfam, goodwill, shopgoodwill, thriftbooks, world of books, gumtree, craigslist",
  },
];

/** A limit of these names counts a whole category, since a charge says no more. A rule means the things themselves. */
export const NARROWER_IN_A_RULE = [
  // A bare charge has its category for a kind.
  { names: "clothes, clothing, apparel, outfits, garms", kinds: ["clothes", "clothing"] },
  { names: "cosmetics", kinds: ["makeup", "skincare"] },
  { names: "lattes", kinds: ["coffee drink"] },
  { names: "liquor", kinds: ["whisky", "other spirits"] },
  { names: "craft beer, pints", kinds: ["beer"] },
  { names: "kindle", kinds: ["e-reader"] },
  { names: "video games", kinds: ["video game", "in-game purchase"] },
];

/** A limit for one of these is not for the other. */
export const RIVAL_PETS = ["cat, kitten, kitty, feline, litter, catnip", "dog, puppy, pup, doggo, canine"];

/** The names of a limit that is not for one kind of thing. Where a name holds several, the first counts. */
export const SCOPE_NAMES = {
  discretionary: `discretionary, non[- ]?essentials?, wants, optional, disposable, nice[- ]to[- ]haves?
    (stuff|things) (i|we) (don'?t|do not) (really )?need`,
  /** Anything that has no limit of its own. */
  rest: "(every|any)thing else, the rest, all other, others?",
  /** Optional spending that has no limit of its own. */
  fun: `fun, (fun|play|pocket|mad|blow|spending|me) (money|cash|fund), to play with, allowance, treats, splurges?
    impulse( buys)?, guilt[- ]free, misc, miscellaneous, anything i (want|like), (on|for) myself, extras
    personal(?! care), luxuries, =me`,
  everyday: "everyday, day[- ]to[- ]day, variable, flexible, living",
  overall: "overall, total, everything, altogether, all spending",
};

/** What a limit on everything may leave out, though it is no category. */
export const NEEDS = "essentials, necessities, needs";

/** How a plain line names each cue. The first is the one that a form writes. */
export const CUE_NAMES: Record<Cue, string> = {
  sale: `sales, (flash|lightning|limited) (sales?|deals?|drops?), sale, deals?, discounts?, clearance, coupons?, bargains?
    countdown( timers?)?, special offers, black friday, prime day`,
  mood: "moods, (feeling |being )?(bored|stressed|sad|anxious|lonely|tired|upset), boredom, stress, (a )?bad days?",
  payday: "payday, pay day, the days after payday, getting paid",
  weekend: "weekends",
  social: "social media, (instagram|tiktok|youtube|facebook|pinterest|reddit)( ads)?, ads, influencers",
  drinking: "being tipsy, (being )?drunk, after (a few )?(drinks|beers)",
  "free-shipping": "free shipping, free delivery",
};
