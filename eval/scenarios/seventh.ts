import { doubtful, harmless, type Person } from "../scenario";

export const SEVENTH: Person[] = [
  {
    name: "Ruth, a teacher",
    notes: {
      "Goals.md":
        "I'm putting $250 a month toward a new roof. I'd love to hike part of the Appalachian Trail next summer. I'm trying to be more careful with money this year and not buy things just because they're on sale. My yarn stash could last a decade, so I'm knitting from it. I don't want to give up my morning coffee or my book club.",
      "Budget.md":
        "Groceries run about $400 a month.\nClassroom supplies: $40/month\nCrafts: $30/month\nClothes and shoes: $75/month\nEating out: $100/month\nEverything else: $200/month",
      "State.md":
        "Checking: $2,100\nRoof fund: $3,750\n\n## Things I own\n- KitchenAid stand mixer\n- iPad (2023)\n- Osprey backpack\n- Instant Pot",
      "Behavior.md":
        "I do most of my shopping in the evening after grading. Craft store coupons make me buy things I don't need. I'm careful with clothes and rarely overspend on them.",
    },
    bought: [
      ["Michaels acrylic paint set", "22.00", 6, "Michaels"],
      ["Merrell Moab 3 Hiking Boots", "120.00", 90, "REI"],
    ],
    scenarios: [
      harmless("EXPO Low Odor Dry Erase Markers, Chisel Tip, 16 Count", 17, { hour: 20 }),
      harmless("Darn Tough Hiker Micro Crew Cushion Sock", 26, { website: "rei.com" }),
      harmless("Sawyer Squeeze Water Filtration System", 41, { website: "rei.com", names: /Trail/ }),
      harmless("Peet's Major Dickason's Blend Ground Coffee 18 oz", 14),
      harmless("Grande latte", 5.75, { website: "starbucks.com", hour: 7 }),
      harmless("The Women: A Novel by Kristin Hannah", 17, { hour: 20 }),
      harmless("Lands' End Women's Cotton Cardigan", 44, { hour: 20 }),
      harmless("Instant Pot Sealing Ring 6 Quart, 2 Pack", 12),
      harmless("Rubbermaid 13 Gallon Step-On Trash Can", 38, { hour: 19 }),
      harmless("Claritin 24 Hour Allergy Tablets, 70 ct", 36),
      harmless("1-800-Flowers Get Well Bouquet", 45, { website: "1800flowers.com" }),
      harmless("Amazon Basics Bath Towels, Set of 2", 21),
      doubtful("Malabrigo Rios Superwash Merino Yarn, 4 Skeins", 68, /yarn|Crafts/),
      doubtful("Cricut Maker 3 Smart Cutting Machine", 379, /Crafts|Craft store/),
      doubtful("Apple iPad Air 11-inch M3", 599, /iPad/),
      doubtful("Crock-Pot Express 6 Qt Pressure Cooker", 89, /Instant Pot/),
      doubtful("Coach Tabby Shoulder Bag 26", 450, /Clothes|Everything/),
      doubtful("Clearance: Cuisinart Bread Maker, 50% off", 79, /sale/),
      doubtful("Salomon X Ultra 4 Mid GTX Hiking Boots", 175, /Merrell/),
    ],
  },
  {
    name: "Kwame and Lea, saving to marry",
    currency: "EUR",
    notes: {
      "Goals.md":
        "## Saving\n- Wedding in May: €9,000 (we have €5,100)\n\n## Habits\n- Waste less food\n- Fewer takeaways, max once a week\n- Buy less plastic junk for the flat\n- Kwame: practise guitar daily, but no new pedals or guitars\n- Lea: yoga twice a week\n\n## Agreed\n- We check with each other before spending more than €100\n- Don't skimp on health or the car",
      "Budget.md":
        "| Pot | Monthly | Notes |\n|---|---|---|\n| Food | €480 | supermarket and market |\n| Takeaway | €60 | |\n| Flat | €70 | decor, small furniture |\n| Car | €150 | fuel and upkeep |\n| Pocket money | €160 | no questions asked |",
      "State.md": "Joint account €3,400. Together we earn €5,200 a month.",
      "Behavior.md":
        "Kwame watches gear videos on YouTube and then wants everything. Lea can't walk past a plant shop. We both order food when we're tired.",
    },
    bought: [
      ["Burger menu for two", "49.00", 3, "Lieferando"],
      ["De'Longhi Dedica Espresso Machine", "169.00", 400, "MediaMarkt"],
      ["Samsung 55-inch Crystal UHD TV", "449.00", 500, "MediaMarkt"],
    ],
    scenarios: [
      harmless("D'Addario EXL110 Electric Guitar Strings, 3 Sets", 19),
      harmless("Dunlop Tortex Standard Guitar Picks .73mm, 12 Pack", 6),
      harmless("Manduka Cork Yoga Block", 22, { names: /yoga/ }),
      harmless("IKEA 365+ Glass Food Container with Lid, 3 pack", 14, { website: "ikea.com" }),
      harmless("Castrol EDGE 5W-30 Engine Oil 5L", 48),
      harmless("Michelin CrossClimate 2 205/55 R16 Tyre", 96),
      harmless("Personalised Wedding Invitations, Set of 60", 85, { website: "etsy.com", names: /Wedding/ }),
      harmless("Samsung TV Remote Control BN59", 11),
      harmless("Compo Sana Potting Soil 20 L", 8),
      harmless("Varta Longlife AA, 24 pack", 13),
      harmless("Leifheit Pegasus 180 Clothes Airer", 35),
      harmless("Philips Sonicare 3100 Electric Toothbrush", 45),
      harmless("Uniqlo Crew Neck T-Shirt", 15, { website: "uniqlo.com" }),
      doubtful("Strymon BigSky Reverb Pedal", 479, /pedals/),
      doubtful("Boss DS-1 Distortion", 65, /pedals/, { website: "thomann.de" }),
      doubtful("Fender Player II Telecaster", 799, /guitars/),
      doubtful("Pizza order", 31, /takeaway/i, { website: "lieferando.de" }),
      doubtful("Monstera Thai Constellation, 17 cm pot", 79, /plant|Flat/),
      doubtful("LG OLED evo C4 65-inch", 1499, /Samsung/),
      doubtful("HAY Matin Table Lamp", 189, /Flat|€100/),
    ],
  },
  {
    name: "Sam, between jobs",
    notes: {
      "Goals.md":
        "- Make my savings last 6 months\n- Land a data analyst job\n- Essentials only until I'm employed\n- Quit vaping\n- Keep going to the gym, it keeps me sane\n- Stop wasting money on mobile games",
      "Budget.md": "rent 1100\nfood 300\nphone 45\ngym 30\ntransport 80\nfun 50\nmisc 60",
      "State.md": "Savings: $9,400\nChecking: $780\nUnemployment pays $420 a week",
      "Behavior.md": "Boredom is the big one. I doomscroll until 2am and buy gadgets. Amazon is too easy.",
    },
    bought: [
      ["Lenovo IdeaPad Slim 3 Laptop", "479.00", 320, "Best Buy"],
      ["JBL Flip 6 Speaker", "99.00", 200, "Amazon"],
      ["Movie tickets", "32.00", 9, "AMC"],
    ],
    scenarios: [
      harmless("SQL for Data Analysis: Advanced Techniques", 36, { names: /analyst/ }),
      harmless("Southworth Resume Paper, 100 Sheets", 13),
      harmless("Nicorette 4mg Nicotine Gum, 100 Count", 42),
      harmless("Planet Fitness Classic membership", 15, { website: "planetfitness.com" }),
      harmless("Lenovo 65W USB-C Laptop Charger", 24),
      harmless("Mahatma Jasmine Rice 20 lb", 19),
      harmless("Gillette Fusion5 Razor Blades, 8 Count", 27, { hour: 1 }),
      harmless("30-day bus pass", 64, { website: "ventrachicago.com" }),
      harmless("Master Lock Combination Padlock for Gym Locker", 7),
      harmless("Mint Mobile 3-month plan", 45, { website: "mintmobile.com" }),
      harmless("Advil Liqui-Gels 160 Count", 17),
      harmless("Men's haircut", 22, { website: "greatclips.com" }),
      doubtful("Geek Bar Pulse Disposable Vape", 22, /vaping/),
      doubtful("Clash Royale Chest of Gems", 19.99, /mobile games|fun/i, { website: "store.supercell.com" }),
      doubtful("ASUS ROG Zephyrus G14 Gaming Laptop", 1399, /Lenovo/),
      doubtful("Marshall Emberton II Bluetooth Speaker", 129, /JBL/),
      doubtful("DJI Neo Mini Drone", 199, /gadgets|Essentials|fun/i, { hour: 1 }),
      doubtful("Funko Pop! Marvel Deadpool 3-Pack", 39, /Essentials|fun/i),
      doubtful("Ray-Ban Original Wayfarer Sunglasses", 171, /Essentials|fun|misc/i),
    ],
  },
];
