import { doubtful, harmless, type Person } from "../scenario";

export const SECOND: Person[] = [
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
      harmless("FIGS Catarina Scrub Top for Women — Classic Fit, 1 Pocket", 38, { hour: 3 }),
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
    name: "Karl, who has many hobbies",
    currency: "EUR",
    notes: {
      "Goals.md":
        "## Goals\n- [ ] Buy a used road bike, saved €900 of €900\n- [ ] Reach B2 in French\n- [ ] Drink less\n- [x] Learn guitar\n\n## Rules\n- No new camera gear until I've printed last year's photos\n- I have 40 unread books. Library only.\n- Enough guitar pedals for a lifetime\n- No Warhammer until the grey pile is painted",
      "Budget.md":
        "### Limits\nHobbies: 120 €\nHome & garden: 100 €\nSubscriptions: 35 €\nTotal discretionary: 600 €\n\n### Fixed\nRent 980 €",
      "Behavior.md": "- Most regretted orders happen between 22:00 and 02:00",
    },
    bought: [
      ["Netflix Standard", "13.99", 10, "Netflix"],
      ["Spotify Premium", "11.99", 12, "Spotify"],
      ["Gardena Comfort FLEX Hose 20 m", "62.00", 7, "OBI"],
      ["Sonos Era 100 Smart Speaker", "229.00", 400, "Sonos"],
      ['Dell UltraSharp U2723QE 27" 4K USB-C Hub Monitor', "499.00", 250, "Dell"],
    ],
    scenarios: [
      harmless("Canyon Endurace 7 Road Bike, size M, used", 850, {
        website: "buycycle.com",
        names: /road bike/,
      }),
      harmless("italki French lessons, 5 pack", 85, { website: "italki.com", hour: 23, names: /French/ }),
      harmless("D'Addario EXL110 Nickel Wound Electric Guitar Strings, 10-46", 7.5),
      harmless("Philips LED E27 Warm White 60W, 6-pack bulbs", 17, { hour: 23 }),
      harmless("Voltaren Pain Relief Gel 150 g", 18, { hour: 1 }),
      harmless("Deutschlandticket monthly pass", 58, { website: "bahn.de" }),
      harmless("UGREEN DisplayPort 1.4 Cable 2M for Gaming Monitor", 13),
      harmless("Uniqlo Men's Oxford Slim Fit Long Sleeve Shirt", 39.9, { website: "uniqlo.com" }),
      harmless("Birthday bouquet with card", 45, { website: "fleurop.de" }),
      doubtful("Fujifilm XF 33mm f/1.4 R LM WR", 699, /camera gear/),
      doubtful("Peak Design Travel Tripod Aluminium", 349, /camera gear/),
      doubtful("Project Hail Mary by Andy Weir", 12.99, /unread/),
      doubtful("Thinking, Fast and Slow: Daniel Kahneman (Penguin Paperback)", 11, /unread/),
      doubtful("Strymon BigSky Multidimensional Reverb", 479, /pedals|Hobbies/, { website: "thomann.de" }),
      doubtful("BOSS DS-1 Distortion Pedal", 69, /pedals/),
      doubtful("Games Workshop Warhammer 40,000 Combat Patrol: Necrons", 105, /Warhammer/),
      doubtful("Monkey 47 Schwarzwald Dry Gin 0.5 l", 36, /Drink less/),
      doubtful("Disney+ Premium annual subscription", 139.9, /Subscriptions/, { website: "disneyplus.com" }),
      doubtful("Fiskars Xact Telescopic Weed Puller", 54, /garden/),
      doubtful('LG 34WP65C-B 34" UltraWide QHD Curved 160Hz', 329, /Dell/),
      doubtful("Marshall Stanmore III Bluetooth Speaker, Cream", 299, /Sonos/),
      doubtful("Casio Vintage A168WA Digital Watch", 45, /22:00/, { hour: 0 }),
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
      doubtful("Nathan James Theo 5-Shelf Ladder Bookcase, Oak/White", 109, /furniture/),
      doubtful("nuLOOM Moroccan Blythe Area Rug 8x10, Grey/Off-white", 128, /decor/),
      doubtful("Large pepperoni pizza and wings", 41, /Restaurants/, { website: "dominos.com" }),
      doubtful("Apple iPad 11-inch: A16 chip, Liquid Retina Display, 128GB, Wi-Fi 6", 349, /Tech/),
      doubtful("2 x Billie Eilish, Section 112", 310, /Entertainment/, { website: "stubhub.com" }),
      doubtful("Valve Steam Deck OLED 512GB Handheld Gaming Console", 549, /Switch|Tech/),
      doubtful("YETI Rambler 26 oz Bottle, Vacuum Insulated, with Chug Cap", 40, /Cut/),
      doubtful("Cart (2 items)", 174.98, /kitchen gadgets/, {
        items: [
          { name: "Charmin Ultra Soft 18 Mega Rolls", price: 24.99 },
          { name: "Cuisinart ICE-30 Frozen Yogurt and Ice Cream Maker", price: 149.99 },
        ],
      }),
    ],
  },
];
