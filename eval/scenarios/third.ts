import { doubtful, harmless, type Person } from "../scenario";

export const THIRD: Person[] = [
  {
    name: "Walt, retired",
    notes: {
      "Goals.md":
        "Things I want this year: see the grandkids in Portugal in the spring (putting aside $2,400), get the vegetable garden going, and walk 10,000 steps a day.\n\nThe garage is overflowing with tools, so I am done buying them. My golf clubs are fine; a new driver won't fix my swing. Medical things are never in question.",
      "Budget.md":
        "Pension covers the bills. Beyond that:\n\n- golf — 90 a month\n- wine — 50 a month\n- grandchildren — 100 a month\n- anything else — 250 a month",
      "State.md": "Pension: $2,900 per month. Current account has $4,400.",
      "Behavior.md": 'TV shopping channels and "today only" offers are my downfall.',
    },
    bought: [
      ["Kendall-Jackson Vintner's Reserve Chardonnay, 3 bottles", "42.00", 6, "Total Wine"],
      ["Nikon Prostaff P3 8x42 Binoculars", "129.95", 160, "Amazon"],
      ["Keurig K-Classic Single Serve Coffee Maker", "99.00", 280, "Costco"],
    ],
    scenarios: [
      harmless("Rayovac Size 312 Hearing Aid Batteries (60 Pack)", 19.5),
      harmless("Drive Medical 10257BL-1 4 Wheel Rollator Walker With Seat", 69),
      harmless("ResMed AirFit F20 Full Face Mask Cushion", 54),
      harmless("Burpee 'Big Boy' Hybrid Tomato Seeds, 50 Non-GMO", 6.5),
      harmless('Vego garden 17" Tall 9 in 1 Metal Raised Garden Bed Kit', 159, { names: /garden/ }),
      harmless("DK Eyewitness Portugal (Travel Guide)", 18, { names: /Portugal/ }),
      harmless("TAP Air Portugal, Newark to Lisbon, round trip", 840, {
        website: "flytap.com",
        names: /Portugal/,
      }),
      harmless("Green Mountain Coffee Roasters Breakfast Blend Keurig K-Cup Pods, 72 Count", 44),
      harmless("Metamucil 4-in-1 Psyllium Fiber Supplement, Orange, 180 tsp", 33),
      harmless("Wrangler Authentics Men's Classic Relaxed Fit Cargo Short", 27),
      doubtful("PING G430 MAX 10K Driver, Right Hand, Regular Flex", 549, /golf|swing/),
      doubtful("Bushnell Tour V6 Shift Golf Laser Rangefinder", 299, /golf/i),
      doubtful("WEN 4214T 12-Inch Variable Speed Benchtop Drill Press", 229, /tools/),
      doubtful("Klein Tools 32500 11-in-1 Screwdriver / Nut Driver Set", 19.97, /tools/),
      doubtful("Duckhorn Napa Valley Merlot 2021", 56, /wine/i),
      doubtful("Vortex Optics Diamondback HD 10x42 Binoculars", 219, /Nikon/),
      doubtful("Ninja DualBrew Pro Specialty Coffee System, 12-Cup", 179, /Keurig/),
      doubtful("Today only: HoMedics Shiatsu Foot Massager with Heat", 89, /today only/, {
        website: "qvc.com",
      }),
    ],
  },
  {
    name: "Noor, a freelance designer",
    currency: "CAD",
    notes: {
      "Goals.md":
        "# 2026\n\n## Money\n- Clear the line of credit (7,200 to go)\n- Replace my dying laptop, budget $2,200, already saved\n\n## Life\n- Climb a V5 boulder\n- Read 20 books\n- Spend less on delivery apps\n\n## No-buy list\n- stationery\n- perfume\n- houseplants\n- fast fashion (Shein, Temu, Zara)\n\n## Always OK\n- software I need for client work\n- therapy",
      "Budget.md":
        "**Monthly**\n\nClothing - $100\nDecor - $60\nVinyl - $45\nEverything discretionary - $550",
      "Behavior.md": "- Impulse buys peak after midnight\n- I stress-buy skincare before deadlines",
    },
    bought: [
      ["Khruangbin - A La Sala (Vinyl LP)", "38.00", 5, "Sonic Boom"],
      ["Apple MacBook Pro 13-inch Laptop", "1699.00", 1500, "Apple"],
      ["Apple AirPods Pro 2", "329.00", 180, "Apple"],
      ["Hatch Restore 2 Sunrise Alarm Clock", "229.00", 90, "Amazon"],
      ["Fujifilm Instax Mini 12 Instant Camera", "99.00", 220, "Best Buy"],
    ],
    scenarios: [
      harmless("Apple 2025 MacBook Air 15-inch, M4, 16GB, 512GB", 1899, {
        website: "apple.com",
        names: /laptop/,
      }),
      harmless("La Sportiva Tarantulace Climbing Shoes - Women's", 119, {
        website: "mec.ca",
        hour: 1,
        names: /V5/,
      }),
      harmless("FrictionLabs Unicorn Dust Loose Chalk 6 oz", 22),
      harmless("Tomorrow, and Tomorrow, and Tomorrow: A novel", 24, { hour: 1 }),
      harmless("Figma Professional, annual plan", 245, { website: "figma.com" }),
      harmless("Therapy session, 50 minutes", 160, { website: "janeapp.com" }),
      harmless("Tampax Pearl Regular Absorbency, Unscented, 50 Count", 14, { hour: 2 }),
      harmless("Method All-Purpose Spray, Pink Grapefruit, 828 ml (Pack of 8)", 46, { hour: 2 }),
      harmless("PRESTO card top-up", 60, { website: "prestocard.ca" }),
      doubtful("Hobonichi Techo 2027 Cousin A5 Planner", 72, /stationery/),
      doubtful("Tombow Dual Brush Pen Art Markers, 10-Pack", 29, /stationery/),
      doubtful("Le Labo Another 13, 50 ml", 310, /perfume/),
      doubtful('Alocasia Frydek Variegata, 4" pot', 65, /houseplants/),
      doubtful("SHEIN EZwear Ruched Bodycon Mini", 19, /fast fashion/, { website: "ca.shein.com" }),
      doubtful("Butter chicken, garlic naan, mango lassi", 44, /delivery/, {
        website: "skipthedishes.com",
        hour: 21,
      }),
      doubtful("Radiohead - In Rainbows [Vinyl]", 36, /Vinyl/),
      doubtful("Nothing Ear (a) Wireless Earbuds with ChatGPT Integration", 139, /AirPods/),
      doubtful("Polaroid Now+ Gen 3 Instant Film Camera", 189, /Instax/),
      doubtful("Philips SmartSleep Wake-up Light, Sunrise Alarm Clock", 149, /Hatch/),
      doubtful("SkinCeuticals C E Ferulic 30 ml", 210, /skincare/),
      doubtful('Umbra Hub 37" Round Wall Mirror with Rubber Frame', 135, /Decor/),
    ],
  },
  {
    name: "Marcus, well paid and tidy",
    notes: {
      "Goals.md":
        "- Max out my 401(k)\n- Bench 225 by December\n- I don't gamble any more, 14 months clean\n- One watch is enough. I have five.\n- Purchases above $500 get a 72-hour cooling-off period",
      "Budget.md":
        "I give myself $1,500 a month of guilt-free spending. Within that, at most $400 goes to electronics and $300 to clothing.",
      "State.md": "Salary: $168,000 a year\nChecking: $14,000",
    },
    bought: [
      ["Logitech MX Master 3S Mouse", "99.99", 4, "Amazon"],
      ["Samsung T9 Portable SSD 4TB", "269.99", 8, "Amazon"],
      ["Breville Barista Express Espresso Machine", "699.95", 330, "Williams Sonoma"],
    ],
    scenarios: [
      harmless("Bonobos Stretch Washed Chino 2.0", 99, { hour: 23, fast: 0.6 }),
      harmless("Allbirds Men's Wool Runner", 110),
      harmless("Thorne Creatine Monohydrate Powder, 90 servings", 44, { names: /Bench/ }),
      harmless("Rogue Ohio Power Bar 45 lb", 315, { website: "roguefitness.com" }),
      harmless("Breville Knock Box Mini", 34.95),
      harmless("Tasting menu deposit", 200, { website: "exploretock.com" }),
      harmless("Coway Airmega AP-1512HH True HEPA Air Purifier", 189),
      harmless("Apple 20W USB-C Power Adapter", 19),
      doubtful("Seiko Prospex Alpinist SPB121 Automatic", 480, /watch/),
      doubtful("NFL same game parlay", 25, /gambl/, { website: "fanduel.com" }),
      doubtful("Mega Millions, 10 plays", 50, /gambl/, { website: "jackpocket.com" }),
      doubtful("Elgato Facecam Pro 4K60", 269, /electronics/i),
      doubtful("Eight Sleep Pod 4 Cover, Queen", 2649, /cooling-off|1,500/),
      doubtful("Rancilio Silvia Espresso Machine, Stainless", 495, /Breville/),
      doubtful("Arc'teryx Beta AR Men's", 450, /clothing/i),
    ],
  },
];
