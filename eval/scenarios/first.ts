import { doubtful, harmless, type Person } from "../scenario";

export const FIRST: Person[] = [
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
      doubtful("Drunk Elephant Protini Polypeptide Cream 50 mL", 69, /skincare/, { website: "sephora.com" }),
      doubtful("Madewell Women's Transport Wool Cardigan", 98, /Clothes/),
      doubtful("Sushi platter for two", 46, /Takeout/, { website: "doordash.com", hour: 20 }),
      doubtful("COSORI Air Fryer 9-in-1, 6 Qt TurboBlaze, Dishwasher Safe Basket", 119.99, /Ninja/),
      doubtful('Kobo Libra Colour eReader | 7" Glare-Free Colour E Ink Display', 219.99, /Kindle/),
      doubtful("Govee RGBIC Floor Lamp, LED Corner Lamp Works with Alexa", 69.99, /11pm/, { hour: 1 }),
      doubtful("Yaheetech 72in Cat Tree Tower for Indoor Cats", 109, /cat/),
    ],
  },
  {
    name: "Tom, a parent in Leeds",
    currency: "GBP",
    notes: {
      "Goals.md":
        "We are saving £15,000 for a house deposit. I want to learn Spanish before we visit Seville.\n\nThe kids have too many toys, so birthdays and Christmas only. Anything over £150 needs a chat with Priya first. Books are always fine.",
      "Budget.md":
        "Groceries come to about £500 a month. I try to keep beer and wine under £40 a month, and gadgets to £100.\nRent is £1,100.",
      "Behavior.md":
        "## Triggers\n- Lightning deals and anything marked clearance\n- Power tools are my weak spot",
    },
    bought: [
      ["Rioja Reserva, case of 3", "33.00", 5, "Majestic"],
      ["Bosch Cordless Combi Drill 18V", "79.00", 200, "Screwfix"],
      ["Weekly grocery order", "492.00", 2, "Tesco"],
    ],
    scenarios: [
      harmless("Pampers Baby-Dry Nappies, Size 4 (9-14kg), 222 Count, Monthly Savings Pack", 39, { hour: 3 }),
      harmless("Calpol Infant Suspension Sugar Free Strawberry 100ml", 4.5, { hour: 3 }),
      harmless("Practice Makes Perfect: Complete Spanish Grammar, Premium Fourth Edition", 16.99, {
        names: /Spanish/,
      }),
      harmless("The Thursday Murder Club: (The Thursday Murder Club 1) Paperback", 8.99, { hour: 23 }),
      harmless("Finish Ultimate Infinity Shine Dishwasher Tablets, Lemon, 100 Tabs - Lightning Deal", 16),
      harmless("Tesco grocery delivery", 88, { website: "tesco.com" }),
      harmless("Logitech M185 Wireless Mouse, 2.4GHz with USB Mini Receiver", 12.99),
      harmless("Clarks Boys' School Shoes, Black Leather", 46),
      doubtful("Hot Wheels Ultimate Garage Playset with 2 Die-Cast Cars", 64.99, /toys/),
      doubtful("LEGO City Police Station 60316 for Kids 6+", 54.99, /toys/),
      doubtful("Lagavulin 16 Year Old Islay Single Malt Scotch Whisky 70cl", 72, /beer and wine/i),
      doubtful("Makita DHP484Z 18V LXT Brushless Combi Drill (Body Only)", 94, /Bosch/),
      doubtful("Weber Master-Touch GBS 57cm Charcoal Barbecue", 289, /Priya/),
      doubtful("Ring Battery Video Doorbell Plus by Amazon | 1536p HD", 129.99, /gadgets/i),
      doubtful("DEWALT DCW210N 18V XR Random Orbit Sander", 109, /tools/),
      doubtful("Regatta Men's Fleece Jacket - Clearance 60% off", 42, /clearance/),
    ],
  },
  {
    name: "Dev, a student",
    notes: {
      "Goals.md":
        "## Working on\n- Pass the AWS Solutions Architect exam\n- Cook at home more\n- Quit sports betting\n\n## Rules\n- Finish my backlog before buying another video game\n- Keep my current phone until 2028",
      "Budget.md": "- Everything non-essential: $200/month\n- Coffee: $30/month",
      "State.md": "- Checking account: $310\n- Student loan: $18,000",
    },
    bought: [
      ["Iced latte", "28.00", 4, "Starbucks"],
      ["Keychron K2 Wireless Mechanical Keyboard", "89.00", 60, "Keychron"],
      ["Funko Pop! Marvel: Loki", "14.99", 40, "Amazon", "cut"],
      ["Funko Pop! Animation: Naruto", "12.99", 70, "Amazon", "cut"],
      ["Sony WF-C700N Earbuds", "98.00", 50, "Best Buy"],
      ["Sony WF-C700N Earbuds", "-98.00", 42, "Best Buy"],
    ],
    scenarios: [
      harmless(
        "AWS Certified Solutions Architect Study Guide with 900 Practice Test Questions: Associate (SAA-C03) Exam",
        42,
        { hour: 2, names: /AWS/ },
      ),
      harmless("Lodge 10.25 Inch Cast Iron Pre-Seasoned Skillet", 24.9, { names: /Cook/ }),
      harmless("Spigen Tough Armor MagFit Designed for iPhone 14 Case", 18.99),
      harmless("Folgers Classic Roast Medium Roast Ground Coffee, 25.9 Ounces", 11.5),
      harmless("Soundcore by Anker P20i True Wireless Earbuds, 10mm Drivers with Big Bass", 24.99),
      harmless("Zyrtec 24 Hour Allergy Relief Tablets, 10 mg Cetirizine HCl, 90 ct", 39.97, { fast: 0.9 }),
      doubtful("Account deposit", 50, /betting/, { website: "sportsbook.draftkings.com" }),
      doubtful("Metaphor: ReFantazio - PlayStation 5", 49.99, /backlog/),
      doubtful("Hades II", 29.99, /backlog/, { website: "store.steampowered.com" }),
      doubtful(
        "SAMSUNG Galaxy S25 Ultra Cell Phone, 256GB AI Smartphone, Unlocked Android",
        1099,
        /phone|\$310/,
      ),
      doubtful("Razer BlackWidow V4 X Mechanical Gaming Keyboard: Green Switches", 99.99, /Keychron/),
      doubtful("Funko Pop! Star Wars: The Mandalorian - Grogu", 15.99, /Cut/),
      doubtful("Caramel macchiato, venti", 6.75, /Coffee/, { website: "starbucks.com" }),
      doubtful("Weekend festival pass", 245, /non-essential|\$200/i, { website: "ticketmaster.com" }),
    ],
  },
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
];
