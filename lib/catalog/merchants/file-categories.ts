import { simplify } from "@/lib/base/text";
import { listOf } from "@/lib/base/word-list";
import { CATEGORIES, CATEGORY_LABELS, type Category } from "@/lib/catalog/categories";

/** What banks and budgeting apps call each category, beside our own label. Each counts only whole. */
const NAMES: Partial<Record<Category, string>> = {
  groceries: `grocery, supermarket, supermarkets, food & groceries, grocery stores, convenience stores, lebensmittel
    boodschappen, alimentation, supermarché, supermercado, supermercados, supermercados y alimentación, alimentari
    livsmedel, dagligvarer`,
  dining: `restaurant, restaurants, restaurants & bars, bars & restaurants, restaurants & dining, dining out, eating out
    food & drink, fast food, takeaway, takeaways, takeout, food delivery, bar & café, cafés & restaurants
    restaurants & cafés, restaurants & takeaway, cafeterías y restaurantes, restaurante, restaurantes, ristoranti
    gastronomie, uit eten`,
  coffee: "coffee shops, coffee shop, coffee & tea",
  alcohol: "alcohol & bars, liquor, liquor stores, pubs & bars, booze",
  household: "home supplies, household goods, household supplies, laundry, dry cleaning, drogerie",
  home: `home improvement, home maintenance, home services, home repairs, furnishings, furniture, furniture & housewares
    lawn & garden, garden, hardware supplies, diy, homeware, maintenance & improvements`,
  electronics: "electronics & software, electronics stores, computer supplies, technology, eletrônicos",
  clothing: `clothes, clothing stores, clothing & shoes, clothing & accessories, apparel, kleidung, kleding, vêtements
    ropa y complementos, vestuário, abbigliamento`,
  beauty: "personal care, hair, hair & beauty, spa & massage, cosmetics",
  health: `health & wellness, healthcare, health care, health care services, health & medical, medical, medical services
    medical expenses, doctor, dentist, eyecare, pharmacy, pharmacies, gesundheit, santé, salud, saúde, salute`,
  fitness: "fitness, gym, gyms, sports, sport, sporting goods, sporting goods stores, sports & fitness",
  books: "book stores, books & magazines",
  education: "tuition, school fees, bildung, educación, educação",
  entertainment: `amusement, arts, movies & dvds, entertainment & recreation, leisure & entertainment, general attractions
    general events, theatrical events, theme parks, events & gigs, other entertainment`,
  gambling: "betting, lottery, lottery & gambling",
  subscriptions: "subscription, streaming, streaming services, software subscriptions, abonnements",
  kids: "baby supplies, toys, kids activities, child activities, children",
  childcare: "child care, daycare, babysitter & daycare, kinderbetreuung, kinderopvang",
  pets: "pet, pet care, pet food & supplies, pet grooming, veterinary, haustiere, mascotas",
  gifts: `gift, gifts, gifts & donations, gifts & charity, charity, charities, donations, giving, charitable giving
    florists, spenden`,
  transport: `transportation, auto & transport, transport & car, automotive, gas/automotive, gas & fuel, gasoline, fuel
    petrol, gas stations, parking, parking & tolls, parking charges, tolls & fees, public transit, public transport
    public transportation, taxi, taxi & ride shares, taxis & coach, taxis & share cars, ride share, rideshare
    rail services, auto maintenance, auto services, service & parts, transporte, trasporti, vervoer, mobilität`,
  travel: `travel & vacation, travel & holidays, holidays, vacation, air travel, airfare, airline, airlines, flights, hotel
    hotels, lodging, car rental, vehicle rental, travel agencies, other travel, reisen, voyages, viajes, viagem, viaggi`,
  housing:
    "rent, mortgage, mortgage & rent, rent/mortgage, condo fees, hoa, hoa dues, miete, loyer, alquiler, huur",
  bills: `bills & utilities, utilities, gas & electric, electric, electricity, energy, water, garbage, internet, phone
    mobile phone, home phone, television, internet & cable, phone/cable, cable & internet comm, mobile telecom
    other telecom, telephone comm, communications`,
  insurance: `auto insurance, car insurance, home insurance, health insurance, life insurance, insurance services
    renter's/home insurance, versicherungen, assurances, seguros, seguro de coche y moto, verzekeringen`,
  loans:
    "loan, loan payment, loan repayment, student loan, student loans, auto payment, auto loan, car payment",
  taxes: `tax, federal tax, state tax, local tax, property tax, income tax, council tax, steuern, impôts, impuestos
    belastingen`,
  fees: `bank fee, bank fees, atm fee, late fee, service fee, finance charge, financial fees, fees & charges
    fee/interest charge, interest charge, gebühren, frais bancaires, comisiones`,
  cash: "atm, cash & atm, atm withdrawal, cash withdrawal, cash advance, cash advances, bargeld, cajeros",
  shopping: `merchandise, general merchandise, general retail, department stores, wholesale stores, warehouse clubs
    internet purchase, online shopping, compras`,
};

const plain = (name: string) => simplify(name.replaceAll("&", " and "));

const BY_NAME = new Map(
  CATEGORIES.filter((category) => category !== "other").flatMap((category) =>
    [CATEGORY_LABELS[category], ...listOf(NAMES[category] ?? "")].map(
      (name) => [plain(name), category] as const,
    ),
  ),
);

/** Between a group and its member: "Restaurant-Bar & Café", "Everyday: Groceries". */
const BEFORE_MEMBER = /[-:>]/;

function categoryOfField(field: string): Category | null {
  const member = field.split(BEFORE_MEMBER).at(-1) ?? "";
  return BY_NAME.get(plain(field)) ?? BY_NAME.get(plain(member)) ?? null;
}

/**
 * Our category for a file's own, where the two plainly agree. "Personal", "Home" and "Travel/Entertainment" give null.
 * Of several fields, parted by "·", the last that says something is the narrowest.
 */
export const categoryOfFileCategory = (text: string): Category | null =>
  text.split("·").map(categoryOfField).findLast(Boolean) ?? null;
