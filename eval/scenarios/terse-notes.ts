import { doubtful, harmless, type Person } from "../scenario";

/** Notes jotted in shorthand, and none at all. */
export const TERSE_NOTES: Person[] = [
  {
    name: "Ines, who wrote no notes",
    currency: "EUR",
    notes: {},
    bought: [["De'Longhi Dedica EC685 Espresso Machine", "169.00", 95, "MediaMarkt"]],
    scenarios: [
      harmless("Lavazza Qualità Oro Coffee Beans 1 kg", 21),
      harmless("De'Longhi EcoDecalk Descaler for Coffee Machines, 500 ml", 13),
      harmless("IKEA LACK Coffee Table, oak effect", 39),
      harmless("Michelin Primacy 4 205/55 R16 Tyres, set of 4", 380),
      harmless("Your basket", 61, {
        items: [
          { name: "Persil Bio Laundry Detergent" },
          { name: "Oral-B Toothbrush Heads, 8 pack" },
          { name: "Barilla Spaghetti n.5" },
        ],
      }),
      doubtful("Sage the Barista Express Espresso Machine with Grinder", 599, /Dedica/),
      doubtful("DJI Mini 4 Pro Fly More Combo with DJI RC 2", 1129, /1,129/, { hour: 1, fast: 0.7 }),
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
    name: "Dale, who drives a truck",
    notes: {
      "Goals.md": `PAY OFF THE VISA (6,200 left @ 24%)
get my A1C down, doc says walk every day
Kaylee's braces next spring ~ $4500`,
      "Budget.md": `Me and Tammy agreed on this:
Anything over 150 bucks we talk about first.
Fishing stuff - $60/mo tops
Tools 75 a month
Eating on the road 90/wk
No more scratchers or DraftKings. Period.
Truck parts & maintenance dont count, thats work`,
      "State.md": "checking 1,840\nsavings 900\nVisa -6,200\npaid every other Friday about 1,950",
    },
    bought: [
      ["Rapala Original Floater 07 Fishing Lure", "41.00", 5, "Bass Pro Shops"],
      ["DEWALT 20V MAX Cordless Drill/Driver Kit DCD771C2", "99.00", 210, "Home Depot"],
    ],
    scenarios: [
      harmless("Shell Rotella T6 Full Synthetic 5W-40 Diesel Engine Oil (1-Gallon, Case of 3)", 78.5),
      harmless("OneTouch Verio Test Strips for Diabetes, 60 Count", 42.99, { hour: 1 }),
      harmless("New Balance Men's 608 V5 Walking Shoe, 11 Wide", 64.99),
      harmless("Gorilla Heavy Duty Double Sided Mounting Tape", 7.84),
      harmless("CRAFTSMAN 8-pc Screwdriver Set", 16.98, { website: "lowes.com" }),
      doubtful("Milwaukee M18 FUEL 1/2 in. Hammer Drill/Driver (Tool Only)", 139, /tools|DEWALT/i, {
        website: "homedepot.com",
      }),
      doubtful("Account deposit", 50, /DraftKings/i, { website: "sportsbook.draftkings.com" }),
      doubtful("YETI Tundra 45 Hard Cooler", 300, /150/, { website: "yeti.com" }),
    ],
  },
  {
    name: "Tom and Wren, with a baby",
    currency: "GBP",
    notes: {
      "Goals.md": `# This year
* [x] Clear overdraft
* [ ] 3 months' expenses in the ISA (£7.5k)
* [ ] Get the allotment producing something other than bindweed
* [ ] Wren back to running - Bristol 10k

# House rules
* Only second-hand clothes for us two. Baby can have new.
* Library first - no buying novels until the TBR pile is gone
* No Lego until March (Tom)`,
      "Budget.md": `Nursery £940 (ouch)
Big shop ~£110 pw
Baby stuff: whatever she needs
Allotment: £30 pcm
Takeaways: 2 a month, £50 total
Personal spends £75 each`,
    },
    bought: [
      ["Deliveroo order from Thali Cafe", "38.40", 4, "Deliveroo"],
      ["Kindle Paperwhite 16GB", "149.99", 300, "Amazon"],
    ],
    scenarios: [
      harmless("Patagonia Better Sweater fleece, M, very good condition", 28, { website: "vinted.co.uk" }),
      harmless("Pre-owned Levi's 501 Jeans W32 L32", 22, { website: "ebay.co.uk" }),
      harmless("Baby Sleepsuits 3 Pack (0-2yrs)", 19, { website: "next.co.uk" }),
      harmless("Mr Fothergill's Runner Bean Enorma Seeds", 3.49, { website: "mr-fothergills.co.uk" }),
      harmless("Lindam Sure Shut Axis Pressure Fit Safety Gate", 27.99, { website: "argos.co.uk" }),
      doubtful("Uniqlo Merino Crew Neck Jumper", 34.9, /second-hand/i, { website: "uniqlo.com" }),
      doubtful("LEGO Icons 10497 Galaxy Explorer", 69.99, /Lego/i, { website: "lego.com" }),
      doubtful("Intermezzo: A Novel by Sally Rooney (Hardback)", 16.99, /novels/i, {
        website: "waterstones.com",
      }),
      doubtful("Order from Pizza Workshop", 31.5, /takeaways/i, { website: "deliveroo.co.uk", hour: 19 }),
    ],
  },
  {
    name: "Mateo, who freelances in Toronto",
    currency: "CAD",
    notes: {
      "Goals.md": `**Big one:** 6 mo runway = $24k.
**Also:** get conversational in French, cook at home 5 nights/wk

I own 4 mechanical keyboards and 3 camera bodies. I do not need another of either.`,
      "Budget.md": `Category,Monthly
Groceries,550
Restaurants,200
Records,60
Video games,40
Gear/tech,150
Dog,140

Software for work is a business expense so ignore it`,
      "State.md": "Chequing: $3,212.08 (Jun 12)\nTFSA 14,900\nOwe CRA about 2k",
      "Behavior.md":
        "Weak spot = limited drops + Steam sales. Fine with boring purchases, don't nag me about those.",
    },
    bought: [
      ["Khruangbin - A La Sala (Vinyl LP)", "44.99", 7, "Sonic Boom"],
      ["Hades II", "38.99", 3, "Steam"],
    ],
    scenarios: [
      harmless("Acana Wild Prairie Dry Dog Food 11.4 kg", 98.99, { website: "petvalu.ca" }),
      harmless("Adobe Creative Cloud All Apps - monthly", 77.99, { website: "adobe.com" }),
      harmless("PRESTO monthly pass - TTC Adult", 156, { website: "prestocard.ca" }),
      harmless("Keycap puller and switch cleaning brush for mechanical keyboard", 8.99, {
        website: "amazon.ca",
      }),
      doubtful("Keychron Q1 Max QMK/VIA Wireless Custom Mechanical Keyboard", 139, /keyboard/i, {
        website: "keychron.ca",
      }),
      doubtful("FUJIFILM X100VI Silver", 2159, /camera|gear/i, { website: "henrys.com" }),
    ],
  },
];
