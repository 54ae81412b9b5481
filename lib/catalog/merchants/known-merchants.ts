import type { Category } from "@/lib/catalog/categories";

export interface MerchantGroup {
  category: Category;
  /** How a memory begins when only the charge is known: "Coffee at" Starbucks. It must guess nothing. */
  lead: string;
  /** Sends goods, so it may charge late and in parts. */
  ships?: true;
  /** May add a tip after the receipt was sent. */
  tips?: true;
  /** Sells on behalf of others, whose name may follow its own in a descriptor. */
  isPlatform?: true;
  /**
   * A group for each: its name, then other spellings. `=` marks an everyday word, which counts only as the
   * whole name, and `@` a family, whose brands may appear on each other's receipts.
   */
  merchants: string;
}

/** A merchant's key comes from its name here, so adding one would change stored keys. Add to `more-chains.ts`. */
export const MERCHANT_GROUPS: MerchantGroup[] = [
  {
    category: "shopping",
    lead: "Purchase from",
    ships: true,
    merchants: `Amazon, amzn, amz, amazon mktplace, amazon marketplace, @amazon; eBay; Etsy; AliExpress, alipay aliexpress; Temu; =Wish
      Alibaba; Rakuten; Mercado Libre, mercado livre; Shopee; Lazada; Flipkart; Bol.com, =bol; Allegro; =Otto; Cdiscount; QVC; HSN
      Galaxus, digitec; Argos; =Very; Mercari; TikTok Shop; Groupon; Overstock; Kickstarter; Woot; Coupang; Zulily; Catawiki`,
  },
  {
    category: "shopping",
    lead: "Purchase at",
    merchants: `Walmart, wm supercenter, wm superc, walmart supercenter; =Target, target store, target com, target t; Costco, costco whse
      Sam's Club; BJ's Wholesale; Kohl's; Macy's; JCPenney; Dillard's; Kmart; Big W; Dollar Tree; Dollar General; Family Dollar
      Five Below; Big Lots; Dollarama; Canadian Tire; John Lewis; Marks & Spencer, marks and spencer, m s simply food; Poundland
      Home Bargains; HEMA; =Action; El Corte Inglés; Galeries Lafayette; Galeria; Muji; Daiso; Goodwill; Staples; Office Depot
      OfficeMax; Officeworks; Selfridges; Harrods; Bloomingdale's; Tchibo; Tokmanni; Clas Ohlson; Flying Tiger; WHSmith`,
  },
  {
    category: "groceries",
    lead: "Groceries at",
    merchants: `Whole Foods, wholefds, wfm, @amazon; Trader Joe's, trader joe; Safeway; Kroger; Albertsons; Publix; Wegmans; H-E-B; Aldi; Lidl
      Sprouts; Food Lion; Giant Eagle; Stop & Shop, stop and shop; ShopRite; Meijer; Hy-Vee; Ralphs; Vons; Fred Meyer; QFC
      King Soopers; Harris Teeter; Winn-Dixie; WinCo; Jewel-Osco; Hannaford; Market Basket; H Mart; Grocery Outlet; Smart & Final
      Piggly Wiggly; Loblaws; Sobeys; No Frills; Save-On-Foods; Tesco; Sainsbury's; Asda; Morrisons; Waitrose; =Co-op, coop group
      =Iceland; Dunnes; SuperValu; Edeka; Rewe; =Penny; Netto; Kaufland; Billa; Hofer; Spar; Migros; Denner; Carrefour; Auchan
      Leclerc, e leclerc; Intermarché; Monoprix; Franprix; Super U; Mercadona; Eroski; =Dia; Esselunga; Conad; Albert Heijn, ah to go
      =Jumbo; Delhaize; Colruyt; ICA; Willys; Hemköp; Rema 1000, rema; Føtex; K-Market, k supermarket, k citymarket; S-Market
      Prisma; Alepa; Rimi; Maxima; Biedronka; Żabka; Continente; Pingo Doce; Pão de Açúcar; Woolworths; Coles; IGA; Oxxo; Soriana`,
  },
  {
    category: "groceries",
    lead: "Groceries from",
    merchants: `Amazon Fresh, amzn fresh, @amazon; Ocado; FreshDirect; Thrive Market; HelloFresh; Blue Apron; Gousto; Home Chef; =Picnic
      Getir; Gopuff; Flink; Misfits Market; Weee`,
  },
  {
    category: "groceries",
    lead: "Order through",
    tips: true,
    isPlatform: true,
    merchants: "Instacart; Shipt",
  },
  {
    category: "groceries",
    lead: "Purchase at",
    merchants: "7-Eleven, 7 11; Wawa; Circle K; Pressbyrån; FamilyMart; Lawson",
  },
  {
    category: "coffee",
    lead: "Coffee at",
    merchants: `Starbucks, sbux; Blue Bottle; Peet's; Dunkin', dunkin donuts; Tim Hortons; =Costa, costa coffee; Caffè Nero; Philz
      Dutch Bros; Caribou Coffee; La Colombe; Stumptown; Intelligentsia; Espresso House; Blank Street; Second Cup; Coffee Bean`,
  },
  {
    category: "coffee",
    lead: "Purchase from",
    merchants: "Nespresso; Counter Culture; Trade Coffee; Keurig",
  },
  {
    category: "dining",
    lead: "Food at",
    merchants: `McDonald's; Burger King; Wendy's; KFC; Taco Bell; =Subway; Chipotle; Chick-fil-A; Popeyes; Five Guys; Shake Shack
      In-N-Out; Whataburger; Sonic Drive-In; Arby's; Jack in the Box; Panda Express; Panera; Sweetgreen; =Cava; Qdoba; Wingstop
      Raising Cane's; Jersey Mike's; Jimmy John's; Potbelly; Domino's; Pizza Hut; Papa John's; Little Caesars; Olive Garden
      Applebee's; Chili's; IHOP; Denny's; Waffle House; Cheesecake Factory; Outback; Texas Roadhouse; Red Lobster; Red Robin
      Buffalo Wild Wings; Cracker Barrel; Dairy Queen; Krispy Kreme; Baskin-Robbins; Jamba; Culver's; Pret A Manger, pret; Greggs
      Nando's; Wagamama; PizzaExpress; Itsu; Wetherspoon, jd wetherspoon; Vapiano; Nordsee; Hesburger; Telepizza; Hungry Jack's`,
  },
  {
    category: "dining",
    lead: "Order through",
    tips: true,
    isPlatform: true,
    merchants: `DoorDash; Uber Eats, @uber; Grubhub, @grubhub; Seamless, @grubhub; Postmates, @uber; =Caviar; Deliveroo; Just Eat; Wolt
      Bolt Food, @bolt; Lieferando; Thuisbezorgd; Glovo; Foodora; Foodpanda; iFood; Rappi; SkipTheDishes; Menulog; Swiggy; Zomato`,
  },
  {
    category: "alcohol",
    lead: "Purchase at",
    merchants:
      "Total Wine; BevMo; Drizly; LCBO; SAQ; Systembolaget; Alko; Vinmonopolet; Majestic Wine; Dan Murphy's; Naked Wines",
  },
  {
    category: "transport",
    lead: "Ride with",
    tips: true,
    merchants: `Uber, ubr, @uber; Lyft; =Bolt, bolt eu, @bolt; Free Now; Cabify; =Grab; DiDi; Waymo; =Lime, lime ride; =Bird; Voi; Dott
      Citi Bike; BlaBlaCar; =Curb`,
  },
  {
    category: "transport",
    lead: "Fare with",
    merchants: `MTA, omny; =BART; Clipper; =Ventra; WMATA; MBTA; SEPTA; NJ Transit; Caltrain; Amtrak; Greyhound; FlixBus; =Presto
      TfL, transport for london; Trainline; LNER; National Express; Deutsche Bahn, db vertrieb, db fernverkehr; BVG; MVG; ÖBB; SBB
      SNCF, voyages sncf, oui sncf; RATP; Renfe; Trenitalia; NS Reizigers, ns groep; DSB; HSL; Eurostar; VIA Rail; Translink; Myki`,
  },
  {
    category: "transport",
    lead: "Purchase at",
    merchants: `=Shell, shell oil, shell service; Chevron; Exxon, exxonmobil; =Mobil; BP; Texaco; Sunoco; Valero; Citgo; Arco; Speedway
      Marathon Petro; Phillips 66; Conoco; QuikTrip; Sheetz; Esso; Aral; TotalEnergies; Repsol; Cepsa; Galp; Neste; Orlen; OKQ8
      Petro-Canada; Ampol; Costco Gas; AutoZone; O'Reilly Auto; Advance Auto; Jiffy Lube; Pep Boys; Valvoline; Halfords; Kwik Fit`,
  },
  {
    category: "transport",
    lead: "Payment to",
    merchants: `E-ZPass; SunPass; FasTrak; ParkMobile; SpotHero; PayByPhone; EasyPark; RingGo; ChargePoint; Electrify America; EVgo
      Tesla Supercharger; Zipcar; DMV; DVLA`,
  },
  {
    category: "travel",
    lead: "Travel with",
    merchants: `=Delta, delta air, delta airlines; United Airlines, =united; American Airlines, american air, =american
      Southwest Airlines, =southwest, southwes, southwest air; JetBlue; Alaska Airlines, alaska air; Spirit Airlines, spirit airl
      Frontier Airlines; Hawaiian Airlines; Air Canada; WestJet; British Airways, british a; Virgin Atlantic; easyJet; Ryanair
      Wizz Air; Lufthansa; Eurowings; Air France; KLM; Iberia; Vueling; Finnair; =SAS; Norwegian Air; Aer Lingus; Turkish Airlines
      Emirates; Qatar Airways; Singapore Airlines; Qantas; Jetstar; LATAM; Hertz; Avis; Enterprise Rent-A-Car; Sixt; Europcar; Turo`,
  },
  {
    category: "travel",
    lead: "Booking with",
    isPlatform: true,
    merchants: `Airbnb; Vrbo; Booking.com, hotel at booking, hotel on booking, bkg booking; Expedia; Hotels.com; Priceline; Agoda
      Trip.com; Hostelworld; Hopper; GetYourGuide; Viator; TUI`,
  },
  {
    category: "travel",
    lead: "Payment to",
    merchants: `Marriott, @marriott; =Courtyard, courtyard by, @marriott; Sheraton, @marriott; Westin, @marriott; Residence Inn, @marriott
      Fairfield Inn, @marriott; Ritz-Carlton, @marriott; Hilton, @hilton; Hampton Inn, @hilton; DoubleTree, @hilton; Embassy Suites, @hilton
      Homewood Suites, @hilton; Hyatt, grand hyatt, park hyatt; IHG, @ihg; Holiday Inn, @ihg; InterContinental, @ihg; Crowne Plaza, @ihg
      Kimpton, @ihg; Accor, @accor; Ibis, @accor; Novotel, @accor; Mercure, @accor; Fairmont, @accor; Best Western; Wyndham; La Quinta
      Radisson; Comfort Inn; Motel 6; Premier Inn; Travelodge; Scandic; Motel One`,
  },
  {
    category: "subscriptions",
    lead: "Subscription to",
    merchants: `Netflix; Spotify, spotifyab, spotifyusa; Hulu; Disney+, disney plus; HBO Max, =max, hbo, help max; Paramount+, paramount plus
      =Peacock, peacock tv; Crunchyroll; DAZN; NOW TV; Sling TV; Amazon Prime, amzn prime, prime video, @amazon; Kindle Unlimited, @amazon
      YouTube, youtubepremium, @google; Google One, google storage, google workspace, google gsuite, @google; iCloud, @apple
      Apple Music, @apple; Audible; Deezer; =Tidal; SiriusXM; Dropbox; 1Password; NordVPN; ExpressVPN; Evernote; =Notion, notion labs
      Canva; Grammarly; Headspace; =Calm; Strava; DashPass, doordash dashpass; Uber One, uber pass, @uber; LinkedIn; =X, x corp, twitter; Tinder; Bumble
      New York Times, nytimes; Washington Post; Wall Street Journal, wsj; The Economist; Financial Times; Xbox Game Pass, @microsoft`,
  },
  {
    category: "subscriptions",
    lead: "Payment to",
    merchants: `=Apple, apple com, apple com bill, itunes, apple services, apple distribution, @apple; Google Play, @google
      Google, google commerce, @google; Microsoft, msft, @microsoft; Adobe; OpenAI, chatgpt; Anthropic, claude ai; GitHub; JetBrains; Figma
      =Slack; =Zoom, zoom us; Patreon; Substack; =Medium; Twitch; Discord; DigitalOcean; Amazon Web Services, aws; Cloudflare; Vercel
      Heroku; Linode; Hetzner; GoDaddy; Namecheap; Porkbun; Squarespace; Wix; Backblaze; =Proton; Mailchimp; Intuit, turbotax`,
  },
  {
    category: "electronics",
    lead: "Purchase from",
    ships: true,
    merchants: `Best Buy, bestbuycom; Apple Store, apple online store, @apple; Google Store, @google; Newegg; Micro Center; B&H Photo, bh photo
      Adorama; =Dell, dell com; Lenovo; =HP, hp store; Samsung; Sony; Bose; Sonos; Anker; Logitech; OnePlus; Xiaomi; Garmin; GoPro; DJI
      MediaMarkt; =Saturn; Currys; Fnac; Darty; Coolblue; Elgiganten; Verkkokauppa; JB Hi-Fi; Back Market; Monoprice`,
  },
  {
    category: "home",
    lead: "Purchase from",
    ships: true,
    merchants: `Home Depot; Lowe's; Menards; Ace Hardware; Harbor Freight; Tractor Supply; Sherwin-Williams; IKEA; Wayfair; West Elm
      Crate & Barrel, crate and barrel; Pottery Barn; Williams-Sonoma; Bed Bath & Beyond; HomeGoods; Container Store; World Market; B&Q
      Wickes; Screwfix; Dunelm; Homebase; OBI; Bauhaus; Hornbach; Leroy Merlin; Castorama; JYSK; Bunnings; Dyson; Brooklinen`,
  },
  {
    category: "clothing",
    lead: "Purchase from",
    ships: true,
    merchants: `Nike; Adidas; Puma; New Balance; Allbirds; Converse; =Vans; Skechers; Foot Locker; DSW; Zappos; JD Sports; Uniqlo; Zara
      H&M, hennes; =Gap, gap us, gap outlet; Old Navy; Banana Republic; J.Crew; Madewell; Everlane; Levi's; Lululemon; Athleta; Patagonia
      North Face; Nordstrom; TJ Maxx, tk maxx; Marshalls; Ross Stores, ross dress; Urban Outfitters; Anthropologie; American Eagle
      Abercrombie; Aritzia; Victoria's Secret; Shein; ASOS; Zalando; Boohoo; Primark; =Mango; =Next, next retail, next directory; C&A; Vinted; Depop
      Poshmark; StockX; Farfetch; Stitch Fix; L.L.Bean; Under Armour`,
  },
  {
    category: "beauty",
    lead: "Purchase at",
    merchants: `Sephora; Ulta; Glossier; =Lush; Bath & Body Works, bath and body; Body Shop; Sally Beauty; =Douglas; Rituals; Aesop
      Great Clips; Supercuts; Lookfantastic`,
  },
  {
    category: "health",
    lead: "Purchase at",
    merchants: `CVS; Walgreens, walgreen; Rite Aid; Duane Reade; =Boots, boots uk; Superdrug; Shoppers Drug Mart; Chemist Warehouse; Apoteket; Matas
      GNC; iHerb; Vitamin Shoppe; Holland & Barrett; Warby Parker; Specsavers; LensCrafters; Fielmann`,
  },
  {
    category: "health",
    lead: "Payment to",
    merchants: "Kaiser Permanente; Labcorp; Quest Diagnostics; One Medical; BetterHelp; Bupa",
  },
  {
    category: "household",
    lead: "Purchase at",
    merchants: "dm, dm drogerie, dm drogeriemarkt; Rossmann; Kruidvat; Etos; Grove Collaborative",
  },
  {
    category: "fitness",
    lead: "Payment to",
    merchants: `Planet Fitness; LA Fitness; 24 Hour Fitness; Anytime Fitness; Equinox; Orangetheory; SoulCycle; ClassPass; Peloton; YMCA
      PureGym; Basic-Fit; McFit; REI; Dick's Sporting Goods; Decathlon; Sports Direct; Academy Sports; Bass Pro; Cabela's; Intersport`,
  },
  {
    category: "books",
    lead: "Purchase from",
    merchants: `Barnes & Noble, barnes and noble; Kindle, kindle svcs, @amazon; Bookshop.org; Waterstones; Thalia; Hugendubel; Kobo
      ThriftBooks; AbeBooks; Powell's; Half Price Books; Adlibris`,
  },
  {
    category: "education",
    lead: "Payment to",
    merchants: "Udemy; Coursera; Skillshare; MasterClass; Duolingo; Babbel; Chegg; Kumon",
  },
  {
    category: "entertainment",
    lead: "Purchase from",
    merchants: `=Steam, steam games, steampowered, steam purchase, valve; PlayStation, sony interactive; Xbox, @microsoft; Nintendo
      Epic Games; GOG; Humble Bundle; Blizzard; Riot Games; Roblox; GameStop; Bandcamp; Ticketmaster; Live Nation; StubHub; SeatGeek
      Eventbrite; See Tickets; Eventim; AXS; Fandango; AMC; =Regal, regal cinemas; Cinemark; Cineplex; Odeon; Cineworld; Pathé; Topgolf`,
  },
  {
    category: "hobbies",
    lead: "Purchase from",
    merchants:
      "=Michaels, michaels stores; Joann; Hobby Lobby; Hobbycraft; Blick; Guitar Center; Sweetwater; Thomann; Reverb; Games Workshop",
  },
  {
    category: "gambling",
    lead: "Payment to",
    merchants:
      "DraftKings; FanDuel; BetMGM; Bet365; PokerStars; William Hill; Paddy Power; Ladbrokes; Betfair; Tipico; Unibet; PrizePicks",
  },
  {
    category: "kids",
    lead: "Purchase from",
    merchants: "LEGO; Carter's; Toys R Us; Smyths; Buy Buy Baby; Children's Place",
  },
  { category: "childcare", lead: "Payment to", merchants: "KinderCare" },
  {
    category: "pets",
    lead: "Purchase from",
    ships: true,
    merchants: "Chewy; Petco; PetSmart; Pets at Home; Zooplus; Fressnapf; BarkBox; Banfield",
  },
  {
    category: "gifts",
    lead: "Payment to",
    merchants: `GoFundMe; JustGiving; Red Cross; UNICEF; Oxfam; Wikimedia, wikipedia; PayPal Giving Fund; 1-800-Flowers; Interflora
      Moonpig; Hallmark`,
  },
  {
    category: "bills",
    lead: "Bill from",
    merchants: `Comcast, xfinity; Verizon, vzwrlss; AT&T; T-Mobile; =Spectrum; Cox Communications, cox comm; CenturyLink; Mint Mobile
      Google Fi, @google; Starlink; DirecTV; PG&E, pgande, pacific gas; Con Edison, con ed; Duke Energy; National Grid; Xcel Energy
      Dominion Energy; SoCalGas; Waste Management
      =Rogers; Telus; Bell Canada; Vodafone; O2; =EE; BT Group; Virgin Media; =Sky, sky digital; giffgaff; British Gas
      Octopus Energy; Thames Water; TV Licence, tv licensing; Telekom; E.ON; Vattenfall; EDF; Engie; SFR; Bouygues
      Movistar; Iberdrola; Endesa; Enel; KPN; Ziggo; Telia; Telenor; Swisscom; Telstra; Optus; UPC`,
  },
  {
    category: "insurance",
    lead: "Bill from",
    merchants: `Geico; State Farm; =Progressive, progressive ins; Allstate; Liberty Mutual; Aetna; Cigna; Blue Cross; Aviva
      Allianz; AXA`,
  },
  { category: "taxes", lead: "Payment to", merchants: "IRS; HMRC" },
  {
    category: "other",
    lead: "Payment to",
    merchants: "USPS; UPS; FedEx; DHL; Royal Mail; Deutsche Post; La Poste; Canada Post",
  },
];
