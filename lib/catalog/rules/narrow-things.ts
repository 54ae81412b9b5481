// The catalog files things by kind: a cookbook with books, and a skirt with dresses. A rule means only what it names.
import { hasPhrase } from "@/lib/base/text";
import { groupsOf, listOf, wordSet } from "@/lib/base/word-list";
import type { Product } from "@/lib/catalog/products/classify";
import { findTerms } from "@/lib/catalog/products/terms";
import { keyOf, stemsOf } from "@/lib/catalog/products/words";
import type { Topic } from "./types";

/** Names for one thing. One after `>` is only a sort of it. A group that holds a kind's name is the whole kind. */
const SYNONYMS =
  groupsOf(`jacket, coat; sweater, jumper, pullover; trousers, pants; sleepwear, pajamas, pyjamas
  shirt, top; t shirt, tshirt, tee; hoodie, hoody, >hooded; hat, >beanie, >cap; gloves, >mittens; tie, necktie
  swimwear, swimsuit, bathing suit; sneakers, trainers; heels, pumps, stilettos; handbag, purse; backpack, rucksack
  watch, wristwatch; perfume, fragrance, cologne; moisturizer, moisturiser, face cream; cleanser, face wash
  headphones, earphones; earbuds, ear buds, >earphones, >airpods, >buds; phone, smartphone, cell phone, mobile phone
  TV, television; e-reader, ereader; smartwatch, smart watch, fitness tracker; microphone, mic; turntable, record player
  graphics card, gpu, video card; power bank, powerbank; controller, gamepad; device case, phone case
  sofa, couch, settee; bookcase, bookshelf; refrigerator, fridge; vacuum cleaner, hoover; rug, carpet; duvet, comforter
  coffee maker, coffee machine; grill, barbecue, bbq; cushion, throw pillow; blanket, throw; curtain, drapes
  plant, houseplant, house plant, indoor plant; notebook, journal; planner, diary; suitcase, luggage; bike, bicycle
  cookbook, >cook book, >recipes, >cooking; ebook, >kindle edition; comic, comic book; puzzle, jigsaw puzzle
  video game, videogame, computer game, pc game, steam game; in-game purchase, microtransaction, in app purchase
  pokemon card, >pokemon
  board game, tabletop game; trading cards, tcg; figure, figurine; plush toy, plushie, stuffed animal; synthesizer, synth
  effects pedal, guitar pedal; golf equipment, golf gear; fishing tackle, fishing gear; course, class; racket, racquet
  chips, crisps; cookies, biscuits; donut, doughnut; soda, soft drink; whisky, whiskey; bubble tea, boba
  chocolate, >truffle, >snickers, >kit kat, >reese
  energy drink, >red bull, >monster, >celsius; burger, >cheeseburger, >hamburger; water, bottled water
  lottery ticket, lotto; scratch card, scratchcard, scratcher, scratch off; flight, airfare, plane ticket, airline ticket
  hotel stay, accommodation, lodging; car rental, rental car, car hire; software, app; medicine, medication, prescription
  diapers, nappies; vitamins, multivitamin; pet food, dog food, cat food; pet toy, dog toy, cat toy; pet medicine, vet
  medical care, doctor; ride, rideshare; car maintenance, car repair, car service`);

const GROUPS = SYNONYMS.map((names) => ({
  askedAs: names.filter((name) => !name.startsWith(">")).map(keyOf),
  words: names.map(keyOf),
}));

/** A title seldom says that it is one of these, so all of the kind are that do not say they are something else. */
const SELDOM_SAID = new Map([
  [
    "novel",
    `cookbook, recipes, cooking, guide, guidebook, handbook, dictionary, phrasebook, atlas, memoir, biography, history
    how to, for dummies`,
  ],
]);

/** Filed with a kind, but not of it. */
const NEIGHBOURS = new Set(
  listOf(`skirt, jumpsuit, romper, shorts, slipper, vest, robe, bathrobe, lingerie, tights, sport bra, lip liner, lip oil
  diffuser, incense, doormat, curtain rod, blinds, blanket, throw, throw blanket, bath mat, shower curtain, lampshade
  pencil, highlighter, marker, sharpie, stapler, scissor, sticker, washi tape, calendar, sticky note, planner
  knitting needle, crochet hook, sewing thread, sewing pattern, newspaper, dice, tarot, playing card, stool, bench, ottoman
  cake, brownie, donut, doughnut, muffin, pastry, pie, popcorn, pretzel, cracker, jerky, chewing gum, gatorade, kombucha
  scanner, label maker, modem, freezer, wine cooler, steam mop, steam cleaner, wardrobe, sideboard, range hood, subwoofer
  banjo, mandolin, cello, viola, canoe, surfboard, snowboard, ski boot, roller skate, inline skate, ice skate, lantern
  microscope, metal detector, sauna, smoker, patio heater, snow blower, wok, griddle, radio, duffel, duffle, duffel bag`).map(
    keyOf,
  ),
);

/** Kinds that are filed with a family, but are not of it: a wallet is no bag. */
export const BESIDE_THEIR_FAMILY = wordSet(
  "wallet, sunglasses, hair styler, beauty device, perfume, salon visit, puzzle, shoe care, storage furniture",
);

/** Only a name for the whole kind stands for it: "hotels" does for "hotel stay", and "cookbooks" not for "book". */
export function topicOfThing(name: string, { kind, family }: Product): Partial<Topic> {
  const key = keyOf(name);
  const words = [key, ...(GROUPS.find(({ askedAs }) => askedAs.includes(key))?.words ?? [])];
  const isShortFor = !/ (?:and|or) /.test(kind) && hasPhrase(stemsOf(kind), key.split(" "));
  const isWhole = kind === family || isShortFor || words.includes(keyOf(kind));
  const others = listOf(SELDOM_SAID.get(key) ?? "").map(keyOf);
  const thing = { name: name.toLowerCase(), kind, family, words, others };
  return isWhole ? { kinds: [kind] } : { things: [thing] };
}

/** Whether a title is of this kind only by a neighbour's name. */
export function isNeighbourOf(kind: string, title: string): boolean {
  const words = stemsOf(title);
  const last = findTerms(words).findLast(({ product }) => product.kind === kind);
  return last !== undefined && NEIGHBOURS.has(words.slice(last.start, last.end).join(" "));
}
