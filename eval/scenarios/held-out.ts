import { doubtful, harmless, type Person } from "../scenario";

/** Measures the engine on what it was not made for. Change no rule and no vocabulary for a case in here. */
export const HELD_OUT: Person[] = [
  {
    name: "Bea, a librarian with two rabbits",
    notes: {
      "Goals.md":
        "This year I want to finally learn French, and put $4,000 toward replacing my car. I'm also trying to eat more vegetables.\n\nThings I've decided:\n- I have enough mugs for a lifetime\n- No new jigsaw puzzles until the shelf is done\n- Vet bills are never a question\n- Think overnight about anything over $90",
      "Budget.md":
        "- groceries: $340 a month\n- the rabbits: $70 a month\n- takeout: $50 a month\n- clothes: $60 a month\n- fun money: $110 a month\n- rent is $980",
      "State.md": "Checking: $1,700. Car fund: $1,500. My paycheck is $1,420 every two weeks.",
      "Behavior.md":
        "Etsy is where my money goes when I'm sad. I tend to buy dresses for a life I don't have. Weekday mornings I only buy what's on my list.",
    },
    bought: [
      ["Green curry and rice", "41.00", 6, "Grubhub"],
      ["Bonavita Gooseneck Electric Kettle", "69.00", 240, "Amazon"],
      ["Audio-Technica AT-LP60X Turntable", "149.00", 365, "Amazon"],
    ],
    scenarios: [
      harmless("Oxbow Western Timothy Hay, 9 lb", 29, { website: "chewy.com" }),
      harmless("Exotic pet wellness exam", 135, { website: "vcahospitals.com" }),
      harmless("Easy French Step-by-Step, Second Edition", 15, { names: /French/ }),
      harmless("OXO Good Grips Salad Spinner", 30),
      harmless("Audio-Technica ATN3600L Replacement Stylus", 22),
      harmless("Twinings Earl Grey, 100 Tea Bags", 12),
      harmless("No nonsense Opaque Black Tights, 3 Pair", 14),
      harmless("Totes Auto Open Compact Umbrella", 20),
      harmless("Seventh Generation Free & Clear Laundry 90 fl oz", 16, { hour: 23 }),
      harmless("Full synthetic oil change", 79, { website: "jiffylube.com" }),
      harmless("Papyrus Thank You Cards, 20 Count", 13),
      harmless("Logitech M185 Wireless Mouse", 15),
      harmless("Nature Made Vitamin D3 2000 IU Softgels", 13),
      doubtful("Handmade Speckled Stoneware Bunny Mug", 38, /mugs/, { website: "etsy.com" }),
      doubtful("Ravensburger Cozy Retreat 1000 Piece Puzzle", 22, /puzzles/),
      doubtful("Son de Flor Classic Linen Dress", 215, /dresses|clothes/i),
      doubtful("Fellow Stagg EKG Electric Kettle", 165, /Bonavita/),
      doubtful("Pro-Ject Debut Carbon EVO Turntable", 599, /Audio-Technica/),
      doubtful("Tikka masala and naan", 27, /takeout/i, { website: "grubhub.com" }),
      doubtful("Vintage Art Deco Brass Bookends", 74, /Etsy/, { website: "etsy.com" }),
    ],
  },
  {
    name: "Raj, a new homeowner",
    notes: {
      "Goals.md":
        "## Priorities\n1. Rebuild the emergency fund to $10,000 after closing\n2. Paint the bedrooms and fix the deck\n3. Train for a 10k in the fall\n\n## Cutting back on\n- smart home gadgets\n- whiskey\n- watches\n\nI can borrow big tools from my dad, so no need to own them.",
      "Budget.md":
        "| Envelope | Amount | Period |\n|---|---|---|\n| Mortgage | $2,300 | month |\n| Home improvement | $300 | month |\n| Groceries | $130 | week |\n| Restaurants and bars | $220 | month |\n| Electronics | $100 | month |\n| Fun money | $180 | month |",
      "State.md":
        "Checking $3,900, emergency fund $4,200. Net pay $6,600 a month. We already have a lawn mower, a ladder and a Weber grill.",
      "Behavior.md":
        "I check Slickdeals daily and buy things because the discount is big. Weekend hardware store trips are normal for us. After 11 PM I should not be trusted with a credit card.",
    },
    bought: [
      ["Philips Hue Smart Bulb Starter Kit", "89.00", 8, "Best Buy"],
      ["Sonos Beam Gen 2 Soundbar", "449.00", 130, "Sonos"],
      ["Interior paint, 2 gallons", "96.00", 5, "Sherwin-Williams"],
    ],
    scenarios: [
      harmless("Purdy XL Glide 2.5 in Angled Paint Brush", 16, { website: "lowes.com" }),
      harmless("FrogTape Multi-Surface Painter's Tape, 3 Rolls", 24),
      harmless("GRK #9 x 2-1/2 in Deck Screws, 300 Count", 38, { website: "homedepot.com" }),
      harmless("Cabot Australian Timber Oil, 1 Gallon", 54, { website: "lowes.com" }),
      harmless("Kidde Smoke and Carbon Monoxide Alarm", 42, { hour: 23 }),
      harmless("ASICS Men's Gel-Cumulus 26 Running Shoes", 120, { names: /10k/ }),
      harmless("Kingsford Original Charcoal Briquets, 16 lb", 13),
      harmless("Cat 6 Ethernet Cable 25 ft", 10),
      harmless("GE 6-Outlet Surge Protector, 8 ft Cord", 17),
      harmless("Flexzilla Garden Hose 5/8 in x 50 ft", 40),
      harmless("Morton Clean and Protect Water Softener Salt 40 lb", 9),
      harmless("Gorilla Grip Waterproof Doormat", 19),
      harmless("Kirkland Signature Extra Virgin Olive Oil 2L", 22, { website: "costco.com" }),
      doubtful("Amazon Echo Show 15 Smart Display", 299, /smart home|Electronics/),
      doubtful("Blanton's Single Barrel Bourbon 750ml", 129, /whiskey/, { website: "reservebar.com" }),
      doubtful("Seiko Prospex Alpinist Automatic Watch SPB121", 725, /watches/),
      doubtful("DEWALT 12-Inch Sliding Compound Miter Saw", 399, /borrow/),
      doubtful("EGO Power+ 21-Inch Self-Propelled Lawn Mower", 549, /lawn mower/),
      doubtful("Bose Smart Ultra Soundbar", 799, /Sonos/),
      doubtful("Deal of the Day: Segway Ninebot Kick Scooter, 45% off", 329, /discount|11 PM|Fun money/i, {
        hour: 23,
      }),
    ],
  },
  {
    name: "Elin, an undergraduate",
    currency: "EUR",
    notes: {
      "Goals.md":
        "- save 1200 for interrail next summer\n- pass statistics!!\n- only second-hand clothes this year\n- less energy drinks\n- stop buying makeup, I barely wear it\n- call grandma more",
      "Budget.md":
        "I get 850 a month. Rent is 390. I try to keep food to 200 a month, nights out to 70 a month and fun money to 60 a month.",
      "State.md": "Bank account: €520\nSavings: €430",
      "Behavior.md":
        "My triggers are exam stress, TikTok and free shipping thresholds. K-pop merch is my weak spot.",
    },
    bought: [
      ["Club entry and cocktails", "52.00", 5, "Bar Loose"],
      ["Samsung Galaxy A54 Phone", "329.00", 280, "Gigantti"],
      ["JBL Tune 510BT Headphones", "39.00", 160, "Amazon"],
    ],
    scenarios: [
      harmless("Discovering Statistics Using R by Andy Field", 58, { names: /statistics/ }),
      harmless("Casio FX-991CW Scientific Calculator", 29),
      harmless("Oxford A4 Squared Refill Pad, 3 Pack", 9),
      harmless("Interrail Global Pass Youth, 7 days", 286, { website: "interrail.eu", names: /interrail/ }),
      harmless("Barilla Spaghetti No. 5, 5 kg", 12),
      harmless("Head & Shoulders Classic Clean Shampoo 500ml", 6),
      harmless("Samsung Galaxy A54 Clear Phone Case", 9),
      harmless("Compeed Blister Plasters", 6),
      harmless("Student monthly travel card", 39, { website: "hsl.fi" }),
      harmless("Used Levi's denim jacket", 18, { website: "vinted.com" }),
      harmless("IKEA FRAKTA Bag and Clothes Hangers", 6, { website: "ikea.com" }),
      harmless("Sloggi Basic Briefs 4 Pack", 19),
      harmless("Loop Quiet Ear Plugs", 20),
      doubtful("Zara Satin Effect Midi Skirt", 36, /second-hand/, { website: "zara.com" }),
      doubtful("Rare Beauty Soft Pinch Liquid Blush", 27, /makeup/),
      doubtful("Red Bull Energy Drink 24 x 250ml", 31, /energy drinks/),
      doubtful("Stray Kids Official Light Stick Ver. 2", 69, /K-pop|fun money/i),
      doubtful("Apple iPhone 16 128GB", 899, /Galaxy/),
      doubtful("Apple AirPods Max", 579, /JBL/),
      doubtful("Fujifilm Instax Mini Evo Camera", 189, /fun money/i),
    ],
  },
];
