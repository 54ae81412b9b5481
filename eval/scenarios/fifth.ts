import { doubtful, harmless, type Person } from "../scenario";

export const FIFTH: Person[] = [
  {
    name: "Dana, a nurse with a cat",
    notes: {
      "Goals.md":
        "- Pay off my Visa ($3,100 left) by next March\n- Run a half marathon in October\n- Cook at home more instead of ordering in\n- No new kitchen gadgets, the cupboards are full\n- Stop buying clothes I only wear once",
      "Budget.md":
        "| What | Per month |\n|---|---|\n| Groceries | $450 |\n| Takeout | $80 |\n| The cat | $90 |\n| Clothes | $100 |\n| Fun money | $150 |\n\nRent is $1,350. Anything over $120 waits two days.",
      "State.md": "Checking: $1,900\nSavings: $2,500\nI take home about $4,100 a month.",
      "Behavior.md":
        "I scroll and shop after night shifts, usually between 1 and 4 am. Sephora emails get me every time.",
    },
    bought: [
      ["Pad thai and spring rolls", "34.00", 4, "DoorDash"],
      ["Pepperoni pizza", "31.00", 9, "Domino's"],
      ["Ninja AF101 Air Fryer, 4 Qt", "89.99", 200, "Amazon"],
      ["Kindle Paperwhite 16GB", "149.99", 300, "Amazon"],
      ["Shark Navigator Lift-Away Upright Vacuum", "169.00", 120, "Target"],
    ],
    scenarios: [
      harmless("Dr. Elsey's Ultra Unscented Clumping Clay, 40 lb Bag", 21, { website: "chewy.com", hour: 2 }),
      harmless("SmartyKat Skitter Critters Catnip Mice, Set of 3", 4.5),
      harmless("Air Fryer Disposable Paper Liners, 125 Pcs Square", 9.99),
      harmless("CoBak Case for Kindle Paperwhite 11th Generation", 15.99),
      harmless("Shark Navigator Foam & Felt Filter Kit NV350", 13),
      harmless("Balega Hidden Comfort No Show Running Socks", 17, { names: /marathon/ }),
      harmless("Brooks Women's Ghost 16 Neutral Running Shoe", 110, { names: /marathon/ }),
      harmless("OXO Good Grips Swivel Vegetable Peeler", 11.99),
      harmless("Hanes Women's Cotton Bikini Underwear, 10-Pack", 16),
      harmless("CeraVe Hydrating Facial Cleanser 16 oz", 15.5, { hour: 3 }),
      harmless("Retractable Badge Reel with Alligator Clip, 4 Pack", 7),
      harmless("Brita Standard Replacement Filters, 6 Count", 29, { hour: 2 }),
      doubtful("Ninja CREAMi Deluxe 11-in-1 Ice Cream Maker", 229, /gadgets/),
      doubtful("Dash Mini Waffle Maker", 19.99, /gadgets/),
      doubtful("Sushi Palace order", 42, /takeout/i, { website: "ubereats.com" }),
      doubtful("Reformation Tagliatelle Linen Midi Dress", 248, /clothes/i, {
        website: "thereformation.com",
      }),
      doubtful("Kobo Clara Colour eReader", 149, /Kindle/),
      doubtful("Dyson V11 Cordless Stick Vacuum", 469, /Shark/),
      doubtful("Charlotte Tilbury Pillow Talk Eyeshadow Palette", 58, /Sephora|1 and 4/, {
        website: "sephora.com",
        hour: 2,
      }),
    ],
  },
  {
    name: "Marcus, a father of two",
    notes: {
      "Goals.md":
        "We are saving $15,000 for a down payment on a house. I'd like to finish the basement bathroom myself this summer. I want to spend less on tech I don't need, and I have promised Jo no more video games until I finish the ones I have. School stuff for the kids is always fine.",
      "Budget.md":
        "I try to keep eating out under $200 a month and my own hobbies to $75. The kids get about $150 a month for toys and activities. Household stuff: $250 a month. Gifts $60 a month.",
      "State.md": "- Joint checking $5,200\n- House fund $6,800\n- Income $7,400/month after tax",
      "Behavior.md":
        "I'm a sucker for lightning deals. I tend to buy tools for projects I never start. I'm good about groceries.",
    },
    bought: [
      ["DEWALT 20V MAX Cordless Drill Driver Kit", "99.00", 400, "Home Depot"],
      ["Weber Spirit II E-310 Gas Grill", "549.00", 380, "Lowe's"],
      ["Apple iPad 10th Generation 64GB", "349.00", 150, "Best Buy"],
      ["Gamakatsu fishing hooks and lures", "48.00", 7, "Bass Pro"],
    ],
    scenarios: [
      harmless("Anker USB C to USB C Cable 6ft, 2 Pack", 12.99),
      harmless("SanDisk 64GB Ultra USB 3.0 Flash Drive", 9.5),
      harmless("HP 67XL Black High-yield Ink Cartridge", 31),
      harmless("JanSport SuperBreak One Backpack for School", 36),
      harmless("Crayola Washable Markers, Broad Line, 12 Count", 6),
      harmless("GE Advanced Silicone Kitchen & Bath Caulk, White", 11, { website: "homedepot.com" }),
      harmless("Moen Adler Chrome Two-Handle Bathroom Faucet", 64, { website: "homedepot.com" }),
      harmless("Weber 12-Inch Three-Sided Grill Brush", 14),
      harmless("DEWALT Titanium Drill Bit Set, 14-Piece", 17),
      harmless("Filtrete 16x25x1 Furnace Filter MERV 11, 4-Pack", 52),
      harmless("Graco TurboBooster 2.0 Highback Booster Car Seat", 59),
      harmless("Bosch ICON 22A Wiper Blade", 27),
      harmless("Hallmark Birthday Card for Mom", 6.99),
      doubtful("Elden Ring Nightreign - PlayStation 5", 39.99, /video games/),
      doubtful("Meta Quest 3S 128GB VR Headset", 299, /tech/),
      doubtful("Samsung Galaxy Tab S9 FE 10.9” 128GB", 349, /iPad|tech/),
      doubtful("Shimano Stradic FM Spinning Reel", 199, /hobbies/i),
      doubtful("Traeger Pro 575 Wood Pellet Grill and Smoker", 699, /Weber/),
      doubtful("Lightning Deal: Makita 18V LXT Compact Router", 139, /lightning|tools/i),
      doubtful("LEGO Star Wars Millennium Falcon 75375", 185, /kids|hobbies|toys/i),
    ],
  },
  {
    name: "Priya, a graduate student",
    currency: "GBP",
    notes: {
      "Goals.md":
        "## This year\n1. Finish my dissertation\n2. Build a £1,000 buffer\n3. Learn to sew so I can mend things\n\n## Rules\n- Library first: don't buy novels until I've read the pile by my bed\n- No more skincare until I've used up what I have\n- If it's not a need, sleep on it\n- I don't need another water bottle or tote bag",
      "Budget.md":
        "Monthly:\n* food shop £180\n* coffees out £25\n* going out £60\n* clothes £40\n* bits and bobs £50\n* subscriptions £20",
      "State.md": "Stipend is £1,550 a month. Monzo: £640.",
      "Behavior.md":
        "- TikTok makes me want things\n- I buy stationery when I'm procrastinating\n- Late at night (after 11pm) I make bad decisions",
    },
    bought: [
      ["Flat white", "21.00", 3, "Pret"],
      ["Sony WH-CH720N Wireless Headphones", "79.00", 100, "Argos"],
      ["Russell Hobbs Textures Kettle", "22.00", 250, "Argos"],
      ["Anglepoise desk lamp", "60.00", 270, "John Lewis"],
    ],
    scenarios: [
      harmless("Gütermann Sew-All Thread Set, 10 Reels", 16, { names: /sew/ }),
      harmless("How to Write a Thesis (The MIT Press) by Umberto Eco", 14),
      harmless("Oust All Purpose Kettle Descaler, 3 Sachets", 2.5),
      harmless("Philips LED E27 Light Bulb Warm White, 3 Pack", 8, { hour: 23 }),
      harmless("Taylors of Harrogate Rich Italian Ground Coffee 200g", 5.5),
      harmless("Nivea Sun Protect & Moisture SPF 50, 200ml", 7.5),
      harmless("16-25 Railcard, 1 year", 35, { website: "16-25railcard.co.uk" }),
      harmless("HP Office A4 Printer Paper 80gsm, 500 Sheets", 6),
      harmless("Tesco grocery delivery", 46, { website: "tesco.com", hour: 23 }),
      harmless("Continental Tour 28 Bike Inner Tube 700c", 6),
      harmless("Acuvue Moist Daily Contact Lenses, 90 Pack", 44),
      harmless("Replacement Ear Pads for Sony WH-CH720N", 11),
      doubtful("Fourth Wing by Rebecca Yarros (Paperback)", 9.99, /novels/),
      doubtful("Drunk Elephant Protini Polypeptide Cream 50ml", 62, /skincare/),
      doubtful("Stanley Quencher H2.0 FlowState Tumbler 1.2L", 45, /water bottle/),
      doubtful("Bose QuietComfort Ultra Headphones", 299, /Sony/),
      doubtful("Dr. Martens 1460 Smooth Leather Boots", 170, /clothes/i),
      doubtful("Smeg KLF03 Retro Kettle, Pastel Green", 129, /Russell/),
      doubtful("LAMY 2000 Fountain Pen", 190, /stationery|bits/),
      doubtful("Sabrina Carpenter tour tickets", 95, /going out/i, { website: "ticketmaster.co.uk" }),
    ],
  },
];
