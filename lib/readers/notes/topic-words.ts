import type { Category } from "@/lib/catalog/categories";

export const TAKEOUT =
  "takeout, take out, takeaway, take away, delivery, food delivery, ordering in, order in, ordering food, order food, delivery apps";
export const TAKEOUT_SHOPS =
  "doordash, uber eats, ubereats, grubhub, seamless, postmates, deliveroo, just eat, wolt, lieferando, foodpanda, swiggy, zomato, menulog, skipthedishes, glovo, dominos, domino's, pizza hut, papa john's";

/** Names that span categories, or that a bank charge can match only by its shop. */
export const OTHER_NAMES: { names: string; categories?: Category[]; products?: string; shops?: string }[] = [
  { names: TAKEOUT, categories: ["dining"] },
  { names: "food, meals, eating", categories: ["groceries", "dining"] },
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
];

/** A limit for one of these is not for the other. */
export const RIVAL_PETS = ["cat, kitten, kitty, feline, litter, catnip", "dog, puppy, pup, doggo, canine"];

/** How a title, or the shop that it is in, shows that a thing is not new. */
export const SECOND_HAND = {
  words: "second hand, used, pre owned, preloved, pre loved, thrifted, refurbished, renewed, good condition",
  shops:
    "vinted, depop, thredup, poshmark, mercari, vestiaire collective, the realreal, back market, oxfam, goodwill, shopgoodwill, thriftbooks, world of books, gumtree, craigslist",
};
