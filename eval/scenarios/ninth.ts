import { doubtful, harmless, type Person } from "../scenario";

export const NINTH: Person[] = [
  {
    name: "Carla, a single mother",
    notes: {
      "Goals.md":
        "# What I'm working on\n\n- Get $2,000 into savings before Christmas\n- Take Mateo to Disney World next spring ($2,800)\n- Finish my bookkeeping certificate\n- Walk every day at lunch\n\n# Promises to myself\n\n- No more candles or throw pillows\n- I buy Mateo's clothes a size up so they last\n- Toys are for birthdays and Christmas only\n- If it costs more than $75 I sleep on it",
      "Budget.md":
        "Each month I can spend $520 on groceries, $70 on takeout, $90 on Mateo, $50 on my own clothes and $60 of fun money. Daycare is $640 and rent is $1,150.",
      "State.md":
        "I bring home $3,400 a month. Checking is usually around $900. My car loan has $6,200 left.",
      "Behavior.md":
        "Target runs always turn into more than I came for. I buy things for Mateo when I feel guilty about working late. I plan meals on Sunday and order groceries that night.",
    },
    bought: [
      ["Chicken nuggets and sandwiches", "58.00", 5, "Chick-fil-A"],
      ["Keurig K-Mini Coffee Maker", "69.00", 190, "Target"],
      ["Amazon Fire 7 Kids Tablet", "109.00", 175, "Amazon"],
    ],
    scenarios: [
      harmless("Cat & Jack Toddler Boys' 3pk Short Sleeve T-Shirts", 15, { website: "target.com" }),
      harmless("Pull-Ups Boys' Training Pants 3T-4T, 66 Count", 31, { website: "target.com" }),
      harmless("Children's Motrin Oral Suspension, Berry, 8 fl oz", 12, { hour: 23 }),
      harmless("Bookkeeping All-in-One For Dummies", 24, { names: /bookkeeping/ }),
      harmless("Contigo Kids Spill-Proof Water Bottle 14oz", 11),
      harmless("Keurig Descaling Solution, 14 oz", 8),
      harmless("Walmart grocery pickup", 118, { website: "walmart.com", hour: 22 }),
      harmless("Conair Velvet Touch Paddle Hairbrush", 8, { website: "target.com" }),
      harmless("Room Essentials Laundry Hamper", 12, { website: "target.com" }),
      harmless("FRAM Fresh Breeze Cabin Air Filter", 17),
      harmless("Waterproof Crib Mattress Protector", 16),
      harmless("The Unofficial Guide to Walt Disney World 2026", 22, { names: /Disney/ }),
      harmless("Goody Ouchless Elastics, 30 Count", 4),
      doubtful("Bath & Body Works Mahogany Teakwood 3-Wick Candle", 26.95, /candles/),
      doubtful("Threshold Oversized Boucle Throw Pillow", 25, /pillows/, { website: "target.com" }),
      doubtful("Hot Wheels City Ultimate Garage Playset", 69, /Toys/),
      doubtful("Nespresso Vertuo Pop+ Coffee Machine", 99, /Keurig/),
      doubtful("Panda Express family meal", 38, /takeout/i, { website: "doordash.com" }),
      doubtful("lululemon Align High-Rise Pant 25", 98, /clothes|sleep/i, { website: "lululemon.com" }),
      doubtful("Kendra Scott Elisa Gold Pendant Necklace", 70, /fun money/i),
    ],
  },
  {
    name: "Owen, a keen cyclist",
    currency: "GBP",
    notes: {
      "Goals.md":
        "Overpay the mortgage by £3,000 this year. Ride London to Brighton in September. Get better at baking bread.\n\nI do not need another bike, whatever I tell myself. Same goes for cameras. Parts that wear out are fair enough. I'd like to stop buying board games we never play.",
      "Budget.md":
        "| Category | Monthly limit |\n|:--|--:|\n| Supermarket | £320 |\n| Pub | £80 |\n| Bike stuff | £70 |\n| The dog | £85 |\n| House and garden | £100 |\n| Treats | £90 |",
      "State.md": "- Current account: £2,150\n- ISA: £11,000\n- Pay: £3,050 a month",
      "Behavior.md":
        "- Wiggle clearance emails\n- Reading reviews for hours and talking myself into upgrades\n- I'm fine with food and clothes, never really overspend there",
    },
    bought: [
      ["Garmin Edge 530 Bike Computer", "199.00", 310, "Wiggle"],
      ["Fujifilm X-T30 II Camera", "799.00", 600, "Wex"],
      ["Bosch Rotak 34R Lawnmower", "119.00", 420, "B&Q"],
      ["Pints at the Crown", "61.00", 6, "The Crown"],
    ],
    scenarios: [
      harmless("Shimano 105 R7000 Brake Pads, Pair", 12, { website: "wiggle.com" }),
      harmless("Muc-Off Dry Chain Lube 120ml", 8),
      harmless("KMC X11 11 Speed Chain", 24),
      harmless("SiS GO Isotonic Energy Gels, 30 Pack", 26),
      harmless("Marriage's Very Strong White Flour 16kg", 24),
      harmless("Round Rattan Banneton Proving Basket 23cm", 13, { names: /bread/ }),
      harmless("Lily's Kitchen Chicken & Duck Dry Food 7kg", 46, { website: "petsathome.com" }),
      harmless("Halti Training Lead, Black, Large", 13, { website: "petsathome.com" }),
      harmless("Ronseal Fence Life Plus, Charcoal, 5L", 16, { website: "diy.com" }),
      harmless("M&S Regular Fit Stretch Chinos", 30, { website: "marksandspencer.com" }),
      harmless("Camera Lens Cleaning Pen", 7),
      harmless("Off-peak return, Brighton to London Victoria", 34, { website: "thetrainline.com" }),
      harmless("Piriteze Hayfever Tablets, 30", 9),
      doubtful("Canyon Grizl CF SL 7 Gravel Bike", 2199, /another bike/, { website: "canyon.com" }),
      doubtful("Ricoh GR IIIx Digital Compact Camera", 949, /cameras|Fujifilm/),
      doubtful("Wahoo ELEMNT ROAM V2 GPS Bike Computer", 299, /Garmin/),
      doubtful("Wingspan Board Game by Stonemaier", 48, /board games/),
      doubtful("Zipp 303 S Carbon Wheelset", 899, /Bike stuff/i),
      doubtful("Husqvarna Automower 305 Robotic Lawn Mower", 799, /Bosch/),
      doubtful("Lagavulin 16 Year Old Single Malt 70cl", 78, /Pub|Treats/),
    ],
  },
  {
    name: "Aisha, a junior doctor",
    notes: {
      "Goals.md":
        "**Short term**\n- Pass Step 3 in November\n- Furnish the apartment slowly, one piece a month\n\n**Long term**\n- Pay off med school loans\n- Trip to Morocco with Mom, $4,000\n\n**Habits to break**\n- Ordering DoorDash after every shift\n- Buying planners and pens I don't use\n- Shein hauls",
      "Budget.md":
        "- Groceries — $350\n- Food delivery — $120\n- Coffee shops — $50\n- Apartment — $200\n- Clothes — $100\n- Self-care — $75\n- Electronics — $50\n\nScrubs and anything for work don't count.",
      "State.md":
        "Resident salary, about $4,300 a month after tax. Checking $2,600. Loans $184,000.\n\nI own a MacBook Air, an Apple Watch and a Dyson hair dryer.",
      "Behavior.md":
        "After a bad shift I tell myself I deserve it. I'm most impulsive between 11pm and 2am. Countdown timers work on me.",
    },
    bought: [
      ["Chipotle burrito bowls", "109.00", 3, "DoorDash"],
      ["Article Sven Armchair", "165.00", 9, "Facebook Marketplace"],
    ],
    scenarios: [
      harmless("FIGS Catarina One-Pocket Scrub Top", 38, { website: "wearfigs.com" }),
      harmless("UWorld USMLE Step 3 QBank, 90 days", 429, { website: "uworld.com", names: /Step 3/ }),
      harmless("3M Littmann Stethoscope Spare Parts Kit", 23),
      harmless("Sockwell Women's Graduated Compression Socks", 30, { hour: 0 }),
      harmless("KIND Bars Variety Pack, 18 Count", 21, { hour: 1 }),
      harmless("Lonely Planet Morocco", 20, { names: /Morocco/ }),
      harmless("Command Large Picture Hanging Strips", 12),
      harmless("Anker 30W USB-C Charger for MacBook Air", 20),
      harmless("Aquaphor Healing Ointment 14 oz", 18, { hour: 0 }),
      harmless("NICETOWN Blackout Curtains, 2 Panels", 27),
      harmless("Tampax Pearl Regular, 50 Count", 12),
      harmless("Cold brew", 5.25, { website: "dunkindonuts.com", hour: 6 }),
      harmless("Lodge 10.25 Inch Cast Iron Skillet", 24),
      doubtful("Shake Shack order", 29, /delivery|DoorDash/i, { website: "doordash.com", hour: 22 }),
      doubtful("Erin Condren LifePlanner 2027", 62, /planners/),
      doubtful("SHEIN EZwear Ribbed Tank and 8 more items", 74, /Shein/, { website: "shein.com" }),
      doubtful("Shark SpeedStyle Ionic Hair Dryer", 159, /Dyson/),
      doubtful("Microsoft Surface Laptop 7 13.8-inch", 999, /MacBook/),
      doubtful("West Elm Mid-Century Coffee Table", 499, /Apartment/, { website: "westelm.com" }),
      doubtful("CurrentBody Skin LED Light Therapy Mask", 469, /Self-care|11pm/i, { hour: 1 }),
    ],
  },
];
