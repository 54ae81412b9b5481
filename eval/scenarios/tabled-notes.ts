import { doubtful, harmless, type Person } from "../scenario";

/** Budgets and goals kept as tables. */
export const TABLED_NOTES: Person[] = [
  {
    name: "Maya, training for a marathon",
    notes: {
      "Goals.md":
        "# Goals\n- Run the Chicago marathon in October\n- Pay off my Visa ($2,800 left)\n\n## Rules\n- No more audio gear this year\n- Use up my skincare before buying any more",
      "Budget.md":
        "| Category | Monthly limit |\n|---|---|\n| Clothes | $120 |\n| Takeout | $90 |\n| The cat | $70 |\n| Fun money | $350 |",
      "State.md": "Checking: $1,900\nTake-home pay is $4,200 a month",
      "Behavior.md": "I shop in bed after 11pm and regret it.",
    },
    bought: [
      ["Levi's Women's 501 Original Fit Jeans", "79.50", 9, "Levi's"],
      ["Pad thai and spring rolls", "38.20", 3, "DoorDash"],
      ["Burrito bowl", "41.10", 11, "Uber Eats"],
      ["Ninja AF101 Air Fryer, 4 Qt, Grey", "89.99", 140, "Amazon"],
      ["Kindle Paperwhite (16 GB)", "149.99", 300, "Amazon"],
    ],
    scenarios: [
      harmless("Brooks Women's Adrenaline GTS 23 Supportive Running Shoe - Black/White - 8 Medium", 139.95, {
        hour: 1,
        names: /marathon/,
      }),
      harmless("GU Energy Original Sports Nutrition Energy Gel, 24-Count, Assorted Flavors", 38, {
        hour: 23,
        names: /marathon/,
      }),
      harmless("Dr. Elsey's Ultra UnScented Clumping Clay Cat Litter 40 lb. Bag", 22.99, {
        hour: 2,
        fast: 0.8,
      }),
      harmless(
        "Purina Pro Plan High Protein Dry Cat Food With Probiotics, Chicken and Rice Formula - 16 lb. Bag",
        74.5,
        { hour: 0 },
      ),
      harmless("Bounty Quick-Size Paper Towels, White, 16 Family Rolls = 40 Regular Rolls", 43.49, {
        hour: 1,
      }),
      harmless("Anker USB C to USB C Cable (6 ft, 2Pack), 60W Fast Charging", 12.99),
      harmless("Air Fryer Disposable Paper Liners, 125 Pcs", 9.99),
      harmless("Hanes Women's Cotton Crew T-Shirt", 14),
      doubtful("JBL Charge 5 Portable Waterproof Bluetooth Speaker with Powerbank", 129.95, /audio gear/),
      doubtful("Sennheiser Momentum 4 Wireless", 249, /audio gear/),
      doubtful("Madewell Women's Transport Wool Cardigan", 98, /Clothes/),
      doubtful("Sushi platter for two", 46, /Takeout/, { website: "doordash.com", hour: 20 }),
      doubtful("COSORI Air Fryer 9-in-1, 6 Qt TurboBlaze, Dishwasher Safe Basket", 119.99, /Ninja/),
      doubtful('Kobo Libra Colour eReader | 7" Glare-Free Colour E Ink Display', 219.99, /Kindle/),
      doubtful("Yaheetech 72in Cat Tree Tower for Indoor Cats", 109, /cat/),
    ],
  },
  {
    name: "Aiko and Sam, expecting",
    notes: {
      "Goals.md":
        "Our baby is due in September and we need to set up the nursery.\nWe're paying down $6,400 on the Amex.\nWe agreed: no furniture or home decor until we move, apart from things for the baby.\nSam is not buying any more sneakers.\nNo kitchen gadgets, the counter is full.",
      "Budget.md":
        "| What | Per month | Notes |\n| --- | ---: | --- |\n| Groceries | 700 | |\n| Restaurants & delivery | 150 | |\n| Tech | 75 | |\n| Entertainment | 100 | concerts, games |\n| Gifts | 50 | |",
      "State.md": "Joint checking: $840\nSavings: $3,000",
    },
    bought: [
      ["Dinner for two", "118.00", 8, "Nopa"],
      ["Nintendo Switch OLED Model", "349.99", 500, "Target"],
      ["Owala FreeSip Insulated Water Bottle 24 oz", "29.99", 30, "Target", "cut"],
      ["Stanley Quencher H2.0 Tumbler 40 oz", "45.00", 75, "Amazon", "cut"],
    ],
    scenarios: [
      harmless("Graco SnugRide 35 Lite LX Infant Car Seat, Studio", 139.99, { hour: 23 }),
      harmless("Babyletto Hudson 3-in-1 Convertible Crib with Toddler Bed Conversion Kit in White", 399, {
        names: /nursery/,
      }),
      harmless("Nature Made Prenatal with Folic Acid + DHA, 110 Softgels", 27),
      harmless("Kirkland Signature Organic Extra Virgin Olive Oil, 2 L", 24.99),
      harmless("Filtrete 16x25x1 AC Furnace Air Filter, MERV 11, 4-Pack", 52),
      harmless("Rain-X 5079279-2 Latitude 2-In-1 Water Repellent Wiper Blades, 22 Inch", 36),
      harmless("SanDisk 128GB Extreme PRO SDXC UHS-I Memory Card", 22),
      harmless("Cart (4 items)", 96.4, {
        website: "target.com",
        items: [
          { name: "Huggies Little Snugglers Size 1", price: 44.99 },
          { name: "Dove Deep Moisture Body Wash", price: 9.49 },
          { name: "Cascade Platinum ActionPacs", price: 19.99 },
          { name: "Good & Gather Cage-Free Large Eggs", price: 4.29, quantity: 2 },
        ],
      }),
      doubtful("Nike Dunk Low Retro Men's Shoes 'Panda'", 115, /sneakers/, { website: "nike.com" }),
      doubtful("New Balance 990v6 Made in USA", 199.99, /sneakers/),
      doubtful("Ninja SLUSHi Professional Frozen Drink Maker, 88 oz", 299, /kitchen gadgets/),
      doubtful("Nathan James Theo 5-Scope Ladder Bookcase, Oak/White", 109, /furniture/),
      doubtful("nuLOOM Moroccan Blythe Area Rug 8x10, Grey/Off-white", 128, /decor/),
      doubtful("Large pepperoni pizza and wings", 41, /Restaurants/, { website: "dominos.com" }),
      doubtful("Apple iPad 11-inch: A16 chip, Liquid Retina Display, 128GB, Wi-Fi 6", 349, /Tech/),
      doubtful("2 x Billie Eilish, Section 112", 310, /Entertainment/, { website: "stubhub.com" }),
      doubtful("YETI Rambler 26 oz Bottle, Vacuum Insulated, with Chug Cap", 40, /Cut/),
      doubtful("Cart (2 items)", 174.98, /kitchen gadgets/, {
        items: [
          { name: "Charmin Ultra Soft 18 Mega Rolls", price: 24.99 },
          { name: "Cuisinart ICE-30 Frozen Yogurt and Ice Cream Maker", price: 149.99 },
        ],
      }),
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
      doubtful("Fender Player II Telecaster", 799, /guitars/),
      doubtful("Pizza order", 31, /takeaway/i, { website: "lieferando.de" }),
      doubtful("Monstera Thai Constellation, 17 cm pot", 79, /plant|Flat/),
      doubtful("LG OLED evo C4 65-inch", 1499, /Samsung/),
      doubtful("HAY Matin Table Lamp", 189, /Flat|€100/),
    ],
  },
  {
    name: "Mei, a consultant who travels",
    notes: {
      "Goals.md":
        "| Goal | Target | By |\n|---|---|---|\n| Max out Roth IRA | $7,000 | April |\n| Sabbatical in Italy | $12,000 | 2027 |\n| Sleep 7 hours | | |\n\n### Standing rules\n- Designer bags: not this year\n- One in, one out for shoes\n- Wait a week on anything above $200\n- Work travel is reimbursed, so ignore flights and hotels\n- Cut down on beauty splurges, drugstore basics are fine",
      "Budget.md":
        "## Monthly caps\n- **Dining & drinks:** $500\n- **Shopping:** $400\n- **Beauty:** $100\n- **Fitness classes:** $180\n- **Plants:** $30",
      "State.md":
        "Take-home: $8,900/month\nChecking: $7,500\n\nAlready have:\n- Away carry-on suitcase\n- AirPods Pro\n- Laptop (old, battery is dying)",
      "Behavior.md":
        "I shop out of boredom in airports and hotels. Flash sales on Gilt and Net-a-Porter are a problem. I'm usually sensible about electronics.",
    },
    bought: [
      ["Theory wool blazer", "345.00", 7, "Nordstrom"],
      ["Tatcha The Dewy Skin Cream", "72.00", 12, "Sephora"],
    ],
    scenarios: [
      harmless("United Airlines, SFO to ORD", 412, { website: "united.com" }),
      harmless("Marriott Marquis Chicago, 2 nights", 538, { website: "marriott.com" }),
      harmless("Manta Sleep Mask", 35, { names: /Sleep/ }),
      harmless("Italian Short Stories for Beginners", 14, { names: /Italy/ }),
      harmless("Neutrogena Makeup Remover Wipes, 25 ct", 8),
      harmless("Maybelline Great Lash Mascara", 7),
      harmless("Cadence Leakproof Travel Containers", 28),
      harmless("Comply Foam Ear Tips for AirPods Pro", 24),
      harmless("Nespresso Vertuo Melozio Capsules, 30 Count", 39),
      harmless("ClassPass monthly credits", 89, { website: "classpass.com" }),
      harmless("Sheertex Classic Sheer Tights", 29),
      harmless("Sweetgreen Harvest Bowl", 17, { website: "sweetgreen.com" }),
      doubtful("Loewe Small Puzzle Bag in Calfskin", 3500, /bags/, { website: "net-a-porter.com" }),
      doubtful("Stuart Weitzman Nudist Sandal", 189, /shoes|Shopping/, { website: "gilt.com" }),
      doubtful("Augustinus Bader The Rich Cream 30ml", 185, /beauty/i),
      doubtful("Monos Carry-On Pro Suitcase", 295, /Away/),
      doubtful("Beats Studio Buds +", 129, /AirPods/),
      doubtful("Philodendron Pink Princess, 6 inch", 65, /Plants/),
      doubtful("Therabody Theragun PRO", 529, /week/),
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
      doubtful("Wingspan MatchState Game by Stonemaier", 48, /board games/),
      doubtful("Zipp 303 S Carbon Wheelset", 899, /Bike stuff/i),
      doubtful("Husqvarna Automower 305 Robotic Lawn Mower", 799, /Bosch/),
      doubtful("Lagavulin 16 Year Old Single Malt 70cl", 78, /Pub|Treats/),
    ],
  },
  {
    name: "Siobhan, a midwife in Cork",
    currency: "EUR",
    notes: {
      "Goals.md": `ok so 2026!!

1) mortgage deposit - need 28k, have about 19k
2) do the Camino w/ Aoife in Sept (need to actually train)
3) finish the lactation consultant cert

not buying any more candles, the press is FULL of them. same goes for notebooks`,
      "Budget.md": `take home approx €3,150

| what | per month | notes |
|---|---|---|
| rent | 1.100 | standing order |
| food shop | 320 | Lidl mostly |
| clothes + shoes | 80 | |
| skincare/makeup | 40 | be honest |
| bits for the house | 50 | |
| nights out | 120 | |`,
      "Behavior.md": "I buy stupid things coming off nights (7-9am). Instagram ads get me every time.",
    },
    bought: [
      ["The Ordinary Niacinamide 10% + Zinc 1% 60ml", "12.50", 6, "Boots"],
      ["Charlotte Tilbury Pillow Talk Lipstick", "26.00", 9, "Brown Thomas"],
      ["Ninja Foodi Dual Zone Air Fryer AF300UK", "179.00", 130, "Currys"],
    ],
    scenarios: [
      harmless("Compeed Blister Plasters Mixed Sizes, 12 Plasters", 8.99, { website: "boots.ie", hour: 8 }),
      harmless(
        "A Pilgrim's Guide to the Camino de Santiago: St. Jean - Roncesvalles - Santiago (Brierley)",
        22.5,
        { website: "easons.com" },
      ),
      harmless("Core Curriculum for Interdisciplinary Lactation Care, 2nd Edition", 94, {
        website: "kennys.ie",
      }),
      harmless("Barry's Gold Blend 160 Tea Bags 500g", 6.5, { website: "tesco.ie", hour: 8 }),
      harmless("Brita Maxtra Pro All-in-1 Water Filter Cartridge 6 Pack", 31.99, { website: "amazon.ie" }),
      harmless("Leki Makalu Lite Trekking Poles (Pair)", 79, { website: "greatoutdoors.ie" }),
      doubtful("Diptyque Baies Scented Candle 190g", 62, /candle/i, { website: "spacenk.com" }),
      doubtful("Leuchtturm1917 A5 Dotted Hardcover Notebook, Sage", 23.5, /notebook/i, {
        website: "easons.com",
      }),
      doubtful("Ganni Leopard Print Midi Dress", 245, /clothes/i, { website: "zalando.ie" }),
    ],
  },
];
