import { listOf } from "@/lib/base/word-list";
import { CATEGORIES, type Category } from "@/lib/catalog/categories";

interface CategoryWords {
  /** Words in a merchant's name that tell its trade. Stored keys depend on them: add to `merchants/trade-words.ts`. */
  trades?: string;
  /** Further words, in the labels that banks and budgeting apps give their rows. */
  labels?: string;
  /** What people call the whole category in a budget. Narrower words are the product catalog's. */
  names?: string;
}

const WORDS: Partial<Record<Category, CategoryWords>> = {
  groceries: {
    trades: `grocery, groceries, grocer, grocers, supermarket, supermarkt, supermercado, supermarche, supermercato, market
      mkt, mart, minimart, mercado, foods, produce, butcher, butchers, metzgerei, boucherie, bodega, epicerie
      lebensmittel`,
    labels: "supermarkets, supermercados, alimentation, alimentacion, boodschappen",
    names: `groceries, supermarket, food shop, food shopping, grocery shopping, big shop, weekly shop, food at home
      lebensmittel`,
  },
  dining: {
    trades: `restaurant, restaurante, ristorante, restaurang, ravintola, restauracja, bistro, brasserie, trattoria, osteria
      pizzeria, pizza, grill, grille, diner, kitchen, eatery, eats, taqueria, tacos, taco, burrito, burger, burgers
      sushi, ramen, noodle, noodles, pho, thai, curry, bbq, barbecue, steakhouse, smokehouse, chophouse, seafood
      oyster, deli, delicatessen, sandwich, sandwiches, bagel, bagels, donut, donuts, doughnuts, bakery, bakehouse
      boulangerie, patisserie, backerei, baeckerei, bakkerij, padaria, panaderia, bageri, gelato, creamery, cantina
      tapas, kebab, doner, falafel, dumpling, dumplings, wok, wings, poke, salad, juice, smoothie, catering, cuisine
      cucina, izakaya, bar, pub, tavern, taverna, saloon, gastropub, gasthaus, imbiss, lanchonete, canteen, takeaway`,
    labels: "restaurants, restaurantes, dining, eating, drink, bars, takeout",
    names: `dining, dining out, eating out, eat out, restaurants, meals out, dinners out, lunches, lunch out, work lunches
      fast food, brunch, food out`,
  },
  coffee: {
    trades: `coffee, espresso, roasters, roastery, roasting, cafe, caffe, kaffee, koffie, kahvila, cafeteria, tea, teahouse
      boba`,
    names: "coffee, cafes, coffee shops, lattes, caffeine, coffee out, coffee runs, starbies",
  },
  alcohol: {
    trades:
      "liquor, liquors, wine, wines, winery, spirits, brewery, brewing, taproom, beer, distillery, vinoteca",
    names:
      "alcohol, booze, drinks, drinking, bars, pub, pints, liquor, craft beer, beer and wine, wine and beer",
  },
  household: {
    trades: "laundry, laundromat, cleaners, cleaning, drogerie",
    names: "household, house supplies, home supplies, cleaning, cleaning supplies, household goods",
  },
  home: {
    trades: `hardware, furniture, lumber, nursery, plumbing, landscaping, mattress, appliance, appliances, baumarkt
      ferreteria, interiors`,
    labels: "home",
    names: "home, house, home goods, homeware, home and garden, apartment, the flat, home improvement",
  },
  electronics: {
    trades: "electronics, computer, computers, audio, camera",
    names: "electronics, tech, technology, gadgets, gizmos, devices, tech toys, computer stuff",
  },
  clothing: {
    trades:
      "apparel, clothing, clothiers, boutique, fashion, shoes, footwear, denim, jewelers, jewelry, jewellery, tailor",
    names: "clothing, clothes, apparel, fashion, wardrobe, outfits, garms",
  },
  beauty: {
    trades: `salon, barber, barbers, barbershop, hair, nails, beauty, cosmetics, skincare, friseur, coiffeur, peluqueria
      massage`,
    names: "beauty, cosmetics, personal care, self care, grooming, pampering",
  },
  health: {
    trades: `pharmacy, pharmacie, farmacia, apotheke, apotheek, apotek, apteekki, apteka, drogaria, chemist, drugstore
      dental, dentist, dentistry, orthodontics, medical, clinic, hospital, health, physicians, pediatrics
      dermatology, optical, optometry, opticians, chiropractic, therapy, physio, zahnarzt`,
    labels: "wellness, healthcare, pharmacies, doctor",
    names: "health, healthcare, medical, pharmacy, wellness, meds",
  },
  fitness: {
    trades: `gym, fitness, yoga, pilates, crossfit, climbing, bouldering, golf, tennis, cycles, cyclery, bicycle, bikes
      sporting, outfitters`,
    names: "fitness, sports, gym, exercise, workouts",
  },
  books: {
    trades: "books, bookstore, bookshop, booksellers, buchhandlung, librairie, libreria, livraria, comics",
    names: "books, reading, kindle",
  },
  education: {
    trades: "school, university, college, tuition, academy, tutoring",
    labels: "education",
    names: "education, learning, courses, school, studies, professional development",
  },
  entertainment: {
    trades: `cinema, cinemas, kino, theatre, theater, theatres, museum, zoo, aquarium, bowling, arcade, tickets, concert
      festival, games, records, karaoke`,
    labels: "entertainment, movies, leisure, recreation",
    names: "entertainment, leisure, recreation",
  },
  hobbies: { trades: "crafts, craft, hobby, hobbies, yarn, fabrics, pottery, guitars", names: "hobbies" },
  gambling: {
    trades: "casino, lottery, lotto, sportsbook, poker, betting",
    names: "gambling, betting, bets, casino, sports betting",
  },
  subscriptions: {
    trades: "subscription, streaming, hosting, software, vpn, apps, membership",
    labels: "subscriptions",
    names: "subscriptions, subs, streaming, memberships",
  },
  kids: {
    trades: "toys, baby, kids",
    names: `kids, children, baby, toddler, son, daughter, twins, little one, kids' clothes, kids' clothing
      children's clothes, baby clothes`,
  },
  childcare: {
    trades: "daycare, childcare, preschool, kita",
    names: "childcare, child care, daycare, day care, nursery fees, babysitting",
  },
  pets: {
    trades: "pet, pets, vet, vets, veterinary, kennel, tierarzt",
    names: "pets, animals, pet care, pet stuff, rabbit, bunny, hamster, parrot",
  },
  gifts: {
    trades: "florist, flowers, blumen, gifts, charity, donation, foundation, church, spende",
    labels: "donations",
    names:
      "gifts, presents, giving, charity, donations, birthdays, christmas, christmas gifts, holiday gifts",
  },
  transport: {
    trades: `taxi, cab, cabs, transit, parking, parkhaus, parkering, toll, tolls, fuel, petrol, gasoline, tankstelle
      gasolinera, posto, railway, rail, railways, bus, ferry, auto, automotive, motors, tire, tires, tyre, tyres
      carwash, towing`,
    labels: "transport, transportation, transporte, gas, rideshare",
    names: "transport, transportation, commute, commuting, getting around, car, auto",
  },
  travel: {
    trades: `hotel, hotels, hotell, hostel, motel, inn, resort, suites, lodge, airlines, airline, airways, travel, tours
      cruise, cruises, campground, reisen, voyages, viajes`,
    labels: "lodging, airfare, holidays, vacation",
    names: "travel, traveling, travelling, trips, vacations, holidays, getaways, weekends away",
  },
  housing: {
    trades: `rent, mortgage, mtg, landlord, apartments, property, properties, realty, hoa, lettings, miete, hausverwaltung
      loyer, alquiler, aluguel, affitto, huur, hyra, husleje, vuokra, czynsz, hypothek, hypotheek, hipoteca`,
    labels: "housing",
    names: "rent, mortgage, housing, hoa",
  },
  bills: {
    trades: `electric, electricity, energy, energie, energia, utility, utilities, water, sewer, telecom, wireless, broadband
      internet, stadtwerke, rundfunk`,
    labels: "bills, phone, cable, communications",
    names: `bills, utilities, electric, electricity, power, water, gas bill, gas and electric, energy, heating, internet
      broadband, wifi, phone bill, phone plan`,
  },
  insurance: {
    trades: "insurance, assurance, versicherung, verzekering, seguro, seguros, forsakring",
    names: "insurance, car insurance, health insurance, home insurance, pet insurance, life insurance",
  },
  loans: {
    trades: "loan, loans",
    names: "loans, student loans, car loan, car payment, loan payments, loan repayments",
  },
  taxes: { trades: "council", names: "taxes, council tax, property tax, income tax" },
  fees: { names: "fees, bank fees" },
  cash: { names: "cash, atm, cash withdrawals" },
  shopping: { labels: "shopping, merchandise, retail, compras" },
};

/** From each word of these kinds to its category. */
export function categoriesByWord(...kinds: (keyof CategoryWords)[]): Map<string, Category> {
  const entriesOf = (kind: keyof CategoryWords) =>
    CATEGORIES.flatMap((category) =>
      listOf(WORDS[category]?.[kind] ?? "").map((word) => [word, category] as const),
    );
  return new Map(kinds.flatMap(entriesOf));
}
