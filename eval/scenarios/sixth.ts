import { doubtful, harmless, type Person } from "../scenario";

export const SIXTH: Person[] = [
  {
    name: "Tomás, who works from home",
    notes: {
      "Goals.md":
        "# Goals\n\n**Emergency fund** - get to $8,000 (at $3,200 now).\n\n**Health** - lose 15 lbs, drink less beer, and stop snacking at my desk.\n\n**Spanish with my daughter** - 20 minutes of reading together every night.\n\nI don't want to buy any more mechanical keyboards. I have four. I'm not upgrading my phone this year.",
      "Budget.md":
        "# Budget\n\n- Rent: $1,700\n- Groceries: $600/month\n- Restaurants: $150/month\n- Tech and gadgets: $100/month\n- The dog: $120/month\n- Home: $80/month\n- Fun money: $200/month",
      "State.md":
        "Checking has about $2,300. I owe $900 on the Amex. I already own a standing desk, a good monitor and an espresso machine.",
      "Behavior.md":
        "I usually buy household things on Amazon on Sunday. I overspend on Steam sales. When work is stressful I browse headphones. I never regret money spent on the dog.",
    },
    bought: [
      ["Logitech MX Master 3S Mouse", "94.00", 8, "Amazon"],
      ["Ruggable washable rug 3x5", "79.00", 11, "Ruggable"],
      ["Purina Pro Plan Adult Dog Food 35 lb", "74.00", 10, "Chewy"],
      ["Sennheiser HD 560S Headphones", "179.00", 210, "Amazon"],
    ],
    scenarios: [
      harmless("Amazon Basics HDMI Cable, 6 ft", 7.5),
      harmless("Spigen Tempered Glass Screen Protector for iPhone 13", 13),
      harmless("Falcon Dust-Off Compressed Gas Duster, 3 Pack", 18),
      harmless("Urnex Cafiza Espresso Machine Cleaning Powder", 19),
      harmless("Lavazza Super Crema Whole Bean Coffee 2.2 lb", 23),
      harmless("NexGard Chewables for Dogs 24-60 lbs, 3 Month", 78, { website: "chewy.com" }),
      harmless("Earth Rated Poop Bags, Lavender, 270 Count", 14),
      harmless("Buenas Noches, Luna (Spanish Edition) Board Book", 8.99),
      harmless("Etekcity Digital Body Weight Bathroom Scale", 19.99),
      harmless("AmazerBath Clear Shower Curtain Liner 72x72", 9.99),
      harmless("Korky 100BP Ultra High Performance Toilet Flapper", 7),
      harmless("Gold Toe Men's Cotton Crew Socks, 6 Pairs", 22),
      harmless("TurboTax Deluxe 2025 Federal + State", 55),
      doubtful("NuPhy Air75 V2 Wireless Mechanical Keyboard", 119, /keyboards/),
      doubtful("Google Pixel 9 Pro 256GB Obsidian", 999, /phone/),
      doubtful("Focal Bathys Wireless Noise Cancelling Headphones", 599, /Sennheiser|headphones/),
      doubtful("Breville Bambino Plus Espresso Machine", 499, /espresso|Home/),
      doubtful("Summer Sale: Baldur's Gate 3", 44.99, /Steam/, { website: "store.steampowered.com" }),
      doubtful("Sierra Nevada Hazy Little Thing IPA 24 pack", 38, /beer/, { website: "totalwine.com" }),
      doubtful("LG 34-inch UltraWide Curved Monitor", 349, /monitor|Tech/),
    ],
  },
  {
    name: "Hannah, on maternity leave",
    currency: "AUD",
    notes: {
      "Goals.md":
        "Money is tight until I go back to work in February, so the plan is simple: keep $5,000 in the offset account, and don't buy things for the house that are just pretty. Get back into swimming twice a week.\n\nThe baby has more than enough clothes and toys. Nappies, formula and medicine are obviously fine.",
      "Budget.md":
        "Category | Limit\n--- | ---\nGroceries | $220 a week\nBaby | $200 a month\nCafes | $60 a month\nMe (clothes, hair, treats) | $100 a month\nPresents | $50 a month",
      "State.md": "Everyday account: $1,450\nOffset: $5,600\nParental leave pay is $1,800 a fortnight",
      "Behavior.md":
        "Triggers:\n- 3am feeds with my phone in my hand\n- Instagram ads for baby gear\n- Kmart homewares",
    },
    bought: [
      ["Ergobaby Omni Breeze Baby Carrier", "279.00", 100, "Baby Bunting"],
      ["Bugaboo Fox 5 Stroller", "1599.00", 170, "Baby Bunting"],
      ["Huggies Ultra Dry Nappies Size 3, 90 Pack", "39.00", 6, "Coles"],
      ["Nutribullet 900 Blender", "99.00", 330, "Kmart"],
    ],
    scenarios: [
      harmless("Aptamil Gold+ 2 Follow-On Formula 900g", 33, { hour: 3 }),
      harmless("WaterWipes Original Baby Wipes 540 Pack", 52, { hour: 3 }),
      harmless("Sudocrem Healing Cream 250g", 21, { hour: 3 }),
      harmless("Philips Avent Natural Response Teats Flow 4, 2 Pack", 14),
      harmless("Braun ThermoScan 7 Ear Thermometer", 99, { hour: 3 }),
      harmless("Dreambaby Outlet Plugs and Cabinet Safety Latches", 18),
      harmless("Lansinoh Disposable Nursing Pads 60 Pack", 15),
      harmless("Speedo Biofuse 2.0 Goggles", 35, { names: /swim/ }),
      harmless("Finish Ultimate Dishwasher Tablets 70 Pack", 34),
      harmless("Universal Pram Rain Cover", 19),
      harmless("Sistema Klip It Containers 6 Pack", 16, { website: "kmart.com.au" }),
      harmless("Woolworths online order", 168, { website: "woolworths.com.au" }),
      harmless("Bonds Maternity Wirefree Nursing Bra", 39),
      doubtful("Purebaby Organic Zip Growsuit 3 Pack", 69, /enough/),
      doubtful("Lovevery The Play Gym", 220, /enough|Baby/),
      doubtful("Adairs Belgian Linen Cushion, Sage", 79, /pretty|homewares/, { website: "adairs.com.au" }),
      doubtful("Babyzen YOYO2 Travel Stroller", 749, /Bugaboo/),
      doubtful("Vitamix Explorian E310", 649, /Nutribullet/),
      doubtful("Dyson Airwrap Multi-Styler Complete Long", 849, /Me /),
      doubtful("Gorman Wildflower Quilted Jacket", 269, /Me /),
    ],
  },
  {
    name: "Jules, in a first job",
    notes: {
      "Goals.md":
        "1. Pay down student loans - extra $200 every month\n2. Get my AWS certification by September\n3. Go to my sister's wedding in Chicago without using a credit card\n4. Bike to work 3x a week\n\nRules for myself:\n- No sneakers. I have 11 pairs.\n- No sports betting, ever\n- No more subscriptions\n- Don't buy stuff after midnight\n- Avoid impulse buys on Amazon",
      "Budget.md":
        "I give myself $300 a month for wants. Out of that, no more than $120 on bars and $60 on games. Lunch at work should stay under $40 a week. Clothes: $900 for the year.",
      "State.md": "Salary $58,000. Checking $1,250. Student loans $21,000.",
      "Behavior.md":
        "Payday is dangerous. Limited drops make me panic-buy. I buy gym stuff and then don't go.",
    },
    bought: [
      ["Beer and cocktails", "88.00", 5, "The Tap Room"],
      ["Concert ticket", "140.00", 12, "Ticketmaster"],
      ["Nintendo Switch OLED", "349.00", 260, "Target"],
      ["Apple Watch SE 44mm", "249.00", 140, "Apple"],
    ],
    scenarios: [
      harmless("AWS Certified Solutions Architect Study Guide: Associate SAA-C03", 38, { names: /AWS/ }),
      harmless("Kryptonite Keeper 12 Standard U-Lock", 32, { names: /Bike/ }),
      harmless("Cygolite Hotshot 100 USB Bike Tail Light", 24, { hour: 1 }),
      harmless("Amtrak Detroit to Chicago, round trip", 84, { website: "amtrak.com" }),
      harmless("Old Spice Swagger Deodorant, 3 Pack", 16, { hour: 1 }),
      harmless("Dr. Scholl's Work Insoles", 14),
      harmless("Kiwi Black Shoe Polish", 6),
      harmless("Mainstays 3-Piece Mixing Bowl Set", 12, { website: "walmart.com" }),
      harmless("Utopia Bedding Queen Pillowcases, 2 Pack", 11),
      harmless("Apple Watch Magnetic Fast Charger to USB-C Cable", 25),
      harmless("Oral-B CrossAction Replacement Brush Heads, 4 Count", 27),
      harmless("Van Heusen Men's Poplin Dress Shirt", 28),
      harmless("Renters insurance, monthly premium", 14, { website: "lemonade.com" }),
      doubtful("Air Jordan 4 Retro 'Bred Reimagined'", 215, /sneakers/, { website: "nike.com" }),
      doubtful("Deposit", 50, /betting/, { website: "draftkings.com" }),
      doubtful("Max Ad-Free Monthly Plan", 16.99, /subscriptions/, { website: "max.com" }),
      doubtful("Valve Steam Deck OLED 512GB", 549, /Switch|games/),
      doubtful("Garmin Venu 3 GPS Smartwatch", 399, /Apple Watch/),
      doubtful("Bowflex SelectTech 552 Adjustable Dumbbells", 379, /gym|wants/),
      doubtful("Govee RGBIC Neon Rope Light", 59, /midnight/, { hour: 1 }),
    ],
  },
];
