import { doubtful, harmless, type Person } from "../scenario";

export const FOURTH: Person[] = [
  {
    name: "Lena, a teacher",
    notes: {
      "Goals.md":
        "# Goals\n\n- Save $4,500 for a trip to Italy next summer\n- Finish my master's thesis by May\n- Swim twice a week\n\n# Standing rules\n\n- No more yarn until the stash is used up\n- I'm taking a break from buying board games\n- Never buy anything from Temu or AliExpress",
      "Budget.md":
        "# Budget\n\n- Clothing: $150 a month\n- Home stuff: $120 a month\n- Beauty: $40 a month\n- Fun money: $300 a month",
      "State.md": "- Checking balance: $1,250\n- Monthly income: $3,600",
      "Behavior.md": "- I make bad purchases late at night",
    },
    bought: [
      ["Old Navy Women's High-Waisted Wide-Leg Linen Pants", "44.99", 12, "Old Navy"],
      ["Quince Mongolian Cashmere Crewneck", "59.90", 4, "Quince"],
      ["LEVOIT Core 300-P Air Purifier for Home Allergies", "99.99", 150, "Amazon"],
      ["Hamilton Beach 6-Speed Electric Hand Mixer", "24.99", 380, "Walmart"],
      ["Revlon One-Step Volumizer PLUS Hair Dryer and Styler", "39.99", 100, "Ulta"],
    ],
    scenarios: [
      harmless("Speedo Unisex-Adult Swim Goggles Vanquisher 2.0", 22, { hour: 23, names: /Swim/ }),
      harmless("TYR Women's Durafast Elite Maxfit One Piece Swimsuit", 62, { names: /Swim/ }),
      harmless("Easy Italian Step-by-Step", 14, { hour: 1, names: /Italy/ }),
      harmless("BAGSMART Compression Packing Cubes, 6 Set", 39.99, { hour: 23, names: /Italy/ }),
      harmless("LEVOIT Core 300 Air Purifier Replacement Filter, 3-in-1", 29.99, { hour: 23 }),
      harmless("EXPO Low Odor Dry Erase Markers, Chisel Tip, 12 Count", 11.5),
      harmless("Seventh Generation Free & Clear Laundry Liquid, 90 fl oz", 17, { hour: 2 }),
      harmless("Neutrogena Ultra Sheer Dry-Touch Sunscreen Lotion SPF 55", 11),
      harmless("Dave's Killer Bread 21 Whole Grains and Seeds, 27 oz", 6.5, { hour: 0 }),
      harmless("Amazon Basics Slim Velvet Non-Slip Hangers, 50-Pack", 24),
      doubtful("Malabrigo Rios Worsted Superwash Merino, 4 skeins", 68, /yarn/),
      doubtful("Stonemaier Games: Wyrmspan - A Wingspan Game | 1-5 Players", 52, /board games/),
      doubtful("Cute Cloud Shaped Wrist Rest", 8.5, /Temu/, { website: "temu.com" }),
      doubtful("Abercrombie & Fitch Curve Love High Rise 90s Relaxed Jean", 90, /Clothing/),
      doubtful("Blueair Blue Pure 311i Max HEPASilent Air Cleaner", 115, /LEVOIT/),
      doubtful("Shark FlexStyle Air Styling & Drying System", 279, /Beauty|Revlon/),
      doubtful("Bedsure Faux Fur Oversized Throw, Sage", 49, /night/, { hour: 1 }),
      doubtful("Glossier You Eau de Parfum 50 ml", 78, /Beauty/),
    ],
  },
  {
    name: "Owen, in Melbourne",
    currency: "AUD",
    notes: {
      "Goals.md":
        "Get the Afterpay and the credit card down to zero.\nRide Around the Bay (210 km on the bike) in October.\nStop buying mechanical keyboards. Seriously.\nNo new games unless I've finished one.\nMy TV is fine and does not need replacing.",
      "Budget.md":
        "| Bucket | Limit | Period |\n|---|---|---|\n| Eating out | $70 | week |\n| Booze | $100 | month |\n| Tech | $150 | month |\n| Dog | $180 | month |",
      "State.md": "Everyday account: $720. Credit card owing: $4,100.",
    },
    bought: [
      ["Stone & Wood Pacific Ale 24 x 375 mL", "78.00", 9, "Dan Murphy's"],
      ["Pub dinner", "58.00", 1, "The Local Pub"],
      ["Weber Baby Q Premium Gas BBQ", "379.00", 240, "Bunnings"],
      ["Ryobi 18V ONE+ Drill Driver Kit", "129.00", 420, "Bunnings"],
      ["Samsung Galaxy Tab S9 FE 128GB", "649.00", 130, "JB Hi-Fi"],
    ],
    scenarios: [
      harmless("Black Hawk Adult Lamb & Rice Dry Dog Food 20kg", 169, { website: "petbarn.com.au" }),
      harmless("PEARL iZUMi Men's Quest Padded Cycling Bib Short", 110, { names: /bike/ }),
      harmless("Continental Race 28 700 x 25-32c Presta Tube, 4 pack", 36),
      harmless("Panadol Rapid Paracetamol 500mg 40 Caplets", 12, { hour: 2 }),
      harmless("Quilton 3 Ply Toilet Tissue 45 Pack", 29),
      harmless("Weber Q Drip Pans 10 Pack", 16),
      harmless("Bonds Men's Guyfront Trunk 5 Pack", 55),
      harmless("Galaxy Tab S9 FE Screen Protector Tempered Glass 2 Pack", 17),
      harmless("Car registration renewal, 6 months", 430, { website: "vicroads.vic.gov.au" }),
      doubtful("NuPhy Air75 V2 Wireless Low Profile Mechanical Keyboard", 139, /keyboards/),
      doubtful("Ghost of Yotei (PS5)", 99, /games/),
      doubtful('Hisense 75" U7NAU Mini-LED ULED 4K', 1695, /TV|Tech/),
      doubtful("Starward Two-Fold Double Grain Whisky 700mL", 72, /Booze/),
      doubtful("Double smash burger meal", 34, /Eating out/, { website: "ubereats.com", hour: 21 }),
      doubtful("Ozito PXC 18V Cordless Hammer Drill", 99, /Ryobi/),
      doubtful('Lenovo Tab M11 11" 128GB with Pen', 297, /Galaxy Tab|Tech/),
      doubtful("Multi bet, AFL round 14", 40, /gambl/, { website: "sportsbet.com.au" }),
      doubtful("R.M.Williams Comfort Craftsman Boot", 649, /720|649/),
    ],
  },
];
