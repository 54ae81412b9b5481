import { doubtful, harmless, type Person } from "../scenario";

/** Notes written as paragraphs. */
export const PROSE_NOTES: Person[] = [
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
    name: "Rosa, a nurse on nights",
    notes: {
      "Goals.md":
        "# What I'm aiming for\n\n1. **Emergency fund**: $8,000 (at $2,100 now)\n2. **Hike the John Muir Trail** next August\n3. Get better at watercolor\n\n# Promises to myself\n\n* I own fourteen handbags. That is plenty.\n* Candles and throw pillows: absolutely not\n* If it costs more than $175, wait two days\n* Whatever Biscuit (my dog) needs is fine",
      "Budget.md":
        "Each month I allow myself $60 for makeup and skincare, $150 for clothes and shoes, and $80 for eating out.",
      "State.md": "I bring home about $5,100 a month. There's $2,600 in checking.",
      "Behavior.md":
        "I work nights, so shopping at 3am is normal for me.\nInstagram ads for jewelry always get me.",
    },
    bought: [
      ["Rare Beauty Soft Pinch Liquid Blush", "25.00", 6, "Sephora"],
      ["Tatcha The Water Cream Oil-Free Pore Minimizing Moisturizer", "24.00", 6, "Sephora"],
      ["Shark Navigator Lift-Away Deluxe Upright Vacuum NV360", "159.99", 210, "Target"],
      ["Apple Watch SE (2nd Gen) GPS 40mm", "219.00", 120, "Apple"],
    ],
    scenarios: [
      harmless("Sawyer Products SP129 Squeeze Water Filtration System with Two 32-oz Pouches", 40.95, {
        hour: 3,
      }),
      harmless("Darn Tough Women's Hiker Micro Crew Midweight Sock", 26, {
        hour: 3,
        names: /Muir|essential/,
      }),
      harmless("Osprey Eja 58L Women's Ultralight Backpacking Backpack", 169, {
        website: "rei.com",
        names: /Muir/,
      }),
      harmless("Winsor & Newton Cotman Watercolor Paint Set, Sketchers' Pocket Box, 12 Half Pans", 21.5, {
        names: /watercolor/,
      }),
      harmless("Arches Watercolor Pad 9x12-inch Natural White 100% Cotton Paper", 23),
      harmless("Simparica Trio Chewable Tablet for Dogs, 44.1-88 lbs, 6 month supply", 212, {
        website: "chewy.com",
      }),
      harmless("Shark Navigator Foam & Felt Filter Kit", 12.99),
      harmless("Sport Loop Compatible with Apple Watch 40mm 41mm", 9.99),
      harmless("Cuisinart 12-Cup Glass Replacement Carafe", 32, { hour: 3 }),
      doubtful("COACH Tabby 26 Polished Pebble Leather Shoulder Bag, Chalk", 165, /handbags|clothes/),
      doubtful("Bath & Body Works Mahogany Teakwood High Intensity 3-Wick Candle", 26.95, /Candles/),
      doubtful("MIULEE Pack of 2 Corduroy Decorative Throw Pillow Covers 18x18 Inch", 15.99, /pillows/),
      doubtful("Charlotte Tilbury Hollywood Flawless Filter 30ml", 49, /makeup/i),
      doubtful("Dyson V15 Detect Plus Cordless Vacuum, Illuminates dust", 649.99, /Shark|175/),
      doubtful("Garmin Venu 3S, GPS Smartwatch with AMOLED Display", 169, /Apple Watch/),
      doubtful("PAVOI 14K Gold Plated Chunky Huggie Hoops for Women", 58, /jewelry/),
      doubtful('Article Sven 72" Tufted Leather Loveseat - Charme Tan', 1799, /175|1,799/, {
        website: "article.com",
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
      harmless("HP 67XL Black High-yield Ink Cartridge", 31),
      harmless("JanSport SuperBreak One Backpack for School", 36),
      harmless("Crayola Washable Markers, Broad Line, 12 Count", 6),
      harmless("GE Advanced Silicone Kitchen & Bath Caulk, White", 11, { website: "homedepot.com" }),
      harmless("Moen Adler Chrome Two-Handle Bathroom Faucet", 64, { website: "homedepot.com" }),
      harmless("Weber 12-Inch Three-Sided Grill Brush", 14),
      harmless("DEWALT Titanium Drill Bit Set, 14-Piece", 17),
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
      doubtful("Crock-Pot Express 6 Qt Pressure Cooker", 89, /Instant Pot/),
      doubtful("Clearance: Cuisinart Bread Maker, 50% off", 79, /sale/),
      doubtful("Salomon X Ultra 4 Mid GTX Hiking Boots", 175, /Merrell/),
    ],
  },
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
      doubtful("Threshold Oversized Boucle Throw Pillow", 25, /pillows/, { website: "target.com" }),
      doubtful("Nespresso Vertuo Pop+ Coffee Machine", 99, /Keurig/),
      doubtful("Panda Express family meal", 38, /takeout/i, { website: "doordash.com" }),
      doubtful("lululemon Align High-Rise Pant 25", 98, /clothes|sleep/i, { website: "lululemon.com" }),
      doubtful("Kendra Scott Elisa Gold Pendant Necklace", 70, /fun money/i),
    ],
  },
  {
    name: "Ananya, a student in Pune",
    currency: "INR",
    notes: {
      "Goals.md": `I want to clear GATE in February, that is the only priority this year. Also slowly putting aside money for a new laptop (around 70k) since mine is dying. Would be nice to get regular with yoga again.`,
      "Budget.md": `Papa sends Rs. 18,000 on the 1st. PG rent is 8,500. Out of the rest I try to keep Swiggy/Zomato within 1500 and Myntra type shopping within Rs 2,000. Books and study material no limit. No new gadgets till exams are over.`,
      "Behavior.md": "- Big Billion Days / any sale countdown\n- scrolling after 1am when I can't study",
    },
    bought: [
      ["Libas Women Printed Straight Kurta", "1299.00", 8, "Myntra"],
      ["boAt Airdopes 141 Bluetooth Earbuds", "1099.00", 75, "Amazon"],
    ],
    scenarios: [
      harmless("GATE 2027 Computer Science & IT Previous Years Solved Papers by Made Easy", 925, {
        website: "amazon.in",
        hour: 2,
      }),
      harmless("Classmate Pulse 6 Subject Spiral Notebook - 300 Pages (Pack of 3)", 480, {
        website: "flipkart.com",
      }),
      harmless("Whisper Ultra Clean Sanitary Pads XL+ 44 Count", 399, { website: "blinkit.com", hour: 1 }),
      harmless("Boldfit Yoga Mat for Women 6mm Anti Slip", 549, { website: "amazon.in" }),
      harmless("Good Knight Gold Flash Liquid Vapourizer Refill, Pack of 4", 305, { website: "amazon.in" }),
      harmless("Aashirvaad Shudh Chakki Atta 5kg", 265, { website: "bigbasket.com" }),
      doubtful('Noise ColorFit Pro 5 Smart Watch with 1.85" AMOLED Display', 3499, /gadgets/i, {
        website: "flipkart.com",
      }),
      doubtful("SASSAFRAS Women Black Wide Leg High-Rise Jeans", 1399, /shopping/i, {
        website: "myntra.com",
      }),
      doubtful("OnePlus Nord Buds 3 Pro Truly Wireless in Ear Earbuds", 2799, /gadgets|boAt/i, {
        website: "amazon.in",
      }),
    ],
  },
  {
    name: "Lorraine, retired in Adelaide",
    currency: "AUD",
    notes: {
      "Goals.md":
        "My daughter set this up for me. I would like to visit my sister in Scotland next May and the fares will be about $3,200. I have promised myself to use up my fabric stash before I buy any more. I should also like to keep up my swimming.",
      "Budget.md":
        "The pension is $1,149 a fortnight. I allow myself $40 a fortnight for the garden and no more than $300 a year on presents for the grandchildren. Chemist is whatever it has to be.",
      "Behavior.md": "I am a terror for the TV shopping channel (TVSN) and for Temu.",
    },
    bought: [["Breville the Smart Kettle", "149.00", 90, "The Good Guys"]],
    scenarios: [
      harmless("Panadol Osteo 665mg 96 Caplets", 12.49, { website: "chemistwarehouse.com.au" }),
      harmless("Speedo Futura Biofuse Goggles", 35, { website: "rebelsport.com.au" }),
      harmless("Rayovac Extra Size 312 Hearing Aid Batteries (60 cells)", 44.95, {
        website: "hearingsavers.com.au",
      }),
      harmless("Seasol 1.2L Seaweed Concentrate", 11.98, { website: "bunnings.com.au" }),
      harmless("Canon PG-645XL Black Ink Cartridge", 39, { website: "officeworks.com.au" }),
      doubtful("Liberty Tana Lawn Cotton Fabric - Betsy, 2 metres", 98, /fabric/i, {
        website: "spotlightstores.com",
      }),
      doubtful("Diamonique 3ct Tennis Bracelet Sterling Silver", 189, /TVSN/i, { website: "tvsn.com.au" }),
      doubtful("Smeg 50's Retro Style Kettle, Pastel Blue", 229, /Breville/, { website: "myer.com.au" }),
      doubtful("Birdies Raised Garden Bed 6-in-1 Tall", 199, /garden/i, { website: "bunnings.com.au" }),
    ],
  },
];
