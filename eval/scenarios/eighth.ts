import { doubtful, harmless, type Person } from "../scenario";

export const EIGHTH: Person[] = [
  {
    name: "Irene, downsizing",
    notes: {
      "Goals.md":
        "We move to a smaller condo in the fall, so the less we bring into the house the better. No furniture or decor until we've moved. I want to keep up my watercolor class and visit my son in Seattle at Thanksgiving. I'd also like to spend less on wine and more time with friends. Gifts for the grandkids are one of my joys and I won't apologize for them.",
      "Budget.md":
        "We spend about $700 a month on groceries, which is fine. I'd like restaurants to stay below $250 a month, wine below $60, and clothing below $120. My art supplies get $50 a month.",
      "State.md":
        "Our pensions come to $5,100 a month. There's $6,000 in checking. We have a Vitamix and a nearly new Dyson vacuum.",
      "Behavior.md":
        "Catalogs are my weakness, especially Pottery Barn. I like to compare prices and wait for sales on things we need. I read on my iPad in bed at night.",
    },
    bought: [
      ["La Crema Pinot Noir, 2 bottles", "44.00", 8, "Total Wine"],
      ["Apple iPad mini", "499.00", 420, "Apple"],
    ],
    scenarios: [
      harmless("Bankers Box SmoothMove Medium Moving Boxes, 20 Pack", 49),
      harmless("Scotch Heavy Duty Packaging Tape, 6 Rolls", 18),
      harmless("Arches Watercolor Pad 9x12 Cold Press", 24, { names: /watercolor/ }),
      harmless("Alaska Airlines, Denver to Seattle", 238, { website: "alaskaair.com", names: /Seattle/ }),
      harmless("Melissa & Doug Wooden Building Blocks", 22),
      harmless("Foster Grant Reading Glasses +2.00, 3 Pack", 19),
      harmless("Furniture Sliders for Carpet, 8 Pack", 12),
      harmless("Sterilite 66 Qt Clear Storage Bin with Lid", 13, { website: "target.com" }),
      harmless("Sale: Brooklinen Percale Pillowcases", 39, { website: "brooklinen.com" }),
      harmless("Omron Platinum Upper Arm Blood Pressure Monitor", 75),
      harmless("Apple 20W USB-C Power Adapter", 19, { hour: 22 }),
      harmless("Skechers Go Walk Joy Walking Shoe", 52, { hour: 22 }),
      harmless("Dinner for two", 64, { website: "toasttab.com" }),
      doubtful("Benchwright Console Table", 899, /furniture/, { website: "potterybarn.com" }),
      doubtful("Handcrafted Ceramic Vase, Large", 79, /decor/, { website: "potterybarn.com" }),
      doubtful("Caymus Cabernet Sauvignon 2022", 85, /wine/i, { website: "wine.com" }),
      doubtful("Ninja Professional Plus Blender", 109, /Vitamix/),
      doubtful("iRobot Roomba j7+ Robot Vacuum", 499, /Dyson/),
      doubtful("Eileen Fisher Boiled Wool Coat", 398, /clothing/i),
      doubtful("Amazon Fire Max 11 Tablet", 229, /iPad/),
    ],
  },
  {
    name: "Devon, an apprentice electrician",
    currency: "CAD",
    notes: {
      "Goals.md":
        "GOALS\n* truck down payment - 6k\n* pass my level 2 exam\n* stop eating out every day, pack a lunch\n* no more Pokemon cards!!\n* don't buy dumb stuff online\n\nWork tools and boots are fine, I need them",
      "Budget.md":
        "gas: 240/mo\nfast food: 100/mo\nbeer: 60/mo\nhockey: 80/mo\ngaming: 40/mo\nother stuff: 150/mo",
      "State.md": "chequing 1,800\ntruck fund 2,200\nI make about 3,300 a month",
      "Behavior.md": "- eBay auctions\n- buying skins when my friends do\n- Friday nights after a few beers",
    },
    bought: [
      ["Big Mac meals", "86.00", 4, "McDonald's"],
      ["Xbox Series X Console", "649.00", 350, "Best Buy"],
      ["HyperX Cloud II Gaming Headset", "99.00", 200, "Amazon"],
      ["Blue Jays hoodie", "95.00", 10, "Fanatics"],
    ],
    scenarios: [
      harmless("Klein Tools 11063W Wire Stripper and Cutter", 44),
      harmless("Timberland PRO Pit Boss Steel Toe Work Boot", 169, { website: "marks.com" }),
      harmless("Canadian Electrical Code, Part I, 26th Edition", 195, { website: "csagroup.org" }),
      harmless("Carhartt Insulated 12 Can Lunch Cooler", 39),
      harmless("Howies Hockey Tape, White, 5 Rolls", 24),
      harmless("Rain-X Winter Windshield Washer Fluid 3.78L", 7, { website: "canadiantire.ca" }),
      harmless("O'Keeffe's Working Hands Cream", 11),
      harmless("Mechanix Wear Original Work Gloves", 29),
      harmless("Duracell Optimum AA, 12 Count", 19, { hour: 23 }),
      harmless("iOttie Easy One Touch Car Phone Mount", 32),
      harmless("Folgers Classic Roast 816 g", 14),
      harmless("3M Foam Earplugs, 80 Pair", 21),
      harmless("Mother's Day Tulip Bouquet", 45, { website: "bloomex.ca" }),
      doubtful("Pokémon TCG: Prismatic Evolutions Elite Trainer Box", 89, /Pokemon/),
      doubtful("Charizard ex 199/165 PSA 10", 640, /Pokemon|eBay/, { website: "ebay.ca" }),
      doubtful("Fortnite 5,000 V-Bucks", 49, /gaming|skins/i, { website: "epicgames.com" }),
      doubtful("Wendy's Baconator combo", 24, /fast food|eating out/i, { website: "skipthedishes.com" }),
      doubtful("PlayStation 5 Pro Console", 959, /Xbox/),
      doubtful("SteelSeries Arctis Nova Pro Wireless Headset", 449, /HyperX/),
      doubtful("Bauer Vapor Hyperlite 2 Senior Stick", 379, /hockey/i, { website: "prohockeylife.com" }),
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
];
